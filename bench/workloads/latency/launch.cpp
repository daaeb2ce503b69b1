// The cost of a dummy kernel: kernel-latency, round-trip, launch-in-order and launch-out-of-order.

#include <memory>
#include <workloads/latency/dummy.cl.hpp>

#include "workloads/common/attendance.hpp"
#include "workloads/common/batch.hpp"
#include "workloads/common/sizes.hpp"

namespace odc::workloads {
namespace {

struct Dummy {
    Dummy(Device& device, std::size_t item_count)
        : kernel(device.kernel(dummy_cl, "dummy")),
          items(item_count),
          group(device.group_size(kernel, std::min<std::size_t>(items, 256))),
          attendance(device, items / group) {
        set_arguments(kernel, attendance.buffer());
    }

    cl::Kernel kernel;
    std::size_t items;
    std::size_t group;
    Attendance attendance;
};

/// Launches in batches of a fixed length, with a wait after each.
Shapes batches(Session& session, Order order, std::size_t items, std::uint32_t length) {
    const auto build = [=, &device = session.device]() -> Job {
        const cl::CommandQueue queue = make_queue(device, order);
        Dummy dummy(device, items);
        return {
            .work = static_cast<double>(length),
            .max_amount = most_launches,
            .launch =
                [=](Run run) { launch_batches(queue, dummy.kernel, items, dummy.group, length, run.amount); },
            .check = [=](Run run) mutable { dummy.attendance.check(run.amount * length); }};
    };
    return {{formatted("batches of {}", length), build}};
}

Axis global_size_axis(Session& session, Order order, std::uint32_t batch_length) {
    return {
        {.title = formatted("Global size, {}", name_of(order)),
         .x_unit = "work-items",
         .work_per_x = 1,
         .work_unit = "work-items"},
        geometric(1, 64 * (session.device.is_cpu() && !session.smoke ? 64 : 1) * items_to_fill(session), 4),
        [=, &session](std::size_t items) { return batches(session, order, items, batch_length); }};
}

Plan launch_plan(Session& session, Order order) {
    const std::uint32_t long_batch = session.smoke ? 32 : 1024;
    const Axis batch_length{
        {.title = formatted("Launches per batch, {}", name_of(order)), .x_unit = "launches"},
        geometric(1, 4 * std::size_t{long_batch}),
        [=, &session](std::size_t length) {
            return batches(session, order, 1, static_cast<std::uint32_t>(length));
        }};
    return {batches(session, order, 1, long_batch), {global_size_axis(session, order, 32), batch_length}};
}

/// Reads launches' event timestamps, and believes them only as far as the host clock bears them out.
class Timestamps {
public:
    std::vector<cl::Event> events;

    double seconds_queued(double host_seconds) {
        cl_ulong waited = 0;
        for (const cl::Event& event : events) {
            const cl_ulong queued = event.getProfilingInfo<CL_PROFILING_COMMAND_QUEUED>();
            const cl_ulong started = event.getProfilingInfo<CL_PROFILING_COMMAND_START>();
            require(queued != 0 && started != 0, "are zero");
            require(queued <= started && started <= event.getProfilingInfo<CL_PROFILING_COMMAND_END>(),
                    "run backwards");
            waited += started - queued;
        }
        require(waited > 0, "show no time between queued and started");
        const double seconds = 1e-9 * static_cast<double>(waited);
        const double span =
            1e-9 * static_cast<double>(events.back().getProfilingInfo<CL_PROFILING_COMMAND_END>() -
                                       events.front().getProfilingInfo<CL_PROFILING_COMMAND_QUEUED>());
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
    Dummy dummy(device, 1);
    const auto timestamps = std::make_shared<Timestamps>();
    return {.work = launches,
            .max_amount = most_launches / launches,
            .prepare = [=](Run run) { timestamps->events.assign(run.amount * launches, {}); },
            .launch =
                [=](Run) {
                    for (cl::Event& event : timestamps->events) {
                        queue.enqueueNDRangeKernel(dummy.kernel, cl::NullRange, dummy.items, dummy.group,
                                                   nullptr, &event);
                        queue.finish();
                    }
                    wait_for_all(queue);
                },
            .check = [=](Run run) mutable { dummy.attendance.check(run.amount * launches); },
            .reading = [=](Run, double host_seconds) { return timestamps->seconds_queued(host_seconds); }};
}

}  // namespace

Plan kernel_latency(Session& session) {
    return {{{"one launch at a time", [&session] { return timestamped_launches(session.device); }}}};
}

Plan round_trip(Session& session) {
    return {batches(session, Order::in_order, 1, 1), {global_size_axis(session, Order::in_order, 1)}};
}

Plan launch_in_order(Session& session) {
    return launch_plan(session, Order::in_order);
}

Plan launch_out_of_order(Session& session) {
    return launch_plan(session, Order::out_of_order);
}

}  // namespace odc::workloads
