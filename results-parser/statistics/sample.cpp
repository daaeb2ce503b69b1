#include "results-parser/statistics/sample.hpp"

#include <algorithm>
#include <cmath>

namespace odc {

Sample sample_of(const Entry& entry) {
    Sample sample{.trials = values_of(entry), .last_digit = std::pow(10.0, -decimals_of(entry))};
    sample.mean = mean_of(sample.trials);
    sample.standard_error = spread_of(sample.trials).deviation / std::sqrt(sample.trials.size());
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
