#include "results-parser/record/measurement.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "results-parser/record/text.hpp"

namespace odc {

double mean_of(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double median_of(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

Spread spread_of(const std::vector<double>& values) {
    const double mean = mean_of(values);
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    const auto [min, max] = std::ranges::minmax(values);
    return {values.size(), min, max,
            values.size() > 1 ? std::sqrt(squares / static_cast<double>(values.size() - 1)) : 0};
}

std::optional<Failure> failure_of(const Measurement& measurement) {
    const std::vector<ShapeOutcome>& shapes = measurement.shapes;
    for (const Exit code : {Exit::usage, Exit::wrong, Exit::failed}) {
        const auto culprit = std::ranges::find_if(shapes, [code](const ShapeOutcome& shape) {
            return shape.outcome == code && !shape.is_speculative;
        });
        if (culprit != shapes.end()) {
            return Failure(code, shapes.size() > 1 ? in_shape(culprit->name, culprit->cause) : culprit->cause,
                           culprit->log);
        }
    }
    if (!measurement.shape.empty()) {
        return std::nullopt;
    }
    if (shapes.empty()) {
        return Failure(Exit::unsupported, "no kernel shape suits this device");
    }
    // A speculative shape that got past the compiler says more than those that did not.
    const auto furthest =
        std::ranges::find_if(shapes, [](const ShapeOutcome& shape) { return shape.log.empty(); });
    const ShapeOutcome& shape = furthest == shapes.end() ? shapes.back() : *furthest;
    return Failure(Exit::unsupported,
                   shape.outcome == Exit::unsupported
                       ? shape.cause
                       : in_shape(shape.name, shape.cause) + ", which the driver does not promise to run");
}

std::string in_shape(std::string_view shape, std::string_view cause) {
    return formatted("{}, in the shape '{}'", cause, shape);
}

}  // namespace odc
