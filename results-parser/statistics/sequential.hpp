#pragma once

// Verdicts that may be asked for after every round. docs/statistics.md gives the reasons.

#include <optional>
#include <vector>

#include "results-parser/statistics/interval.hpp"

namespace odc {

/// No question of a bisection gets more.
constexpr std::size_t most_rounds = 40;

/// A loss for each round: the logarithm of how many times worse one side was than the other.
class PairedTrials {
public:
    void add(double loss) { losses_.push_back(loss); }
    std::size_t rounds() const { return losses_.size(); }
    /// Both take the most extreme tenth at each end for the next value, so that a spike does not swing them.
    double mean() const;
    double variance() const;

    /// `worse` or `better` for a loss that is real and looks larger than `threshold`, `same` for one that is
    /// shown to be smaller, and otherwise `inconclusive`.
    Verdict verdict(double threshold) const;

private:
    std::vector<double> winsorized() const;

    std::vector<double> losses_;
};

/// Whether a third is like the worse of two, and nothing while that is open. `places` are its losses against
/// their middle, and `gap` the losses of the worse against the better.
std::optional<bool> is_on_far_side(const PairedTrials& places, const PairedTrials& gap);

/// After how many trials without a fault a commit counts as free of one that struck so often.
std::size_t rounds_to_rule_out(std::size_t faults, std::size_t rounds);

}  // namespace odc
