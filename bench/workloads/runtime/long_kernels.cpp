// What goes on while a long kernel runs: wait-cpu and queue-overlap.

#include <workloads/runtime/runtime.cl.hpp>

#include "core/host.hpp"
#include "workloads/common/kernel_job.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"
#include "workloads/workload.hpp"

namespace odc::workloads {
namespace {

constexpr std::size_t table_words = 16;

cl::Buffer read_only_table(const Device& device) {
    std::array<cl_uint, table_words> words{};
    fill_with_noise(words);
    return device.buffer(sizeof words, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, words.data());
}

cl_uint replay_chase(cl_uint x, std::uint32_t rounds) {
    for (std::uint32_t step = 1; step <= 16 * rounds; ++step) {
        x = (x ^ x >> 15) * 0x9E3779B1U;
        x += step % 4 == 0 ? noise(x >> 28) : 0;
    }
    return x;
}

KernelJob chase(Device& device, const cl::Buffer& table, std::size_t groups, std::size_t wanted_group) {
    const cl::Kernel kernel = device.kernel(runtime_cl, "chase");
    const std::size_t group = device.group_size(kernel, wanted_group);
    const std::size_t items = groups * group;
    const cl::Buffer ends = device.buffer(items * sizeof(cl_uint));
    return {.kernel = kernel,
            .items = items,
            .group = group,
            .max_amount = longest_loop,
            .prepare = [=](Run run) { set_own_arguments(kernel, table, ends, run.amount, run.stamp); },
            .check_output =
                [=, &device](Run run) {
                    sparse_check(device, ends, items, 2, run.stamp, [&](std::size_t item, cl_uint end) {
                        return end == replay_chase(run.stamp + static_cast<cl_uint>(item), run.amount);
                    });
                }};
}

Job wait_for_long_kernel(Session& session) {
    Device& device = session.device;
    Job job = job_from(device, chase(device, read_only_table(device), 2 * items_to_fill(session) / 256, 256));
    // Long enough that a driver which spins briefly before it sleeps gets the credit.
    job.least_seconds = session.smoke ? 0 : 0.08;
    // A CPU device's other threads are busy with the kernel.
    job.meter = device.is_cpu() ? thread_cpu_seconds : process_cpu_seconds;
    return job;
}

/// Two kernels of one work-group each, on those queues, which may be one.
Job pair_on(Device& device, const std::array<cl::CommandQueue, 2>& queues, const cl::Buffer& table) {
    const std::array kernels{chase(device, table, 1, 64), chase(device, table, 1, 64)};
    const std::array jobs{job_from(device, kernels[0]), job_from(device, kernels[1])};
    return {.max_amount = longest_loop,
            .counts_rounds = true,
            .prepare = [=](Run run) { jobs[0].prepare(run), jobs[1].prepare(run); },
            .launch =
                [=](Run) {
                    for (std::size_t index = 0; index < queues.size(); ++index) {
                        const KernelJob& each = kernels.at(index);
                        queues.at(index).enqueueNDRangeKernel(each.kernel, cl::NullRange, each.items,
                                                              each.group);
                        queues.at(index).flush();
                    }
                    wait_for_all(queues[0]);
                    wait_for_all(queues[1]);
                },
            // The checks read on the first queue, and so fail if the second has put its work off.
            .touch_output = jobs[0].touch_output,
            .check = [=](Run run) { jobs[0].check(run), jobs[1].check(run); }};
}

Job overlap_against_series(Session& session) {
    Device& device = session.device;
    const cl::Buffer table = read_only_table(device);
    Job overlapped = pair_on(device, {device.queue, make_queue(device, Order::in_order)}, table);
    overlapped.baseline = std::make_shared<Job>(pair_on(device, {device.queue, device.queue}, table));
    return overlapped;
}

}  // namespace

Plan wait_cpu(Session& session) {
    return {{{"long kernel", [&session] { return wait_for_long_kernel(session); }}}};
}

Plan queue_overlap(Session& session) {
    return {{{"two queues", [&session] { return overlap_against_series(session); }}}};
}

}  // namespace odc::workloads
