#include "core/result.hpp"

#include "core/text.hpp"

namespace odc {

std::string result_line(const Metric& metric, std::string_view value) {
    return formatted("Result {}: {} {}", metric.id, value, metric.unit.symbol);
}

}  // namespace odc
