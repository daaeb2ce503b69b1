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
/// "a, b and c", or "a, b and 5 more" past `most`.
std::string listed(std::vector<std::string> names, std::size_t most = SIZE_MAX);

/// "1.25x".
std::string factor_text(double factor);
/// The size of a change: "12.5%" of the baseline's figure, or from one and a half times on, "6.61x". With
/// `like`, it is written as that change would be.
std::string size_text(double log_ratio, std::optional<double> like = {});
/// "12.5% better", "6.61x worse", or "3.0% higher" where the row has no direction.
std::string change_text(const Descriptor& metric, double log_ratio);
/// Whether there is an interval, and one narrow enough to mean something.
bool is_bounded(const Change& change);
/// "10.1% to 14.9%", "1.2% worse to 0.8% better", or empty.
std::string interval_text(const Descriptor& metric, const Change& change);
/// What an undecided change is known not to be: "rules out over 4.1% worse and over 3.0% better".
std::string ruled_out_text(const Descriptor& metric, const Change& change);

/// In a table: "6.61x worse", "same", or "12.5% worse?" where that is not shown to be real. Empty without a
/// change.
std::string brief_verdict(const ComparedRow& row, std::size_t column);
/// "6.61x worse (6.40x to 6.83x)", "baseline", "no verdict (N = 1): looks 4.00x worse" or the like. Empty
/// for a cell without a value.
std::string full_verdict(const Comparison& comparison, const ComparedRow& row, std::size_t column);

/// "unsupported: no cl_khr_fp16".
std::string absence_text(const Entry& entry);
/// "GFLOPS, More Is Better".
std::string scale_text(const Descriptor& metric);
/// "SE +/- 0.07, N = 3, 97.8% of the limit".
std::string precision_text(const Cell& cell);
/// The entry's notes, which of its trials look disturbed, which shapes have become slow, and where its kernel
/// differs from the baseline's.
std::string notes_text(const Comparison& comparison, const ComparedRow& row, std::size_t column);
/// The mean over the hardware's limit, where that is known.
std::optional<double> share_of_limit(const Cell& cell);
/// "97.8%", or empty.
std::string share_text(const Cell& cell);
/// The metric's title where the row is ours, and otherwise its name.
std::string title_of(const ComparedRow& row);

/// The rows for which a column has the same thing to say: one verdict, or one reason to have no value.
struct Tally {
    std::string_view label;
    std::vector<const ComparedRow*> rows;
};

/// Those that have rows, from "better" to "not run".
std::vector<Tally> tallies(const Comparison& comparison, std::size_t column);

/// How the verdicts came about. Empty where there are none.
std::string method_text(const Comparison& comparison);

}  // namespace odc
