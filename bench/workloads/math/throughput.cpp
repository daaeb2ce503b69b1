// The speed of each builtin in builtins.cpp.

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <memory>
#include <numeric>
#include <workloads/math/walk.cl.hpp>

#include "workloads/common/kernel_job.hpp"
#include "workloads/common/limits.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"
#include "workloads/math/accuracy.hpp"

namespace odc::workloads {
namespace {

/// How many values a kernel computes at once, and on which walk.
struct Form {
    std::size_t width = 1;
    std::size_t chains = 1;
    Walk walk{};

    std::size_t walks() const { return width * chains; }
};

/// How many different starts the work-items have.
constexpr std::size_t classes = 7;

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

float step_for(const Walk& walk, std::uint32_t rounds) {
    return on_grid(walk.length / rounds);
}

/// One step of a walk that feeds back, for the device and for the host.
struct Move {
    std::string_view source;
    double (*change)(const Builtin& builtin, double here, double next, double step);
    unsigned calls = 1;
};

Move move_of(Walk::Kind kind) {
    const auto by_value = [](const Builtin& builtin, double here, double next, double step) {
        return step * builtin.exact({here, next, next});
    };
    const auto by_nested_value = [](const Builtin& builtin, double here, double /*next*/, double step) {
        for (int call = 0; call < 4; ++call) {
            here = builtin.exact({-here});
        }
        return step * here;
    };
    switch (kind) {
        case Walk::Kind::fused:
            return {"fma(CALL(here, next, next), (VECTOR(float))step, here)", by_value, 2};
        case Walk::Kind::nested:
            return {"CALL(-CALL(-CALL(-CALL(-here, , ), , ), , ), , ) * step + here", by_nested_value, 4};
        case Walk::Kind::dividing:
            return {"CALL(step, here, ) + here", [](const Builtin& builtin, double here, double /*next*/,
                                                    double step) { return builtin.exact({step, here}); }};
        default:
            return {"CALL(here, next, next) * step + here", by_value};
    }
}

/// The sum that one work-item should find, if each value were off by `error` of itself and each step were
/// rounded by `rounding` of itself.
double replay(const Builtin& builtin, const Form& form, std::span<const float> starts, std::uint32_t rounds,
              double error = 0, double rounding = 0) {
    const double step = step_for(form.walk, rounds);
    const bool is_summed = form.walk.kind == Walk::Kind::summed;
    const Move move = move_of(form.walk.kind);
    std::vector<double> places(starts.begin(), starts.end());
    double sum = 0;
    for (std::uint32_t round = 0; round < rounds; ++round) {
        for (std::size_t walk = 0; walk < places.size(); ++walk) {
            double& x = places[walk];
            const double y = places[(walk + form.width) % places.size()];
            sum += is_summed ? builtin.exact({x, y, y}) : 0;
            x += is_summed ? step : move.change(builtin, x, y, step) * (1 + error);
            x += std::abs(x) * rounding;
        }
    }
    return is_summed ? sum : std::accumulate(places.begin(), places.end(), 0.0);
}

struct Expected {
    double sum;
    double tolerance;
};

/// For each class of work-item. `error` is the builtin's worst, as AccuracyTest gives it.
std::vector<Expected> expected_sums(const Device& device, const Builtin& builtin, const Form& form,
                                    std::span<const float> starts, std::uint32_t rounds, double error) {
    const double value_error = 2 * FLT_EPSILON * (error * move_of(form.walk.kind).calls + 8);
    // Each addition rounds, in the worst case always the same way.
    const double rounding = device.float_rounds_to_zero() ? 0x1p-24 : 0x1p-25;
    const auto walks = static_cast<double>(form.walks());
    std::vector<Expected> expected;
    for (; !starts.empty(); starts = starts.subspan(form.walks())) {
        const std::span own = starts.first(form.walks());
        const double sum = replay(builtin, form, own, rounds);
        expected.push_back(
            {sum, form.walk.kind == Walk::Kind::summed
                      ? walks * rounds * (value_error + rounding * rounds)
                      : 2 * std::abs(replay(builtin, form, own, rounds, value_error, 2 * rounding) - sum) +
                            32 * FLT_EPSILON * std::abs(sum)});
    }
    return expected;
}

Job sum_job(Session& session, const AccuracyTest& accuracy, const Form& form, const Launches& launches) {
    Device& device = session.device;
    const Builtin& builtin = accuracy.builtin();
    const Walk::Kind kind = form.walk.kind;
    // Speed counts only at a width that is as accurate as OpenCL demands. The sums are held to that accuracy.
    const double error = accuracy.worst_error(form.width, 0);
    const cl::Kernel kernel = device.kernel(walk_cl, "sum_walks",
                                            {{"CALL(x, y, z)", builtin.call},
                                             {"FEEDS_BACK", kind == Walk::Kind::summed ? 0 : 1},
                                             {"MOVED", move_of(kind).source},
                                             {"WIDTH", form.width},
                                             {"CHAINS", form.chains},
                                             {"CLASSES", classes}});
    std::vector<float> starts(classes * form.walks());
    for (std::size_t walk = 0; walk < starts.size(); ++walk) {
        starts[walk] = on_grid(uniform(walk) + form.walk.first);
    }
    const cl::Buffer uploaded = device.upload(starts);
    const cl::Buffer sums = device.buffer(launches.items * sizeof(float));

    const auto prepare = [=](Run run) {
        const std::uint32_t rounds = launches.rounds_in(run);
        set_own_arguments(kernel, uploaded, sums, step_for(form.walk, rounds), rounds, scrambled(run.stamp));
    };
    auto check = [=, &device, &builtin,
                  replayed = std::map<std::uint32_t, std::vector<Expected>>()](Run run) mutable {
        const std::uint32_t rounds = launches.rounds_in(run);
        if (!replayed.contains(rounds)) {
            replayed[rounds] = expected_sums(device, builtin, form, starts, rounds, error);
        }
        spot_check(device, sums, launches.items, run.stamp,
                   [&, &all = replayed[rounds]](std::size_t item, cl_uint word) {
                       const Expected& expected = all[item % classes];
                       return std::abs(std::bit_cast<float>(word ^ scrambled(run.stamp)) - expected.sum) <=
                              expected.tolerance;
                   });
    };
    const auto walks = static_cast<double>(form.walks() * move_of(kind).calls);
    Job job = job_from(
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
    job.facts[builtin.ulp == 0 ? fact::worst_epsilons : fact::worst_ulp] = error;
    return job;
}

std::vector<Axis> study_axes(Session& session, const std::shared_ptr<AccuracyTest>& accuracy, Order order) {
    const auto scalar = [=, &session](std::size_t items, std::size_t rounds, std::size_t per_batch) {
        const Launches launches{items, static_cast<std::uint32_t>(rounds),
                                static_cast<std::uint32_t>(per_batch), order};
        return Shapes{{"scalar", [=, &session] {
                           return sum_job(session, *accuracy, {.walk = accuracy->builtin().walk}, launches);
                       }}};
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

/// A walk that feeds back waits for each value, so it needs many chains to keep the pipes busy. Where a CPU's
/// builtin is a long routine, the fewest chains do best.
std::vector<Form> forms_for(const Device& device, const Builtin& builtin) {
    const Walk::Kind kind = builtin.walk.kind;
    const bool is_summed = kind == Walk::Kind::summed;
    std::vector<Form> forms{
        {.width = 1, .chains = 4}, {.width = 1, .chains = builtin.walk.chains}, {.width = 4, .chains = 2}};

    if (device.wants_vectors()) {
        const std::size_t many = is_summed ? 2 : (kind == Walk::Kind::fused ? 12 : 8);
        forms = {{.width = 16, .chains = many},
                 {.width = 8, .chains = many},
                 {.width = 1, .chains = is_summed ? 2U : 4U}};
    }
    if (device.is_cpu() && !is_summed) {
        // A second operand must come from another chain, or atan2(x, y) would be a constant.
        forms.push_back({.width = 1, .chains = !builtin.call.contains('y') ? 1U : 2U});
    }
    std::ranges::for_each(forms, [&](Form& form) { form.walk = builtin.walk; });
    if (builtin.nested_walk && !device.is_cpu()) {
        forms.push_back({.chains = builtin.nested_walk->chains, .walk = *builtin.nested_walk});
    }
    return forms;
}

Plan throughput_plan(Session& session, std::string_view name) {
    const auto accuracy =
        std::make_shared<AccuracyTest>(session.device, builtin_named(name), session.smoke ? 1 : 32 * KiB);
    const std::size_t items = items_to_fill(session);
    Plan plan;
    for (const Form& form : forms_for(session.device, accuracy->builtin())) {
        plan.shapes.push_back({formatted("{} chains of width {}{}", form.chains, form.width,
                                         form.walk.kind == Walk::Kind::nested ? ", nested" : ""),
                               [=, &session] { return sum_job(session, *accuracy, form, {items}); }});
    }
    for (const Order order : {Order::in_order, Order::out_of_order}) {
        const std::vector<Axis> axes = study_axes(session, accuracy, order);
        plan.axes.append_range(axes);
    }
    return plan;
}

}  // namespace

Plan native_sin(Session& session) {
    Plan plan = throughput_plan(session, "native_sin");
    plan.limit = [&session] { return arithmetic_limit(session.device, Pipe::special_function); };
    return plan;
}

Plan sin(Session& session) {
    return throughput_plan(session, "sin");
}

Plan cos(Session& session) {
    return throughput_plan(session, "cos");
}

Plan fma(Session& session) {
    return throughput_plan(session, "fma");
}

Plan divide(Session& session) {
    return throughput_plan(session, "divide");
}

Plan sqrt(Session& session) {
    return throughput_plan(session, "sqrt");
}

Plan exp(Session& session) {
    return throughput_plan(session, "exp");
}

Plan log(Session& session) {
    return throughput_plan(session, "log");
}

Plan pow(Session& session) {
    return throughput_plan(session, "pow");
}

Plan atan2(Session& session) {
    return throughput_plan(session, "atan2");
}

}  // namespace odc::workloads
