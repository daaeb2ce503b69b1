#include "results-parser/statistics/sequential.hpp"

#include <algorithm>
#include <cmath>

namespace odc {
namespace {

/// Of a wrong answer to one look.
constexpr double risk = 0.001;
constexpr std::size_t fewest_rounds = 4;
/// What trials hide that agree to their last digit.
constexpr double least_variance = 1e-8;

}  // namespace

std::vector<double> PairedTrials::winsorized() const {
    std::vector<double> sorted = losses_;
    std::ranges::sort(sorted);
    const std::size_t cut = sorted.size() / 10;
    for (double& loss : sorted) {
        loss = std::clamp(loss, sorted[cut], sorted[sorted.size() - 1 - cut]);
    }
    return sorted;
}

double PairedTrials::mean() const {
    return losses_.empty() ? 0 : mean_of(winsorized());
}

double PairedTrials::variance() const {
    // As in Yuen's test, it grows by what the cut took.
    const std::size_t kept = rounds() - rounds() / 10 * 2;
    const double growth = static_cast<double>(rounds()) / static_cast<double>(kept);
    return std::max(std::pow(spread_of(winsorized()).deviation * growth, 2), least_variance);
}

Verdict PairedTrials::verdict(double threshold) const {
    if (rounds() < fewest_rounds) {
        return Verdict::inconclusive;
    }
    const std::size_t degrees = rounds() - rounds() / 10 * 2 - 1;
    const double margin =
        t_interval(variance(), static_cast<double>(rounds()), static_cast<double>(degrees), risk);
    const double size = std::abs(mean());
    if (size > margin && size > threshold) {
        return mean() > 0 ? Verdict::worse : Verdict::better;
    }
    return size + margin < threshold ? Verdict::same : Verdict::inconclusive;
}

std::optional<bool> is_on_far_side(const PairedTrials& places, const PairedTrials& gap) {
    if (places.rounds() < fewest_rounds - 1) {
        return std::nullopt;
    }
    // Wald's test of half the gap above the middle against half below. The middle of two has half their
    // noise.
    const double variance = std::max(places.variance(), 0.75 * gap.variance());
    const double evidence = static_cast<double>(places.rounds()) * gap.mean() * places.mean() / variance;
    // A commit near the middle has part of the change, however quiet its trials are.
    const bool is_clear = std::abs(evidence) > -std::log(risk) && std::abs(places.mean()) > gap.mean() / 10;
    return is_clear ? std::optional(evidence > 0) : std::nullopt;
}

std::size_t rounds_to_rule_out(std::size_t faults, std::size_t rounds) {
    const double cautious_share = static_cast<double>(faults) / static_cast<double>(rounds + 2);
    return std::min(most_rounds,
                    static_cast<std::size_t>(std::ceil(std::log(risk) / std::log1p(-cautious_share))));
}

}  // namespace odc
