#pragma once

#include <memory>

#include "workloads/transfer/host_buffer.hpp"

namespace odc {

/// Host memory that the driver has pinned, where an application keeps what it streams to and from the device.
/// Every page has been touched. The values fill a whole number of words.
template <typename Value>
std::shared_ptr<Value> pinned(const Device& device, std::size_t count) {
    return std::reinterpret_pointer_cast<Value>(host_noise(device, Residence::pinned, count * sizeof(Value)));
}

}  // namespace odc
