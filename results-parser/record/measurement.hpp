#pragma once

// What one process finds out about one metric.

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "results-parser/record/failure.hpp"

namespace odc {

struct Spread {
    std::size_t count = 0;
    double min = 0;
    double max = 0;
    double deviation = 0;  // the standard deviation, with N - 1

    bool operator==(const Spread&) const = default;
};

/// Of at least one value.
double mean_of(const std::vector<double>& values);
double median_of(std::vector<double> values);
Spread spread_of(const std::vector<double>& values);

/// What is known of a shape's kernel besides its speed.
using Facts = std::map<std::string, double>;

namespace fact {
constexpr const char* private_bytes = "private_bytes";
constexpr const char* local_bytes = "local_bytes";
constexpr const char* largest_group = "largest_group";
constexpr const char* worst_ulp = "worst_ulp";
constexpr const char* worst_epsilons = "worst_epsilons";
}  // namespace fact

struct ShapeOutcome {
    std::string name;
    std::optional<double> value;  // of its best run
    Exit outcome = Exit::done;
    std::string cause;  // why it has no value
    bool is_speculative = false;
    std::string log;  // the compiler's, if the shape did not build
    Facts facts;
};

/// What the sampler found, in the metric's unit.
struct Measurement {
    double value = 0;  // of the winning shape's samples: the best rate, or the median duration
    Spread samples;
    std::string shape;  // empty if all failed
    std::vector<ShapeOutcome> shapes;
    /// The share of a sample's time that came after the driver had called the work complete, at least.
    double late_share = 0;
};

/// Why a measurement gives no figure: a wrong result or else a failure in any shape that is not speculative,
/// or that no shape could run.
std::optional<Failure> failure_of(const Measurement& measurement);

/// A cause, with the shape that it struck in.
std::string in_shape(std::string_view shape, std::string_view cause);

/// What the hardware can do at best, in the metric's unit.
struct Limit {
    double value = 0;
    std::string basis;  // "132 units x 128 lanes x 2 operations x 1980 MHz"

    bool operator==(const Limit&) const = default;
};

struct CurvePoint {
    double x = 0;
    double value = 0;    // in the curve's unit
    double seconds = 0;  // per launch or transfer; 0 where the figure does not tell
};

/// One curve of a sweep.
struct Curve {
    std::string title;   // "Global size, in-order queue"
    std::string x_unit;  // what x counts: "work-items", "bytes"
    std::string unit;
    /// What one launch does per unit of x, where x varies the size of a launch; otherwise 0.
    double work_per_x = 0;
    std::string work_unit;  // "evaluations", "bytes"
    std::vector<CurvePoint> points;
};

}  // namespace odc
