#pragma once

// Steps in one series of builds. Values are logarithms, so a difference is a ratio. docs/statistics.md gives
// the reasons.

#include <cstddef>
#include <span>
#include <vector>

namespace odc {

/// A stretch of builds that are alike but for noise and spikes.
struct Level {
    std::size_t first = 0;
    std::size_t end = 0;
    double value = 0;
};

/// The standard deviation from build to build, which neither steps nor spikes swell. A short series gets a
/// cautious one.
double noise_of(std::span<const double> series);

/// At least one level, of a series with at least one value. Neighbours differ by more than `threshold`.
/// `rows` series share the risk of a false step.
std::vector<Level> levels_of(std::span<const double> series, std::size_t rows, double threshold);

enum class Latest { fine, doubtful, worse };

struct Judgement {
    Latest latest = Latest::fine;
    double level = 0;  // that it was held to
};

/// The last of at least two values, in which more is better, against the level before it. It is doubtful if
/// the series has had spikes like it.
Judgement judge_latest(std::span<const double> series, std::size_t rows, double threshold);

}  // namespace odc
