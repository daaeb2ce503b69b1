#pragma once

#include <optional>
#include <string>
#include <vector>

#include "results-parser/record/descriptor.hpp"
#include "results-parser/record/measurement.hpp"

namespace odc {

/// One driver's curves for a metric.
struct Sweep {
    std::string label;
    std::string device;
    std::vector<Curve> curves;
    std::vector<std::string> notes;  // or why there are no curves
};

/// The fixed cost of a launch, taken to be the time of the shortest one.
struct Overhead {
    double seconds = 0;
    /// The x from which on launches take ten times as long. Nothing if the curve ends before that.
    std::optional<double> negligible_from;
};

/// Nothing for a curve that does not vary the work in a launch.
std::optional<Overhead> overhead_of(const Curve& curve);
/// How much work a launch needs for overhead to fall under 10%, as a sentence. Empty as overhead_of() is.
std::string overhead_text(const Curve& curve);

/// "1.5 M" and, where `unit` is bytes, "4 MiB".
std::string amount_text(double amount, std::string_view unit);

std::string to_text(const std::vector<Sweep>& sweeps);
std::string to_csv(const std::vector<Sweep>& sweeps);
/// A chart for each title that a curve has, with a line for each driver.
std::string to_html(const Descriptor& metric, const std::vector<Sweep>& sweeps);

}  // namespace odc
