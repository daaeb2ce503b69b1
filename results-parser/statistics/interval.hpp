#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "results-parser/record/result_file.hpp"
#include "results-parser/statistics/moderation.hpp"
#include "results-parser/statistics/sample.hpp"

// docs/statistics.md gives the reasons for all that is here.
namespace odc {

/// The most that a pair of columns, all rows together, risks any false "better" or "worse".
constexpr double false_alarm_rate = 0.05;
constexpr double default_threshold_percent = 2;

/// What one row's trials say about two columns. Changes are logarithms of ratios, and variances those of the
/// change that one trial of each would show.
struct Evidence {
    double estimate = 0;
    double trials = 0;    // of the column that has fewer
    double rounding = 0;  // what the trials' last digits may hide
    bool is_exact = false;
    Variance unpaired;
    double welch_degrees = 0;        // fewer than unpaired's where one column is the noisier
    std::optional<Variance> paired;  // what moved both trials of a round alike cancels here
};

/// Both means must be above zero. An exact row, such as an error of accuracy, says nothing of the others'
/// noise.
Evidence evidence_of(const Sample& baseline, const Sample& other, bool took_turns, bool is_exact);

/// What the verdict on one row takes from all rows of the same two columns.
struct PooledNoise {
    Variance unpaired;
    Variance paired;
    double median_variance = 0;
    double risk = 0;  // of a false alarm, in one row
};

/// `has_peeked`: the verdicts so far decided how many trials were taken.
PooledNoise pool(std::span<const Evidence> rows, bool has_peeked, double threshold_percent);

enum class Verdict { none, better, worse, same, inconclusive };

std::string_view label(Verdict verdict);

/// A column's mean against the baseline's, as the logarithm of their ratio.
struct Change {
    double estimate = 0;
    double standard_error = 0;
    /// Half the width of the interval that the verdict rests on. There is none from a single trial.
    std::optional<double> margin;
    /// `none` without a margin, and for a difference in a row without a direction.
    Verdict verdict = Verdict::none;

    bool is_difference() const { return verdict == Verdict::better || verdict == Verdict::worse; }
};

Change judge(const Evidence& evidence, const PooledNoise& noise, Direction direction,
             double threshold_percent);

/// Half the width of the interval for a mean of so many trials that misses with that risk.
double t_interval(double variance, double trials, double degrees, double risk);

/// +25 for the logarithm of 1.25.
double percent(double log_ratio);

}  // namespace odc
