#include "core/result.hpp"

#include "results-parser/record/text.hpp"

namespace odc {

void Result::fail(const Failure& failure) {
    outcome = failure.code();
    cause = failure.what();
    log = failure.log();
    measurement = {.shapes = measurement.shapes};
    limit.reset();
}

std::string result_line(const Metric& metric, std::string_view value) {
    return formatted("Result {}: {} {}", metric.id, value, metric.unit.symbol);
}

}  // namespace odc
