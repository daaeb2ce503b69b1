// sin and native-sin.

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <memory>
#include <workloads/math/sine.cl.hpp>

#include "workloads/common/kernel_job.hpp"
#include "workloads/common/limits.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"
#include "workloads/math/accuracy.hpp"

namespace odc::workloads {
namespace {

/// Which function a kernel calls, and how many at once.
struct SineForm {
    Sine function;
    std::size_t width = 1;
    std::size_t chains = 1;
};

/// How many different starts the walks have.
constexpr std::size_t sine_classes = 7;

/// Walks start in [-1.6, -0.6) and are this long, so that they stay within [-pi, pi] and their sines do not
/// cancel: a walk cut short has another sum.
constexpr double walk_length = 3.7;

struct Launches {
    std::size_t items;
    std::uint32_t rounds = 0;  // if 0, the sampler chooses them and there is one launch
    std::uint32_t per_batch = 1;
    Order order = Order::in_order;

    std::uint32_t rounds_in(Run run) const { return rounds == 0 ? run.amount : rounds; }
    std::uint32_t batches_in(Run run) const { return rounds == 0 ? 1 : run.amount; }
};

/// Sums of such numbers are exact below 4, so a walk is the same however the device rounds.
float on_grid(double value) {
    return static_cast<float>(std::ldexp(std::floor(std::ldexp(value, 22)), -22));
}

float step_for(std::uint32_t rounds) {
    return on_grid(walk_length / rounds);
}

/// The sum that each class of work-item should find.
std::vector<double> replay_sums(const std::vector<float>& starts, std::uint32_t rounds) {
    const float step = step_for(rounds);
    std::vector<double> sums(sine_classes);
    for (std::size_t walk = 0; walk < starts.size(); ++walk) {
        float x = starts[walk];
        for (std::uint32_t round = 0; round < rounds; ++round, x += step) {
            sums[walk * sine_classes / starts.size()] += std::sin(x);
        }
    }
    return sums;
}

Job sum_job(Session& session, const AccuracyTest& accuracy, const SineForm& form, const Launches& launches) {
    Device& device = session.device;
    // Speed counts only at a width that is as accurate as OpenCL demands. The sums are held to that accuracy.
    const double sine_error = 2 * FLT_EPSILON * (accuracy.worst_error(form.width, 0) + 8);
    const cl::Kernel kernel = device.kernel(sine_cl, "sum_sines",
                                            {{"SINE", name_of(form.function)},
                                             {"WIDTH", form.width},
                                             {"CHAINS", form.chains},
                                             {"CLASSES", sine_classes}});
    const auto walks = static_cast<double>(form.width * form.chains);
    std::vector<float> starts(sine_classes * form.width * form.chains);
    for (std::size_t walk = 0; walk < starts.size(); ++walk) {
        starts[walk] = on_grid(uniform(walk) - 1.6);
    }
    const cl::Buffer uploaded = device.upload(starts);
    const cl::Buffer sums = device.buffer(launches.items * sizeof(float));

    const auto prepare = [=](Run run) {
        const std::uint32_t rounds = launches.rounds_in(run);
        set_own_arguments(kernel, uploaded, sums, step_for(rounds), rounds, scrambled(run.stamp));
    };
    auto check = [=, &device, replayed = std::map<std::uint32_t, std::vector<double>>()](Run run) mutable {
        const std::uint32_t rounds = launches.rounds_in(run);
        if (!replayed.contains(rounds)) {
            replayed[rounds] = replay_sums(starts, rounds);
        }
        // Each addition to a long sum rounds it, in the worst case always the same way.
        const double rounding = (device.float_rounds_to_zero() ? 0x1p-24 : 0x1p-25) * rounds;
        const double tolerance = walks * rounds * (sine_error + rounding);
        spot_check(device, sums, launches.items, run.stamp,
                   [&, &exact = replayed[rounds]](std::size_t item, cl_uint word) {
                       return std::abs(std::bit_cast<float>(word ^ scrambled(run.stamp)) -
                                       exact[item % sine_classes]) <= tolerance;
                   });
    };
    return job_from(
        device,
        {.kernel = kernel,
         .items = launches.items,
         .group = device.group_size(kernel, std::min(launches.items, arithmetic_group(device, form.width))),
         .work =
             walks * static_cast<double>(launches.items) * std::max(launches.rounds, 1U) * launches.per_batch,
         .max_amount = static_cast<std::uint32_t>(longest_loop / (form.chains + 1)),
         .order = launches.order,
         .batches =
             [=](Run run) {
                 return Batches{.count = launches.batches_in(run), .launches = launches.per_batch};
             },
         .prepare = prepare,
         .check_output = check});
}

std::vector<Axis> study_axes(Session& session, const std::shared_ptr<AccuracyTest>& accuracy, Sine function,
                             Order order) {
    const auto scalar = [=, &session](std::size_t items, std::size_t rounds, std::size_t per_batch) {
        const Launches launches{items, static_cast<std::uint32_t>(rounds),
                                static_cast<std::uint32_t>(per_batch), order};
        return Shapes{
            {"scalar", [=, &session] { return sum_job(session, *accuracy, {function}, launches); }}};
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

Plan throughput_plan(Session& session, Sine function) {
    std::vector<SineForm> forms{{function, 1, 4}, {function, 1, 1}, {function, 4, 2}};
    if (session.device.wants_vectors()) {
        forms = {{function, 16, 2}, {function, 8, 2}, {function, 1, 2}};
    }
    const auto accuracy =
        std::make_shared<AccuracyTest>(session.device, function, session.smoke ? 1 : 32 * KiB);
    const std::size_t items = items_to_fill(session);
    Plan plan;
    for (const SineForm& form : forms) {
        plan.shapes.push_back({formatted("{} chains of width {}", form.chains, form.width),
                               [=, &session] { return sum_job(session, *accuracy, form, {items}); }});
    }
    for (const Order order : {Order::in_order, Order::out_of_order}) {
        const std::vector<Axis> axes = study_axes(session, accuracy, function, order);
        plan.axes.insert(plan.axes.end(), axes.begin(), axes.end());
    }
    return plan;
}

}  // namespace

Plan sin(Session& session) {
    return throughput_plan(session, Sine::precise);
}

Plan native_sin(Session& session) {
    Plan plan = throughput_plan(session, Sine::native);
    plan.limit = [&session] { return arithmetic_limit(session.device, Pipe::special_function); };
    return plan;
}

}  // namespace odc::workloads
