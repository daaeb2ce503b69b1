#pragma once

#include <string_view>

#include "opencl/device.hpp"

namespace odc {

enum class Order { in_order, out_of_order };

constexpr std::string_view name_of(Order order) {
    return order == Order::in_order ? "in-order queue" : "out-of-order queue";
}

/// A new queue. Throws "unsupported" if the device has none of that order.
cl::CommandQueue make_queue(const Device& device, Order order);

/// Enqueues `launches` launches and waits for them, `batches` times over.
void launch_batches(const cl::CommandQueue& queue, const cl::Kernel& kernel, std::size_t items,
                    std::size_t group, std::size_t launches, std::size_t batches);

}  // namespace odc
