#pragma once

#include <string>
#include <vector>

#include "core/result.hpp"
#include "results-parser/pts/footnote.hpp"

namespace odc {

constexpr std::size_t trials_under_pts = 3;
/// The line of a trial's log after which PTS looks for no result.
constexpr std::string_view end_of_results = "== Messages";

/// One metric's results in the trials of a run under PTS so far.
struct MetricHistory {
    const Metric* metric = nullptr;
    std::vector<Result> results;

    /// False once another try would tell nothing new: the device lacks the feature, or the driver hung.
    bool is_worth_trying() const;
    /// Whether its trials vary so much that PTS would ask for more of them.
    bool is_noisy() const;
};

Footnote footnote_of(const std::vector<MetricHistory>& histories);

/// A value for PTS's parser, which drops one that equals an earlier value of the same trial. Such a one gets
/// a further digit, a 1, and so changes by less than its own rounding.
std::string distinct_value(double value, std::vector<double>& earlier);

}  // namespace odc
