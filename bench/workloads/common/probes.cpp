#include "workloads/common/probes.hpp"

#include <algorithm>
#include <workloads/common/support.cl.hpp>

#include "core/host.hpp"
#include "core/sampler.hpp"
#include "core/sizing.hpp"
#include "workloads/common/kernel_job.hpp"
#include "workloads/common/sizes.hpp"

namespace odc {
namespace {

constexpr std::size_t spin_group = 256;

cl_uint replay_spin(cl_uint x, std::uint32_t rounds) {
    for (std::uint32_t step = 0; step < 16 * rounds; ++step) {
        x = x * 0x9E3779B1U + (x >> 15);
    }
    return x;
}

KernelJob spin(Device& device, std::size_t groups) {
    const cl::Kernel kernel = device.kernel(support_cl, "spin");
    const std::size_t group = device.group_size(kernel, spin_group);
    const std::size_t items = groups * group;
    const cl::Buffer ends = device.buffer(items * sizeof(cl_uint));
    return {
        .kernel = kernel,
        .items = items,
        .group = group,
        .work = static_cast<double>(groups),
        .max_amount = longest_loop,
        .prepare = [=](Run run) { set_own_arguments(kernel, ends, run.amount, run.stamp); },
        .check_output =
            [=, &device](Run run) {
                const auto last = static_cast<cl_uint>(items - 1);
                if (device.download<cl_uint>(ends, 1, last)[0] != replay_spin(run.stamp + last, run.amount)) {
                    throw Failure(Exit::wrong, "a chain of integer multiply-adds ends on a wrong value");
                }
            }};
}

}  // namespace

std::size_t compute_units(Session& session) {
    Device& device = session.device;
    const auto speed_of = [&](std::size_t groups) {
        constexpr Pace pace{.sampling_run = 0.0005, .min_samples = 3, .slow_budget = 0.1};
        const auto build = [&] { return job_from(device, spin(device, groups)); };
        return session.time({{formatted("sizing probe, {} work-groups", groups), build}}, pace).value;
    };
    // Linux knows a CPU's cores. The probe's short launches would lead it to put the driver's threads on one.
    if (const std::size_t reported = device.info.compute_units;
        device.is_cpu() && 4 * reported >= processor_threads()) {
        return std::min(reported, processor_threads());
    }
    if (!session.compute_units) {
        const std::size_t most_groups = device.fitting_bytes(32 * MiB) / (spin_group * sizeof(cl_uint));
        session.compute_units = units_to_fill(device.info.compute_units, most_groups, speed_of);
    }
    return *session.compute_units;
}

Shape speed_probe(Device& device) {
    const std::size_t groups = device.fitting_bytes(4 * MiB) / (spin_group * sizeof(cl_uint));
    return {"speed probe", [&device, groups] { return job_from(device, spin(device, groups)); }};
}

void require_finish_to_wait(Session& session) {
    Device& device = session.device;
    const auto build = [&] {
        const KernelJob description = spin(device, 1);
        Job job = job_from(device, description);
        job.launch = [description, &device](Run) {
            device.queue.enqueueNDRangeKernel(description.kernel, cl::NullRange, description.items,
                                              description.group);
            device.queue.finish();
        };
        return job;
    };
    // Every sample must be late, so no hiccup can accuse a driver.
    constexpr Pace pace{
        .sampling_run = 0.002, .min_samples = 5, .noise_budget = 0.05, .slow_budget = 1, .precision = 1};
    if (session.time({{"clFinish probe", build}}, pace).late_share > 0.75) {
        throw Failure(Exit::wrong, "clFinish returns before the kernel has run");
    }
}

}  // namespace odc
