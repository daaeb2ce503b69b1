// sin and native-sin.

#include <algorithm>
#include <cmath>

#include "workloads/common/attendance.hpp"
#include "workloads/common/batch.hpp"
#include "workloads/common/limits.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"
#include "workloads/math/sine.hpp"

namespace odc::workloads {
namespace {

/// Walks start in [-1.6, -0.6) and are this long, so that they stay within [-pi, pi] and their sines do not
/// cancel: a walk cut short has another sum.
constexpr float walk_length = 3.7F;

struct Launches {
    std::size_t items;
    std::uint32_t rounds = 0;  // if 0, the sampler chooses them and there is one launch
    std::uint32_t per_batch = 1;
    Order order = Order::in_order;

    std::uint32_t rounds_in(Run run) const { return rounds == 0 ? run.amount : rounds; }
    std::uint32_t batches_in(Run run) const { return rounds == 0 ? 1 : run.amount; }
};

float step_for(std::uint32_t rounds) {
    return walk_length / static_cast<float>(rounds);
}

/// The sum that each class of work-item should find.
std::vector<double> replay_sums(const std::vector<float>& starts, std::uint32_t rounds) {
    std::vector<double> sums(sine_classes);
    for (std::size_t walk = 0; walk < starts.size(); ++walk) {
        float x = starts[walk];
        for (std::uint32_t round = 0; round < rounds; ++round, x += step_for(rounds)) {
            sums[walk * sine_classes / starts.size()] += std::sin(x);
        }
    }
    return sums;
}

Job sum_job(Session& session, const SineForm& form, const Launches& launches) {
    Device& device = session.device;
    const cl::CommandQueue queue = make_queue(device, launches.order);
    const cl::Kernel kernel = sine_kernel(device, "sum_sines", form);
    const std::size_t group =
        device.group_size(kernel, std::min(launches.items, arithmetic_group(device, form.width)));
    const auto walks = static_cast<double>(form.width * form.chains);
    std::vector<float> starts(sine_classes * form.width * form.chains);
    for (std::size_t walk = 0; walk < starts.size(); ++walk) {
        starts[walk] = static_cast<float>(uniform(walk) - 1.6);
    }
    const cl::Buffer uploaded = device.upload(starts);
    const cl::Buffer sums = device.buffer(launches.items * sizeof(float));
    Attendance attendance(device, launches.items / group);

    const auto prepare = [=](Run run) {
        const std::uint32_t rounds = launches.rounds_in(run);
        set_arguments(kernel, attendance.buffer(), uploaded, sums, step_for(rounds), rounds,
                      scrambled(run.stamp));
    };
    auto check = [=, &device, replayed = std::map<std::uint32_t, std::vector<double>>()](Run run) mutable {
        attendance.check(launches.batches_in(run) * launches.per_batch);
        const std::uint32_t rounds = launches.rounds_in(run);
        if (!replayed.contains(rounds)) {
            replayed[rounds] = replay_sums(starts, rounds);
        }
        // Per evaluation: what a hardware approximation may be off by, and the rounding of a long sum.
        const double tolerance = walks * rounds * (1e-3 + 0x1p-25 * rounds);
        spot_check(device, sums, launches.items, run.stamp,
                   [&, &exact = replayed[rounds]](std::size_t item, cl_uint word) {
                       return std::abs(std::bit_cast<float>(word ^ scrambled(run.stamp)) -
                                       exact[item % sine_classes]) <= tolerance;
                   });
    };
    return {.work = walks * static_cast<double>(launches.items) * std::max(launches.rounds, 1U) *
                    launches.per_batch,
            .max_amount = static_cast<std::uint32_t>(longest_loop / (form.chains + 1)),
            .prepare = prepare,
            .launch =
                [=](Run run) {
                    launch_batches(queue, kernel, launches.items, group, launches.per_batch,
                                   launches.batches_in(run));
                },
            .check = check};
}

/// Fast sines are worth less if they break the specification, so the notes must tell.
void note_accuracy(Session& session, const SineForm& form) {
    const Job job = sine_error_job(session, form, session.smoke ? 4096 : 32 * KiB);
    job.prepare({});
    job.launch({});
    job.check({});
    job.reading({}, 0);
}

std::vector<Axis> study_axes(Session& session, std::string_view function, Order order) {
    const auto scalar = [=, &session](std::size_t items, std::size_t rounds, std::size_t per_batch) {
        const Launches launches{items, static_cast<std::uint32_t>(rounds),
                                static_cast<std::uint32_t>(per_batch), order};
        return Shapes{{"scalar", [=, &session] { return sum_job(session, {function}, launches); }}};
    };
    const auto curve = [=](std::string_view title, const char* x_unit, std::size_t evaluations_per_x) {
        return Curve{formatted("{}, {}", title, name_of(order)), x_unit, "",
                     static_cast<double>(evaluations_per_x), "evaluations"};
    };
    const std::size_t full = items_to_fill(session);
    const std::size_t one_wave = std::max<std::size_t>(full / 8 / 256, 1) * 256;
    constexpr std::size_t rounds = 64;
    constexpr std::size_t batch = 16;
    const std::size_t most = session.smoke ? 16 : 4096;
    return {{curve("Global size", "work-items", rounds), geometric(1, 16 * full, 4),
             [=](std::size_t items) { return scalar(items, rounds, batch); }},
            {curve("Evaluations per work-item", "evaluations", one_wave), geometric(1, most),
             [=](std::size_t count) { return scalar(one_wave, count, batch); }},
            {curve("Launches per batch", "launches", 0), geometric(1, most / 4),
             [=](std::size_t length) { return scalar(one_wave, 4, length); }}};
}

Plan throughput_plan(Session& session, std::string_view function) {
    std::vector<SineForm> forms{{function, 1, 4}, {function, 1, 1}, {function, 4, 2}};
    if (session.device.wants_vectors()) {
        forms = {{function, 16, 2}, {function, 8, 2}, {function, 1, 2}};
    }
    Plan plan;
    for (const SineForm& form : forms) {
        plan.shapes.push_back({formatted("{} chains of width {}", form.chains, form.width), [=, &session] {
                                   if (!form.is_native()) {
                                       note_accuracy(session, form);
                                   }
                                   return sum_job(session, form, {items_to_fill(session)});
                               }});
    }
    for (const Order order : {Order::in_order, Order::out_of_order}) {
        const std::vector<Axis> axes = study_axes(session, function, order);
        plan.axes.insert(plan.axes.end(), axes.begin(), axes.end());
    }
    return plan;
}

}  // namespace

Plan sin(Session& session) {
    return throughput_plan(session, "sin");
}

Plan native_sin(Session& session) {
    Plan plan = throughput_plan(session, "native_sin");
    plan.limit = [&session] { return arithmetic_limit(session.device, Pipe::special_function); };
    return plan;
}

}  // namespace odc::workloads
