// The cost of a dummy kernel: kernel-latency, round-trip, launch-in-order and launch-out-of-order.

#include <memory>
#include <workloads/latency/dummy.cl.hpp>

#include "workloads/common/kernel_job.hpp"
#include "workloads/common/probes.hpp"
#include "workloads/common/sizes.hpp"

namespace odc::workloads {
namespace {

/// Launches in batches of a fixed length, with a wait after each.
KernelJob dummy_batches(Device& device, Order order, std::size_t items, std::uint32_t length) {
    const cl::Kernel kernel = device.kernel(dummy_cl, "dummy");
    return {.kernel = kernel,
            .items = items,
            .group = device.group_size(kernel, std::min<std::size_t>(items, 256)),
            .work = static_cast<double>(length),
            .order = order,
            .batches = [length](Run run) { return Batches{.count = run.amount, .launches = length}; }};
}

Shapes batches(Session& session, Order order, std::size_t items, std::uint32_t length) {
    return {{formatted("batches of {}", length), [=, &device = session.device] {
                 return job_from(device, dummy_batches(device, order, items, length));
             }}};
}

Axis global_size_axis(Session& session, Order order, std::uint32_t batch_length) {
    const std::size_t waves = session.device.is_cpu() && !session.smoke ? 4096 : 64;
    // Sizing a launch takes a measurement, which only a sweep needs.
    const std::size_t largest = session.sweep ? waves * items_to_fill(session) : 1;
    return {.curve = {.title = formatted("Global size, {}", name_of(order)),
                      .x_unit = "work-items",
                      .work_per_x = 1,
                      .work_unit = "work-items"},
            .values = geometric(1, largest, 4),
            .shapes_at =
                [=, &session](std::size_t items) { return batches(session, order, items, batch_length); },
            .figure_is_launch_time = true};
}

Plan launch_plan(Session& session, Order order) {
    const std::uint32_t long_batch = session.smoke ? 32 : 1024;
    const Axis batch_length{
        .curve = {.title = formatted("Launches per batch, {}", name_of(order)), .x_unit = "launches"},
        .values = geometric(1, 4 * std::size_t{long_batch}),
        .shapes_at =
            [=, &session](std::size_t length) {
                return batches(session, order, 1, static_cast<std::uint32_t>(length));
            },
        .figure_is_launch_time = true};
    return {batches(session, order, 1, long_batch), {global_size_axis(session, order, 32), batch_length}};
}

struct LaunchTimes {
    cl_ulong queued = 0;
    cl_ulong started = 0;
    cl_ulong ended = 0;
};

/// Believes launches' event timestamps only as far as the host clock bears them out.
class Timestamps {
public:
    std::vector<LaunchTimes> launches;

    double seconds_queued(double host_seconds) {
        cl_ulong waited = 0;
        for (const auto& [queued, started, ended] : launches) {
            require(queued != 0 && started != 0, "are zero");
            require(queued <= started, "say that a launch started before it was queued");
            require(started <= ended, "say that a launch ended before it started");
            waited += started - queued;
        }
        require(waited > 0, "show no time between queued and started");
        const double seconds = 1e-9 * static_cast<double>(waited);
        const double span = 1e-9 * static_cast<double>(launches.back().ended - launches.front().queued);
        require(std::max(seconds, span) <= 1.1 * host_seconds, "run faster than the host clock");
        // The host may be held up outside the span, so one run in step is enough. The first is only a
        // warm-up.
        has_kept_pace_ = has_kept_pace_ || span >= 0.6 * host_seconds;
        require(has_kept_pace_ || ++runs_behind_ == 1, "run slower than the host clock");
        return seconds;
    }

private:
    static void require(bool is_sound, std::string_view otherwise) {
        if (!is_sound) {
            throw Failure(Exit::unsupported, formatted("the driver's event timestamps {}", otherwise));
        }
    }

    bool has_kept_pace_ = false;
    int runs_behind_ = 0;
};

Job timestamped_launches(Device& device) {
    constexpr std::uint32_t launches = 32;
    const cl::CommandQueue queue(device.context, device.handle, CL_QUEUE_PROFILING_ENABLE);
    const KernelJob dummy = dummy_batches(device, Order::in_order, 1, launches);
    const auto timestamps = std::make_shared<Timestamps>();
    Job job = job_from(device, dummy);
    job.max_amount = most_launches / launches;
    job.prepare = [=](Run run) { timestamps->launches.assign(run.amount * launches, {}); };
    job.launch = [=](Run) {
        for (LaunchTimes& times : timestamps->launches) {
            // An event that is kept makes the next launch allocate anew, which adds to its latency.
            cl::Event event;
            queue.enqueueNDRangeKernel(dummy.kernel, cl::NullRange, dummy.items, dummy.group, nullptr,
                                       &event);
            queue.finish();
            times = {.queued = event.getProfilingInfo<CL_PROFILING_COMMAND_QUEUED>(),
                     .started = event.getProfilingInfo<CL_PROFILING_COMMAND_START>(),
                     .ended = event.getProfilingInfo<CL_PROFILING_COMMAND_END>()};
        }
        wait_for_all(queue);
    };
    job.reading = [=](Run, double host_seconds) { return timestamps->seconds_queued(host_seconds); };
    return job;
}

}  // namespace

Plan kernel_latency(Session& session) {
    require_finish_to_wait(session);
    return {{{"one launch at a time", [&session] { return timestamped_launches(session.device); }}}};
}

Plan round_trip(Session& session) {
    require_finish_to_wait(session);
    return {batches(session, Order::in_order, 1, 1), {global_size_axis(session, Order::in_order, 1)}};
}

Plan launch_in_order(Session& session) {
    return launch_plan(session, Order::in_order);
}

Plan launch_out_of_order(Session& session) {
    return launch_plan(session, Order::out_of_order);
}

}  // namespace odc::workloads
