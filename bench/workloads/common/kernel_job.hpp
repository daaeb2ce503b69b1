#pragma once

#include <string_view>

#include "core/job.hpp"
#include "opencl/device.hpp"

namespace odc {

enum class Order { in_order, out_of_order };

constexpr std::string_view name_of(Order order) {
    return order == Order::in_order ? "in-order queue" : "out-of-order queue";
}

/// A new queue. Throws "unsupported" if the device has none of that order.
cl::CommandQueue make_queue(const Device& device, Order order);

/// The launches of one run. The host waits after each batch.
struct Batches {
    std::uint32_t count = 1;
    std::uint32_t launches = 1;  // in each
};

/// The most launches to enqueue without waiting, since each holds memory in the driver.
constexpr std::uint32_t most_launches = 16384;

/// For a kernel that does the same work each time: a run's amount is the number of launches.
inline Batches repeated_launches(Run run) {
    return {.launches = run.amount};
}

/// A job that launches one kernel, whose first argument is the attendance buffer and which ends with ATTEND.
struct KernelJob {
    cl::Kernel kernel;
    std::size_t items = 1;
    std::size_t group = 1;
    double work = 1;  // for each unit of Run::amount
    std::uint32_t max_amount = most_launches;
    Order order = Order::in_order;
    /// By default one launch, and the kernel takes the amount as an argument.
    std::function<Batches(Run)> batches = [](Run /*run*/) { return Batches{}; };
    /// Calls set_own_arguments().
    std::function<void(Run)> prepare;
    /// Optional. Attendance is checked in any case.
    std::function<void(Run)> check_output;
};

/// Sets the arguments that follow the attendance buffer.
template <typename... Arguments>
void set_own_arguments(cl::Kernel kernel, const Arguments&... arguments) {
    cl_uint index = 1;
    (kernel.setArg(index++, arguments), ...);
}

Job job_from(Device& device, const KernelJob& description);

/// One run of such a job that is not timed.
void run_and_check(const Job& job, Run run = {.amount = 1, .stamp = 0});

}  // namespace odc
