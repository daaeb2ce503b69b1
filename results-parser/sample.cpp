#include "results-parser/sample.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace odc {
namespace {

/// 2 for "1.25", and 6 for "1.5E-5".
int decimals_of(std::string_view number) {
    const std::size_t exponent_at = std::min({number.find('e'), number.find('E'), number.size()});
    const std::size_t point_at = number.find('.');
    const double written = point_at < exponent_at ? static_cast<double>(exponent_at - point_at - 1) : 0;
    const double exponent =
        exponent_at < number.size() ? parse_number(number.substr(exponent_at + 1)).value_or(0) : 0;
    return static_cast<int>(std::clamp(written - exponent, 0.0, 30.0));
}

/// PHP rounds a half away from zero even where its binary value falls just short, as 1.005 does.
std::string rounded_as_in_pts(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    constexpr double nudge = 1 + 2e-15;
    return formatted("{:.{}f}", std::round(value * scale * nudge) / scale, decimals);
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
    double value = 0;
    const char* const end = text.data() + text.size();
    const std::from_chars_result parsed = std::from_chars(text.data(), end, value);
    const bool is_in_range = value == 0 || (std::abs(value) >= 1e-30 && std::abs(value) <= 1e30);
    return parsed.ec == std::errc() && parsed.ptr == end && is_in_range ? std::optional(value) : std::nullopt;
}

Sample sample_of(const Entry& entry) {
    Sample sample;
    for (const std::string& trial : entry.trials) {
        sample.trials.push_back(parse_number(trial).value_or(0));
        sample.decimals = std::max(sample.decimals, decimals_of(trial));
    }
    sample.last_digit = std::pow(10.0, -sample.decimals);
    const auto count = static_cast<double>(sample.trials.size());
    sample.mean = std::accumulate(sample.trials.begin(), sample.trials.end(), 0.0) / count;
    double squares = 0;
    for (const double trial : sample.trials) {
        squares += (trial - sample.mean) * (trial - sample.mean);
    }
    sample.standard_error = count > 1 ? std::sqrt(squares / (count - 1)) / std::sqrt(count) : 0;
    return sample;
}

void add_trial(Entry& entry, double value) {
    constexpr int significant_digits = 5;
    entry.outcome = Outcome::measured;
    entry.trials.push_back(decimal(value, significant_digits));
    const Sample sample = sample_of(entry);
    entry.value = rounded_as_in_pts(sample.mean, sample.decimals);
}

int shown_decimals(const Row& row) {
    int decimals = 0;
    bool has_small_value = false;
    for (const Entry& entry : row.entries) {
        if (const std::optional<double> value = parse_number(entry.value)) {
            decimals = std::max(decimals, decimals_of(entry.value));
            has_small_value = has_small_value || *value < 10;
        }
    }
    return has_small_value ? decimals : std::min(decimals, 2);
}

Figures figures_of(const Entry& entry, const Sample& sample, int decimals) {
    // Some profiles store their best trial as the value, but it is means that we compare.
    const double value = parse_number(entry.value).value_or(0);
    const bool value_is_mean = std::abs(value - sample.mean) < std::pow(10.0, -decimals_of(entry.value));
    return {rounded_as_in_pts(value_is_mean ? value : sample.mean, decimals),
            sample.trials.size() < 2 ? "" : rounded_as_in_pts(sample.standard_error, std::max(2, decimals))};
}

}  // namespace odc
