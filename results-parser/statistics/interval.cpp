#include "results-parser/statistics/interval.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace odc {
namespace {

double square(double value) {
    return value * value;
}

/// The part of a comparison's risk that a look at this many trials may spend. Over all counts it adds up
/// to 1.
double share_of_risk(double trials) {
    constexpr double share_of_two = 0.1;
    return trials < 3 ? share_of_two : (1 - share_of_two) * 2 / (trials * (trials - 1));
}

struct Uncertainty {
    double standard_error;
    double degrees_of_freedom;

    double margin(double risk) const {
        using namespace boost::math;
        using InDoubles = policies::policy<policies::promote_double<false>>;
        const students_t_distribution<double, InDoubles> distribution(degrees_of_freedom);
        return standard_error * quantile(complement(distribution, risk / 2));
    }
};

double count(const Sample& sample) {
    return static_cast<double>(sample.trials.size());
}

/// Welch's, on errors relative to the means.
Uncertainty unpaired_uncertainty(const Sample& first, const Sample& second) {
    const double first_variance = square(first.standard_error / first.mean);
    const double second_variance = square(second.standard_error / second.mean);
    const double variance = first_variance + second_variance;
    const double first_share = variance > 0 ? first_variance / variance : 1;
    return {std::sqrt(variance),
            1 / (square(first_share) / (count(first) - 1) + square(1 - first_share) / (count(second) - 1))};
}

/// What moved both trials of a round alike cancels here.
Uncertainty paired_uncertainty(const Sample& first, const Sample& second) {
    double squares = 0;
    for (std::size_t round = 0; round < first.trials.size(); ++round) {
        squares += square(second.trials[round] / second.mean - first.trials[round] / first.mean);
    }
    return {std::sqrt(squares / (count(first) - 1) / count(first)), count(first) - 1};
}

/// The ways that there are to tell how uncertain the change is.
std::vector<Uncertainty> uncertainties(const SamplePair& pair) {
    std::vector<Uncertainty> all{unpaired_uncertainty(pair.baseline, pair.other)};
    if (pair.took_turns && count(pair.baseline) == count(pair.other)) {
        all.push_back(paired_uncertainty(pair.baseline, pair.other));
    }
    return all;
}

/// Trials that agree to their last digit may still be off by half of it.
double rounding_error(const Sample& sample) {
    return sample.last_digit / 2 / sample.mean;
}

}  // namespace

double error_of_one_trial(const SamplePair& pair) {
    double least = INFINITY;
    for (const Uncertainty& each : uncertainties(pair)) {
        least = std::min(least, each.standard_error);
    }
    return least * std::sqrt(pair.trials());
}

double typical_spread(std::vector<double> spreads) {
    constexpr std::size_t fewest_rows = 5;
    std::sort(spreads.begin(), spreads.end());
    return spreads.size() < fewest_rows ? 0 : spreads[spreads.size() / 2];
}

Change estimate_change(const SamplePair& pair, std::size_t comparisons, double typical_spread) {
    Change change{.estimate = std::log(pair.other.mean / pair.baseline.mean)};
    const auto trials = static_cast<double>(pair.trials());
    if (trials < 2) {
        return change;
    }
    const double risk = false_alarm_rate / static_cast<double>(comparisons) * share_of_risk(trials);
    change.standard_error = error_of_one_trial(pair) / std::sqrt(trials);

    // We take the narrowest interval, so they share the risk.
    const std::vector<Uncertainty> ways = uncertainties(pair);
    double margin = INFINITY;
    for (const Uncertainty& way : ways) {
        margin = std::min(margin, way.margin(risk / static_cast<double>(ways.size())));
    }
    // A few trials can agree by luck. The other rows know how noisy the machine is.
    if (pair.trials() < trials_to_confirm(comparisons)) {
        const Uncertainty typical{typical_spread / std::sqrt(trials), INFINITY};
        margin = std::max(margin, typical.margin(risk));
    }
    change.margin = std::max(margin, rounding_error(pair.baseline) + rounding_error(pair.other));
    return change;
}

double percent(double log_ratio) {
    return 100 * std::expm1(log_ratio);
}

std::string_view label(Verdict verdict) {
    switch (verdict) {
        case Verdict::better:
            return "better";
        case Verdict::worse:
            return "worse";
        case Verdict::same:
            return "same";
        case Verdict::inconclusive:
            return "inconclusive";
        default:
            return "no verdict";
    }
}

Verdict judge(const Change& change, Direction direction, double threshold_percent) {
    if (!change.margin) {
        return Verdict::none;
    }
    const auto is_small = [&](double log_ratio) { return std::abs(percent(log_ratio)) <= threshold_percent; };
    if (is_small(change.estimate - *change.margin) && is_small(change.estimate + *change.margin)) {
        return Verdict::same;
    }
    if (is_small(change.estimate) || std::abs(change.estimate) <= *change.margin) {
        return Verdict::inconclusive;
    }
    if (direction == Direction::unknown) {
        return Verdict::none;
    }
    return (change.estimate > 0) == (direction == Direction::more_is_better) ? Verdict::better
                                                                             : Verdict::worse;
}

std::size_t trials_to_confirm(std::size_t comparisons) {
    // All n trials of one column fall on one level, and all of the other's on the other, at most 2 times in
    // 4^n.
    const double odds = 2 * static_cast<double>(comparisons) / false_alarm_rate;
    return static_cast<std::size_t>(std::ceil(std::log(odds) / std::log(4.0)));
}

}  // namespace odc
