#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "results-parser/statistics/comparison.hpp"

// The words that all formats share. None is escaped.
namespace odc {

/// "1 row", "3 rows".
std::string counted(std::size_t count, std::string_view noun);
/// "+12.5%".
std::string percent_text(double log_ratio);
/// "+10.1% to +14.9%", or empty.
std::string interval_text(const Change& change);
/// "1.25x", with `times` for the x.
std::string factor_text(double factor, std::string_view times = "x");
/// "unsupported: no cl_khr_fp16".
std::string absence_text(const Entry& entry);
/// "More Is Better", "Fewer Is Better" or empty.
std::string_view direction_text(Direction direction);
/// "better", "baseline", "no verdict (N = 1)" or the like. Empty for a cell without a value.
std::string verdict_text(const Comparison& comparison, const ComparedRow& row, std::size_t column);
/// The mean over the hardware's limit, where that is known.
std::optional<double> share_of_limit(const Cell& cell);
/// "97.8%", or empty.
std::string share_text(const Cell& cell);

/// The rows for which a column has the same thing to say: one verdict, or one reason to have no value.
struct Tally {
    std::string_view label;
    std::vector<const ComparedRow*> rows;  // the largest change first
};

/// Those that have rows, from "better" to "not run".
std::vector<Tally> tallies(const Comparison& comparison, std::size_t column);

/// Throws a Failure that lists what the gate finds, if it finds anything.
void require_no_regression(const Comparison& comparison);

/// How the verdicts came about. Empty where there are none.
std::string method_text(const Comparison& comparison);

}  // namespace odc
