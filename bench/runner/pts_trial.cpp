#include "runner/pts_trial.hpp"

#include <algorithm>

#include "runner/machine.hpp"

namespace odc {

bool MetricHistory::is_worth_trying() const {
    return results.empty() || (results.back().outcome != Exit::unsupported && !results.back().has_hung);
}

bool MetricHistory::is_noisy() const {
    constexpr double threshold_of_pts = 0.025;
    std::vector<double> values;
    for (const Result& result : results) {
        if (result.outcome == Exit::done) {
            values.push_back(result.measurement.value);
        }
    }
    return !values.empty() && spread_of(values).deviation >= threshold_of_pts * mean_of(values);
}

Footnote footnote_of(const std::vector<MetricHistory>& histories) {
    Footnote footnote;
    std::vector<std::pair<Footnote::Metric, std::string>> notes;
    for (const MetricHistory& history : histories) {
        const Footnote::Metric metric{std::string(history.metric->id),
                                      std::to_string(history.metric->version)};
        Entry entry;
        std::size_t failures = 0;
        for (const Result& result : history.results) {
            if (!result.driver.name.empty()) {
                footnote.device = model_of(result.device);
                footnote.driver = result.driver.name;
            }
            for (const std::string& note : result.notes) {
                add_note(entry, note);
            }
            failures += result.outcome != Exit::done ? 1 : 0;
            if (result.outcome != Exit::done && entry.outcome != Outcome::wrong) {
                withdraw(entry, outcome_of(result.outcome), result.cause);
            }
        }
        if (failures > 0) {
            const std::size_t trials = history.results.size();
            footnote.add(
                metric, entry.outcome,
                entry.cause + (failures < trials ? formatted(" ({} of {} trials)", failures, trials) : ""));
        }
        for (const std::string& note : split(entry.notes, "; ")) {
            notes.emplace_back(metric, note);
        }
    }
    // A reader meets the causes first.
    for (const auto& [metric, note] : notes) {
        footnote.add(metric, Outcome::measured, note);
    }
    return footnote;
}

std::string distinct_value(double value, std::vector<double>& earlier) {
    std::string text = decimal(value);
    while (std::ranges::contains(earlier, std::stod(text))) {
        text += '1';
    }
    earlier.push_back(std::stod(text));
    return text;
}

}  // namespace odc
