#include "results-parser/statistics/sample.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace odc {
namespace {

/// As in Dixon's test, by the gap to the rest against the rest's range.
std::vector<std::size_t> disturbed_trials(const std::vector<double>& trials, Direction direction) {
    const double least = std::ranges::min(trials);
    const double most = std::ranges::max(trials);
    if (trials.size() < 3 || direction == Direction::unknown || least <= 0 || !are_far_apart(least, most)) {
        return {};
    }
    std::vector<std::size_t> worst_first(trials.size());
    std::ranges::iota(worst_first, 0);
    std::ranges::sort(worst_first, {}, [&](std::size_t trial) {
        return direction == Direction::more_is_better ? trials[trial] : -trials[trial];
    });
    for (std::size_t count = std::max<std::size_t>(1, trials.size() / 4); count > 0; --count) {
        const double last_out = trials[worst_first[count - 1]];
        const double first_in = trials[worst_first[count]];
        const double range = std::abs(std::log(trials[worst_first.back()] / first_in));
        if (are_far_apart(first_in, last_out) && std::abs(std::log(last_out / first_in)) > 5 * range) {
            worst_first.resize(count);
            std::ranges::sort(worst_first);
            return worst_first;
        }
    }
    return {};
}

}  // namespace

bool are_far_apart(double first, double second) {
    return std::max(first, second) > 1.15 * std::min(first, second);
}

std::vector<double> without(const std::vector<double>& trials, const std::vector<std::size_t>& indices) {
    std::vector<double> rest = trials;
    std::ranges::for_each(std::views::reverse(indices), [&](std::size_t index) {
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(index));
    });
    return rest;
}

Sample sample_of(const Entry& entry, const Descriptor& metric) {
    Sample sample{.trials = values_of(entry), .last_digit = std::pow(10.0, -decimals_of(entry))};
    sample.mean = mean_of(sample.trials);
    sample.standard_error = spread_of(sample.trials).deviation / std::sqrt(sample.trials.size());
    sample.judged = sample.trials;
    std::ranges::replace_if(
        sample.judged, [&](double trial) { return trial >= 0 && trial < metric.negligible; },
        metric.negligible);
    sample.disturbed = disturbed_trials(sample.judged, metric.direction);
    return sample;
}

int shown_decimals(const Row& row) {
    int decimals = 0;
    bool has_small_value = false;
    for (const Entry& entry : row.entries) {
        if (entry.outcome == Outcome::measured) {
            decimals = std::max(decimals, entry.value.decimals);
            has_small_value = has_small_value || entry.value.value < 10;
        }
    }
    return has_small_value ? decimals : std::min(decimals, 2);
}

Figures figures_of(const Entry& entry, const Sample& sample, int decimals) {
    // It is means that we compare. Some profiles store their best trial as the value, and some a mean that is
    // so coarse that padding it with zeros would mislead.
    const double gap = std::abs(entry.value.value - sample.mean);
    Number mean = rounded(sample.mean, decimals);
    if (gap < std::pow(10.0, -entry.value.decimals)) {
        const bool is_coarse = gap > std::max(std::pow(10.0, -decimals), 1e-3 * std::abs(sample.mean));
        mean = is_coarse ? as_stored(sample.mean) : rounded(entry.value.value, decimals);
    }
    return {mean.text(),
            sample.trials.size() < 2 ? "" : rounded(sample.standard_error, std::max(2, decimals)).text()};
}

}  // namespace odc
