#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/catalogue.hpp"
#include "core/inventory.hpp"
#include "results-parser/record/measurement.hpp"

namespace odc {

/// Everything that a metric binary reports.
struct Result {
    std::string metric;
    bool smoke = false;
    DriverInfo driver;  // without its devices
    DeviceInfo device;
    std::vector<std::string> notes;
    Measurement measurement;  // empty after --sweep
    std::optional<Limit> limit;
    std::vector<Curve> curves;  // only after --sweep
    double usable_cores = 0;
    int attempts = 1;  // more if other programs disturbed the first
    /// With any but `done` there is no value, though the shapes that were right keep theirs.
    Exit outcome = Exit::done;
    std::string cause;
    bool has_hung = false;
    std::string log;  // the compiler's, where a build failed

    void fail(const Failure& failure);
};

/// "Result fp32: 65462.5 GFLOPS", without the newline. `value` is text so that a PTS template can stand in.
std::string result_line(const Metric& metric, std::string_view value);

/// The documents that --json prints, each on one line. Parsing throws a Failure on anything else.
std::string to_json(const Result& result);
std::string to_json(const std::vector<DriverInfo>& drivers);
std::string to_json(std::span<const Metric> catalogue);
Result parse_result(std::string_view text);
std::vector<DriverInfo> parse_drivers(std::string_view text);

}  // namespace odc
