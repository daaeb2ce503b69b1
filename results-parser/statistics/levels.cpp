#include "results-parser/statistics/levels.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "results-parser/record/measurement.hpp"
#include "results-parser/statistics/gate.hpp"
#include "results-parser/statistics/interval.hpp"

namespace odc {
namespace {

/// No value costs more than this, in squared deviations, however far it lies from its level.
constexpr double cost_of_spike = 13;

/// The values that a level may have: the series' own, on a grid.
std::vector<double> candidates_of(std::span<const double> series, double noise) {
    std::vector<double> values;
    for (const double value : series) {
        values.push_back(std::round(4 * value / noise) * noise / 4);
    }
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

/// The levels whose capped squared deviations, with `penalty` for each step, are the least.
std::vector<Level> cheapest_levels(std::span<const double> series, double noise, double penalty) {
    struct Path {
        double cost = 0;
        Level last;
    };
    std::vector<Path> paths;
    for (const double value : candidates_of(series, noise)) {
        paths.push_back({.last = {.value = value}});
    }
    std::vector<Path> best;  // for each length
    for (std::size_t index = 0; index < series.size(); ++index) {
        for (Path& path : paths) {
            if (index > 0 && best.back().cost + penalty < path.cost) {
                path.cost = best.back().cost + penalty;
                path.last.first = index;
            }
            path.cost += std::min(std::pow((series[index] - path.last.value) / noise, 2), cost_of_spike);
            path.last.end = index + 1;
        }
        best.push_back(std::ranges::min(paths, {}, &Path::cost));
    }
    std::vector<Level> levels;
    for (std::size_t end = series.size(); end > 0; end = levels.back().first) {
        levels.push_back(best[end - 1].last);
    }
    std::ranges::reverse(levels);
    return levels;
}

/// The mean of the stretch without its spikes.
double value_of(std::span<const double> series, const Level& level, double noise) {
    std::vector<double> values(series.begin() + static_cast<std::ptrdiff_t>(level.first),
                               series.begin() + static_cast<std::ptrdiff_t>(level.end));
    const double median = median_of(values);
    std::erase_if(values,
                  [&](double value) { return std::pow((value - median) / noise, 2) > cost_of_spike; });
    return values.empty() ? median : mean_of(values);
}

}  // namespace

double noise_of(std::span<const double> series) {
    constexpr double presumed_noise = 0.02;
    constexpr double quartile_of_normal = 0.6745;
    std::vector<double> jumps;
    for (std::size_t index = 1; index < series.size(); ++index) {
        jumps.push_back(std::abs(series[index] - series[index - 1]) / std::numbers::sqrt2);
    }
    // The lower of two middle values, so that one step among few builds does not pass for noise.
    std::ranges::sort(jumps);
    const double rough = jumps.size() < 2 ? 0 : jumps[(jumps.size() - 1) / 2] / quartile_of_normal;
    double squares = presumed_noise * presumed_noise;
    double count = 1;
    for (const double jump : jumps) {
        if (jump <= 3.5 * rough) {
            squares += jump * jump;
            ++count;
        }
    }
    return std::sqrt(squares / count * (1 + 2 / count));
}

std::vector<Level> levels_of(std::span<const double> series, std::size_t rows, double threshold) {
    const double noise = noise_of(series);
    const auto places = static_cast<double>(rows * series.size());
    std::vector<Level> levels =
        cheapest_levels(series, noise, std::max(2 * std::log(places / false_alarm_rate), cost_of_spike + 1));
    // Among many series, some begin with two spikes.
    if (constexpr std::size_t long_series = 50;
        series.size() > long_series && levels.size() > 1 && levels.front().end < 3) {
        levels.erase(levels.begin())->first = 0;
    }
    for (Level& level : levels) {
        level.value = value_of(series, level, noise);
    }
    while (levels.size() > 1) {
        const auto gap_before = [](const Level& level) {
            return std::abs(level.value - (&level - 1)->value);
        };
        const auto closest = std::ranges::min_element(levels.begin() + 1, levels.end(), {}, gap_before);
        if (gap_before(*closest) > threshold) {
            break;
        }
        Level& joined = *(closest - 1);
        joined.end = closest->end;
        joined.value = value_of(series, joined, noise);
        levels.erase(closest);
    }
    return levels;
}

Judgement judge_latest(std::span<const double> series, std::size_t rows, double threshold) {
    constexpr double risk_of_a_night = 0.01;
    const std::span<const double> before = series.first(series.size() - 1);
    const std::vector<Level> levels = levels_of(before, rows, threshold);
    const Level& level = levels.back();
    const double variance =
        std::pow(noise_of(before), 2) * (1 + 1 / static_cast<double>(level.end - level.first));
    const double margin = std::max(
        threshold, t_interval(variance, 1, INFINITY, 2 * risk_of_a_night / static_cast<double>(rows)));
    const double loss = level.value - series.back();
    if (loss <= margin) {
        // A line that is too short or too noisy to show even a large loss must not pass for want of one.
        return {loss > std::log1p(suspect_percent / 100) ? Latest::doubtful : Latest::fine, level.value};
    }
    std::size_t like_spikes = 0;
    for (const Level& each : levels) {
        for (std::size_t index = each.first; index < each.end; ++index) {
            like_spikes += each.value - before[index] > std::max(margin, loss / 1.5) ? 1U : 0U;
        }
    }
    const bool is_second_in_a_row = level.value - before.back() > margin;
    return {like_spikes > 0 && !is_second_in_a_row ? Latest::doubtful : Latest::worse, level.value};
}

}  // namespace odc
