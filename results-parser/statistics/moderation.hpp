#pragma once

#include <span>

// Smyth's moderated t (limma): rows lend each other what they know of the noise, as far as they agree.
namespace odc {

struct Variance {
    double value = 0;
    double degrees_of_freedom = 0;
};

/// What these rows together say about the variance of any one. It has few degrees of freedom where their
/// variances differ widely, and none where there are under three. All values must be above zero.
Variance prior_of(std::span<const Variance> rows);

/// The weighted mean of the two, but never less than the row's own: quiet rows must not vouch for a noisy
/// one.
double moderated(const Variance& own, const Variance& prior);

}  // namespace odc
