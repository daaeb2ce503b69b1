#include "workloads/measure.hpp"

#include <algorithm>
#include <cstring>
#include <fstream>

#include "opencl/errors.hpp"
#include "workloads/workload.hpp"

namespace odc {
namespace {

template <typename Returned, typename... Arguments>
void translate_errors(std::function<Returned(Arguments...)>& step) {
    if (step) {
        step = [inner = step](Arguments... arguments) { return translating_errors(inner, arguments...); };
    }
}

/// The sampler knows Failures, and no OpenCL.
Shapes with_errors_translated(Shapes shapes) {
    for (Shape& shape : shapes) {
        shape.build = [build = shape.build] {
            Job job = translating_errors(build);
            translate_errors(job.prepare);
            translate_errors(job.launch);
            translate_errors(job.check);
            translate_errors(job.reading);
            return job;
        };
    }
    return shapes;
}

Measurement sample(Session& session, Sampler& sampler, const Shapes& shapes, const Unit& unit,
                   const Pace& pace) {
    Measurement measurement =
        sampler.measure(with_errors_translated(shapes), unit, session.smoke ? Pace::smoke : pace);
    for (const ShapeOutcome& shape : measurement.shapes) {
        // A shape that the device has no means to run is no fault of the driver's.
        if (!shape.value && !shape.dropped.starts_with(label(Exit::unsupported))) {
            session.note(formatted("dropped the shape '{}': {}", shape.name, shape.dropped));
        }
    }
    return measurement;
}

Curve sweep(Session& session, Sampler& sampler, const Axis& axis, const Unit& unit) {
    Curve curve = axis.curve;
    curve.unit = unit.symbol;
    for (const std::size_t value : axis.values) {
        const auto x = static_cast<double>(value);
        try {
            const double figure = sample(session, sampler, axis.shapes_at(value), unit, Pace::brief).value;
            const double seconds = unit.quantity == Quantity::rate
                                       ? x * curve.work_per_x / (figure * unit.scale)
                                       : figure * unit.scale;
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

/// A card may run a step above the clock that it reports. Further past the limit, the figure is false.
void hold_to_limit(Session& session, const Result& result, const Unit& unit) {
    const double share = result.limit ? result.measurement.value / result.limit->value : 0;
    if (share > 1.02) {
        throw Failure(Exit::failed,
                      formatted("{} {} is more than the hardware can do: {}",
                                decimal(result.measurement.value), unit.symbol, result.limit->basis));
    }
    if (share > 1) {
        session.note("slightly above the limit that the device's reported clock gives");
    }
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

}  // namespace

void Session::note(const std::string& sentence) {
    if (std::find(notes_.begin(), notes_.end(), sentence) == notes_.end()) {
        notes_.push_back(sentence);
    }
}

std::size_t Session::fastest(const Shapes& shapes) {
    constexpr Unit any_work{"G/s", Quantity::rate, 1e9};
    const std::string winner = sample(*this, sampler_, shapes, any_work, Pace::choice).shape;
    const auto is_winner = [&](const Shape& shape) { return shape.name == winner; };
    return static_cast<std::size_t>(std::find_if(shapes.begin(), shapes.end(), is_winner) - shapes.begin());
}

std::vector<std::size_t> geometric(std::size_t first, std::size_t last, std::size_t factor) {
    std::vector<std::size_t> values;
    for (std::size_t value = first; value <= last; value *= factor) {
        values.push_back(value);
    }
    return values;
}

Result measure(const Metric& metric, Plan (*workload)(Session&), Device& device, Sampler& sampler,
               const Request& request) {
    Session session(device, sampler, request.smoke);
    const Plan plan = workload(session);
    if (!request.picture.empty() && (!plan.picture || request.sweep)) {
        throw Failure(Exit::usage, formatted("{} makes no picture", metric.id));
    }

    Result result{.metric = std::string(metric.id), .smoke = request.smoke};
    if (request.sweep) {
        if (plan.axes.empty()) {
            throw Failure(Exit::usage, formatted("{} has no size to sweep", metric.id));
        }
        for (const Axis& axis : plan.axes) {
            result.curves.push_back(sweep(session, sampler, axis, metric.unit));
        }
        if (std::erase_if(result.curves, [](const Curve& curve) { return curve.points.empty(); }) ==
            plan.axes.size()) {
            throw Failure(Exit::unsupported, joined(session.notes(), "; "));
        }
    } else {
        result.measurement = sample(session, sampler, plan.shapes, metric.unit, Pace::full);
        result.limit = plan.limit && !request.smoke ? plan.limit() : std::nullopt;
        hold_to_limit(session, result, metric.unit);
    }
    if (!request.picture.empty()) {
        save(plan.picture(), request.picture);
    }
    if (request.smoke) {
        session.note("a smoke run shows that the driver works; its figure is no measurement");
    }
    result.notes = session.notes();
    return result;
}

}  // namespace odc
