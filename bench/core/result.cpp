#include "core/result.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace odc {

std::optional<Failure> failure_of(const Measurement& measurement) {
    const std::vector<ShapeOutcome>& shapes = measurement.shapes;
    for (const Exit code : {Exit::wrong, Exit::failed}) {
        const auto culprit = std::find_if(shapes.begin(), shapes.end(), [code](const ShapeOutcome& shape) {
            return shape.outcome == code && !shape.is_speculative;
        });
        if (culprit != shapes.end()) {
            return Failure(code,
                           shapes.size() > 1 ? in_shape(culprit->name, culprit->cause) : culprit->cause);
        }
    }
    if (measurement.shape.empty()) {
        return Failure(Exit::unsupported,
                       shapes.empty() ? "no kernel shape suits this device" : shapes.front().cause);
    }
    return std::nullopt;
}

std::string in_shape(std::string_view shape, std::string_view cause) {
    return formatted("{}, in the shape '{}'", cause, shape);
}

void Result::fail(const Failure& failure) {
    outcome = failure.code();
    cause = one_line(failure.what());
    measurement = {.shapes = measurement.shapes};
    limit.reset();
}

std::string result_line(const Metric& metric, std::string_view value) {
    return formatted("Result {}: {} {}", metric.id, value, metric.unit.symbol);
}

}  // namespace odc
