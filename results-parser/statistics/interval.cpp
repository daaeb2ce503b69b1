#include "results-parser/statistics/interval.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace odc {
namespace {

/// Stands in where the trials can't tell how noisy a machine is: 2.5% in each column.
constexpr double presumed_variance = 2 * 0.025 * 0.025;

/// Relative to the mean. Trials that agree to their last digit still have the noise of rounding.
double variance_of(const std::vector<double>& trials, double last_digit) {
    const double deviation = spread_of(trials).deviation;
    return (deviation * deviation + last_digit * last_digit / 12) / std::pow(mean_of(trials), 2);
}

/// The disturbed trials that `rival` has nothing like. One that it has may be the second of two usual levels.
std::vector<std::size_t> strays_of(const Sample& own, const Sample& rival) {
    std::vector<std::size_t> strays = own.disturbed;
    const std::vector<double> usual = without(rival.judged, rival.disturbed);
    std::erase_if(strays, [&](std::size_t trial) {
        return std::ranges::any_of(usual,
                                   [&](double value) { return !are_far_apart(value, own.judged[trial]); });
    });
    return strays;
}

/// Half the width of an interval that misses the true change with at most that risk.
double margin_of(const Evidence& row, const PooledNoise& pooled, double risk, double risk_of_each_test) {
    const PooledNoise noise = row.is_exact ? PooledNoise() : pooled;
    double margin = t_interval(moderated(row.unpaired, noise.unpaired), row.trials,
                               row.welch_degrees + noise.unpaired.degrees_of_freedom, risk_of_each_test);
    if (row.paired) {
        margin = std::min(margin, t_interval(moderated(*row.paired, noise.paired), row.trials,
                                             row.paired->degrees_of_freedom + noise.paired.degrees_of_freedom,
                                             risk_of_each_test));
    }
    // Where noise has two levels, each column's n trials fall on a level of its own 2 times in 4^n.
    if (2 / std::pow(4, row.trials) > risk) {
        margin = std::max(margin, t_interval(noise.median_variance, row.trials, INFINITY, risk));
    }
    return std::max(margin, row.rounding);
}

double margin_for_difference(const Evidence& row, const PooledNoise& noise) {
    const double margin = margin_of(row, noise, noise.risk, row.paired ? noise.risk / 2 : noise.risk);
    // In a few of many rows, both of two trials are slow, however quiet the others look.
    return row.trials > 2 || row.is_exact
               ? margin
               : std::max(margin, t_interval(presumed_variance, row.trials, INFINITY, noise.risk));
}

bool is_within(double log_ratio, double threshold_percent) {
    return std::abs(percent(log_ratio)) <= threshold_percent;
}

}  // namespace

Evidence evidence_of(const Sample& baseline, const Sample& other, bool took_turns, bool is_exact) {
    std::array strays{strays_of(baseline, other), strays_of(other, baseline)};
    std::vector<std::size_t> rounds;
    std::ranges::set_union(strays[0], strays[1], std::back_inserter(rounds));
    const bool has_rounds = took_turns && baseline.judged.size() == other.judged.size();
    if (has_rounds && !rounds.empty()) {
        // What slowed both trials of a round alike does no harm.
        const double usual =
            mean_of(without(other.judged, strays[1])) / mean_of(without(baseline.judged, strays[0]));
        std::erase_if(rounds, [&](std::size_t round) {
            return !are_far_apart(other.judged[round], usual * baseline.judged[round]);
        });
    }
    constexpr std::size_t fewest_pairs = 3;
    const bool is_paired = has_rounds && baseline.judged.size() >= rounds.size() + fewest_pairs;
    const std::vector<double> before = without(baseline.judged, is_paired ? rounds : strays[0]);
    const std::vector<double> after = without(other.judged, is_paired ? rounds : strays[1]);

    const std::array means{mean_of(before), mean_of(after)};
    const std::array counts{static_cast<double>(before.size()), static_cast<double>(after.size())};
    Evidence evidence{.estimate = std::log(means[1] / means[0]),
                      .trials = std::min(counts[0], counts[1]),
                      .rounding = (baseline.last_digit / means[0] + other.last_digit / means[1]) / 2,
                      .is_exact = is_exact};
    if (evidence.trials < 2) {
        return evidence;
    }
    const double first = variance_of(before, baseline.last_digit) / counts[0];
    const double second = variance_of(after, other.last_digit) / counts[1];
    const double share = first / (first + second);
    evidence.unpaired = {(first + second) * evidence.trials, counts[0] + counts[1] - 2};
    evidence.welch_degrees =
        1 / (share * share / (counts[0] - 1) + (1 - share) * (1 - share) / (counts[1] - 1));
    if (is_paired) {
        std::vector<double> ratios(before.size());
        std::ranges::transform(before, after, ratios.begin(),
                               [&](double old, double now) { return 1 + now / means[1] - old / means[0]; });
        evidence.paired = {variance_of(ratios, evidence.rounding), evidence.trials - 1};
    }
    return evidence;
}

PooledNoise pool(std::span<const Evidence> rows, bool has_peeked, double threshold_percent) {
    std::vector<Evidence> open(rows.begin(), rows.end());
    std::erase_if(open, [](const Evidence& row) { return row.trials < 2; });
    std::vector<double> variances(5, presumed_variance);  // which outvote a few rows
    std::vector<Variance> unpaired;
    std::vector<Variance> paired;
    for (const Evidence& row : open) {
        if (!row.is_exact) {
            unpaired.push_back(row.unpaired);
            variances.push_back(row.paired.value_or(row.unpaired).value);
        }
        if (!row.is_exact && row.paired) {
            paired.push_back(*row.paired);
        }
    }
    PooledNoise noise{prior_of(unpaired), prior_of(paired), median_of(variances)};

    // Pocock's boundary: looking after each of up to 30 rounds runs under ten times the risk of one look.
    const double whole_risk = has_peeked ? false_alarm_rate / 10 : false_alarm_rate;
    // Holm's steps: a row that is shown to differ passes its share of the risk to the others.
    const auto differs = [&](const Evidence& row) {
        return !is_within(row.estimate, threshold_percent) &&
               std::abs(row.estimate) > margin_for_difference(row, noise);
    };
    do {
        noise.risk = whole_risk / static_cast<double>(std::max<std::size_t>(open.size(), 1));
    } while (std::erase_if(open, differs) > 0 && !open.empty());
    return noise;
}

std::string_view label(Verdict verdict) {
    constexpr std::array labels{"no verdict", "better", "worse", "same", "inconclusive"};
    return labels.at(static_cast<std::size_t>(verdict));
}

Change judge(const Evidence& evidence, const PooledNoise& noise, Direction direction,
             double threshold_percent) {
    Change change{evidence.estimate};
    if (evidence.trials < 2) {
        return change;
    }
    const double variance = moderated(evidence.unpaired, noise.unpaired);
    change.standard_error = std::sqrt(
        (evidence.paired ? std::min(variance, moderated(*evidence.paired, noise.paired)) : variance) /
        evidence.trials);
    const bool is_small = is_within(change.estimate, threshold_percent);
    if (is_small) {
        // Two one-sided tests at 5% each.
        const double margin = margin_of(evidence, noise, 0.1, 0.1);
        if (is_within(change.estimate - margin, threshold_percent) &&
            is_within(change.estimate + margin, threshold_percent)) {
            return {change.estimate, change.standard_error, margin, Verdict::same};
        }
    }
    change.margin = margin_for_difference(evidence, noise);
    if (is_small || std::abs(change.estimate) <= *change.margin) {
        change.verdict = Verdict::inconclusive;
    } else if (direction != Direction::unknown) {
        const bool is_better = (change.estimate > 0) == (direction == Direction::more_is_better);
        change.verdict = is_better ? Verdict::better : Verdict::worse;
    }
    return change;
}

double t_interval(double variance, double trials, double degrees, double risk) {
    using namespace boost::math;
    using InDoubles = policies::policy<policies::promote_double<false>>;
    const students_t_distribution<double, InDoubles> distribution(degrees);
    return std::sqrt(variance / trials) * quantile(complement(distribution, risk / 2));
}

double percent(double log_ratio) {
    return 100 * std::expm1(log_ratio);
}

}  // namespace odc
