#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "results-parser/record/result_file.hpp"
#include "results-parser/statistics/sample.hpp"

// docs/statistics.md gives the reasons for all that is here.
namespace odc {

/// The most that a whole comparison, all rows together, risks any false "better" or "worse".
constexpr double false_alarm_rate = 0.05;
constexpr double default_threshold_percent = 2;

/// A column's mean against the baseline's, as the logarithm of their ratio.
struct Change {
    double estimate = 0;
    double standard_error = 0;
    /// Half of the interval's width. There is none from a single trial.
    std::optional<double> margin;
};

/// The trials of one row in two columns. Both means must be above zero.
struct SamplePair {
    const Sample& baseline;
    const Sample& other;
    bool took_turns = false;

    std::size_t trials() const { return std::min(baseline.trials.size(), other.trials.size()); }
};

/// The standard error that one trial of each would give. It takes two trials to tell.
double error_of_one_trial(const SamplePair& pair);
/// The median of a column's spreads, or 0 where they are too few.
double typical_spread(std::vector<double> spreads);

/// `comparisons` counts all that share the false-alarm rate. The interval holds however the number of trials
/// was arrived at. While they are few, it is no narrower than `typical_spread` makes it.
Change estimate_change(const SamplePair& pair, std::size_t comparisons, double typical_spread);

/// +25 for the logarithm of 1.25.
double percent(double log_ratio);

enum class Verdict { none, better, worse, same, inconclusive };

std::string_view label(Verdict verdict);
Verdict judge(const Change& change, Direction direction, double threshold_percent);

/// How many trials a difference must last before noise with two levels is ruled out as its cause.
std::size_t trials_to_confirm(std::size_t comparisons);

}  // namespace odc
