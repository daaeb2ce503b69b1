#include "workloads/measure.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <fstream>

#include "opencl/errors.hpp"
#include "results-parser/record/names.hpp"
#include "workloads/common/probes.hpp"
#include "workloads/dump.hpp"
#include "workloads/workload.hpp"

namespace odc {
namespace {

template <typename Returned, typename... Arguments>
void translate_errors(std::function<Returned(Arguments...)>& step) {
    if (step) {
        step = [inner = step](Arguments... arguments) { return translating_errors(inner, arguments...); };
    }
}

void translate_errors(Job& job) {
    translate_errors(job.prepare);
    translate_errors(job.launch);
    translate_errors(job.touch_output);
    translate_errors(job.check);
    translate_errors(job.reading);
}

/// The sampler knows Failures, and no OpenCL.
Shapes with_errors_translated(Shapes shapes) {
    for (Shape& shape : shapes) {
        shape.build = [build = shape.build] {
            Job job = translating_errors(build);
            translate_errors(job);
            if (job.baseline) {
                translate_errors(*job.baseline);
            }
            return job;
        };
    }
    return shapes;
}

/// Throws the shapes' failure.
Measurement sample(Sampler& sampler, const Shapes& shapes, const Unit& unit, const Pace& pace) {
    Measurement measurement = sampler.measure(with_errors_translated(shapes), unit, pace);
    if (const std::optional<Failure> failure = failure_of(measurement)) {
        throw Failure(*failure);
    }
    return measurement;
}

void note_shapes(Session& session, const Measurement& measurement, const Unit& unit, bool has_failed) {
    std::vector<std::string> figures;
    for (const ShapeOutcome& shape : measurement.shapes) {
        if (shape.value) {
            figures.push_back(formatted("'{}' {}", shape.name, decimal(*shape.value)));
        } else if (shape.is_speculative && shape.outcome != Exit::unsupported) {
            session.note(formatted("dropped the shape '{}', which the driver does not promise to run: {}: {}",
                                   shape.name, label(shape.outcome), shape.cause));
        }
    }
    if (has_failed && !figures.empty() && !session.smoke) {
        session.note(formatted("the shapes that were right, in {}: {}", unit.symbol, joined(figures, ", ")));
    }
    if (measurement.samples.count >= 3 && measurement.late_share > 0.1) {
        session.note(
            "the driver goes on working after it has called the work complete, and that time is counted");
    }
}

Curve sweep(Session& session, Sampler& sampler, const Axis& axis, const Unit& unit) {
    Curve curve = axis.curve;
    curve.unit = unit.symbol;
    for (const std::size_t value : axis.values) {
        const auto x = static_cast<double>(value);
        try {
            const double figure =
                sample(sampler, axis.shapes_at(value), unit, session.smoke ? Pace::smoke : Pace::brief).value;
            const double seconds = unit.quantity == Quantity::rate
                                       ? x * curve.work_per_x / (figure * unit.scale)
                                       : (axis.figure_is_launch_time ? figure * unit.scale : 0);
            curve.points.push_back({x, figure, seconds});
        } catch (const Failure& failure) {
            if (failure.code() != Exit::unsupported) {
                throw;
            }
            session.note(formatted("{}: {}", curve.title, failure.what()));
        }
    }
    return curve;
}

/// The limit rests on the clock and the units that the driver reports, and a card may run above that clock.
/// So a figure that is past the limit discredits the limit, and not itself.
std::optional<Limit> credible_limit(Session& session, const std::optional<Limit>& limit, double figure) {
    if (limit && figure > 1.02 * limit->value) {
        session.note(formatted(
            "above the limit that the driver's figures give ({}), so the device runs faster than it reports",
            limit->basis));
        return std::nullopt;
    }
    if (limit && figure > limit->value) {
        session.note("slightly above the limit that the device's reported clock gives");
    }
    return limit;
}

void save(const Picture& picture, const std::string& path) {
    std::ofstream file(path, std::ios::binary);
    file << formatted("P6\n{} {}\n255\n", picture.width, picture.height);
    file.write(reinterpret_cast<const char*>(picture.rgb.data()),
               static_cast<std::streamsize>(picture.rgb.size()));
    if (!file.flush()) {
        throw Failure(Exit::failed, formatted("can't write {}: {}", path, std::strerror(errno)));
    }
}

Shapes chosen_shapes(Shapes shapes, const Request& request) {
    std::erase_if(shapes, [&](const Shape& shape) {
        return std::ranges::contains(request.skipped_shapes, shape.name);
    });
    if (request.shape.empty()) {
        return shapes;
    }
    std::vector<std::string> names;
    std::vector<std::vector<std::string>> choices;
    for (const Shape& shape : shapes) {
        choices.push_back({names.emplace_back(shape.name)});
    }
    const std::vector<std::size_t> found = choices_matching(request.shape, choices);
    if (found.size() != 1) {
        throw Failure(Exit::usage, formatted("{} '{}'. The shapes on this device are:\n  {}",
                                             found.empty() ? "no shape matches" : "several shapes match",
                                             request.shape, joined(names, "\n  ")));
    }
    return {shapes[found.front()]};
}

Result measure_once(const Metric& metric, const Workload& workload, Device& device, Sampler& sampler,
                    const Request& request) {
    std::optional<Dump> dump;
    if (!request.dump.empty()) {
        dump.emplace(request.dump);
    }
    Session session(device, sampler, request.smoke, request.sweep);
    Plan plan = workload(session);
    plan.shapes = chosen_shapes(std::move(plan.shapes), request);
    if (dump) {
        plan.shapes = dump->watched(std::move(plan.shapes));
    }
    if (!request.picture.empty() && (!plan.picture || request.sweep)) {
        throw Failure(Exit::usage, formatted("{} makes no picture", metric.id));
    }

    Result result;
    if (request.sweep) {
        for (const Axis& axis : plan.axes) {
            result.curves.push_back(sweep(session, sampler, axis, metric.unit));
        }
        if (std::erase_if(result.curves, [](const Curve& curve) { return curve.points.empty(); }) ==
            plan.axes.size()) {
            throw Failure(Exit::unsupported, joined(session.notes(), "; "));
        }
    } else {
        result.measurement = sampler.measure(with_errors_translated(plan.shapes), metric.unit,
                                             request.smoke ? Pace::smoke : Pace::full);
        const std::optional<Failure> failure = failure_of(result.measurement);
        note_shapes(session, result.measurement, metric.unit, failure.has_value());
        if (dump) {
            session.note(dump->save(metric, result.measurement));
        }
        if (failure) {
            result.fail(*failure);
            result.notes =
                failure->code() == Exit::unsupported ? std::vector<std::string>() : session.notes();
            return result;
        }
        if (plan.limit && !request.smoke) {
            result.limit = credible_limit(session, plan.limit(), result.measurement.value);
        }
    }
    if (!request.picture.empty()) {
        save(plan.picture(), request.picture);
    }
    if (!request.shape.empty()) {
        session.note(formatted("only the shape '{}' was run", result.measurement.shape));
    }
    if (request.smoke) {
        session.note("a smoke run shows that the driver works; its figure is no measurement");
    }
    result.notes = session.notes();
    return result;
}

}  // namespace

void Session::note(const std::string& sentence) {
    if (!std::ranges::contains(notes_, sentence)) {
        notes_.push_back(sentence);
    }
}

Measurement Session::time(const Shapes& shapes, const Pace& pace) {
    constexpr Unit any_work{"G/s", Quantity::rate, 1e9};
    return sample(sampler_, shapes, any_work, pace);
}

std::size_t Session::fastest(const Shapes& shapes) {
    const std::string winner = time(shapes, smoke ? Pace::smoke : Pace::choice).shape;
    const auto is_winner = [&](const Shape& shape) { return shape.name == winner; };
    return static_cast<std::size_t>(std::ranges::find_if(shapes, is_winner) - shapes.begin());
}

std::vector<std::size_t> geometric(std::size_t first, std::size_t last, std::size_t factor) {
    std::vector<std::size_t> values;
    for (std::size_t value = first; value <= last; value *= factor) {
        values.push_back(value);
    }
    return values;
}

Result measure(const Metric& metric, const Workload& workload, Device& device, Sampler& sampler,
               const Request& request) {
    const bool is_timed = !request.smoke && metric.unit.quantity != Quantity::error;
    if (is_timed && !device.is_cpu()) {
        sampler.keep_clock_up(with_errors_translated({speed_probe(device)}).front());
    }
    Result latest;
    Result quietest;
    int attempts = 0;
    const auto attempt = [&] {
        latest = measure_once(metric, workload, device, sampler, request);
        ++attempts;
        const Load load = sampler.take_load();
        return is_timed && latest.outcome == Exit::done ? load : Load();
    };
    if (const auto note = until_undisturbed(device.is_cpu(), attempt, [&] { quietest = latest; })) {
        quietest.notes.push_back(*note);
    }
    quietest.attempts = attempts;
    return quietest;
}

}  // namespace odc
