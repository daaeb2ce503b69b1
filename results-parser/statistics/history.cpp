#include "results-parser/statistics/history.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "results-parser/record/facts.hpp"

namespace odc {
namespace {

using Builds = std::vector<std::size_t>;

/// A column without a time stays behind the one that it follows.
std::vector<std::size_t> in_order_of_time(const std::vector<Column>& columns) {
    std::vector<std::string_view> times;
    times.reserve(columns.size());
    for (const Column& column : columns) {
        times.push_back(column.timestamp.empty() && !times.empty() ? times.back()
                                                                   : std::string_view(column.timestamp));
    }
    std::vector<std::size_t> order(columns.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t column) { return times[column]; });
    return order;
}

/// Without the clocks that PTS adds, which change from run to run.
std::string machine_of(const Column& column) {
    std::string machine =
        field(column.details, detail_key::device) + '\n' + field(column.details, detail_key::usable_cores);
    for (const Fact& fact : components_of(column)) {
        if (fact.name == "Processor" || fact.name == "Graphics" || fact.name == "Motherboard" ||
            fact.name == "Memory") {
            machine += '\n' + fact.value.substr(0, std::min(fact.value.find(" @ "), fact.value.find(" (")));
        }
    }
    return machine;
}

/// Empty names, unless several drivers take turns night after night: then each has a history of its own.
std::vector<std::string> drivers_of(const History& history) {
    std::vector<std::string> drivers;
    std::size_t changes = 0;
    for (std::size_t build = 0; build < history.columns.size(); ++build) {
        const std::string name = driver_of(history.column(build));
        drivers.push_back(name.substr(0, name.find_first_of(" 0123456789")));
        changes += build > 0 && drivers[build] != drivers[build - 1] ? 1U : 0U;
    }
    return changes > std::set(drivers.begin(), drivers.end()).size()
               ? drivers
               : std::vector<std::string>(drivers.size());
}

bool has_result(Outcome outcome) {
    return outcome == Outcome::measured || outcome == Outcome::passed || outcome == Outcome::not_a_number;
}

bool is_worse(Outcome from, Outcome to) {
    return !has_result(to) && to != from && (has_result(from) || is_broken(to));
}

class Tracer {
public:
    explicit Tracer(History& history)
        : history_(history), threshold_(std::log1p(history.threshold_percent / 100)) {}

    /// Adds the line of these builds to the trend, and returns whether their last could be judged.
    bool trace(Trend& trend, Builds builds, bool is_latest) {
        const std::size_t latest = builds.at(builds.size() - 1);
        const std::size_t previous = builds.size() > 1 ? builds[builds.size() - 2] : latest;
        if (is_latest && outcome(trend, latest) == Outcome::absent && has_result(outcome(trend, previous))) {
            history_.findings.push_back({&trend, latest, false});
        }
        std::erase_if(builds, [&](std::size_t build) { return outcome(trend, build) == Outcome::absent; });
        const Line line = line_of(trend, builds);
        add_level_steps(trend, line);
        add_outcome_steps(trend, builds);
        if (!line.builds.empty()) {
            trend.lines.push_back(line);
        }
        if (!is_latest || builds.size() < 2 || builds.back() != latest) {
            return false;
        }
        if (is_worse(outcome(trend, builds[builds.size() - 2]), outcome(trend, latest))) {
            history_.findings.push_back({&trend, latest, true});
        } else if (line.builds.size() > 1 && line.builds.back() == latest &&
                   trend.row.metric().direction != Direction::unknown) {
            judge(trend, line);
        }
        return true;
    }

private:
    Outcome outcome(const Trend& trend, std::size_t build) const {
        return history_.entry(trend, build).outcome;
    }

    Line line_of(const Trend& trend, const Builds& builds) const {
        Line line;
        for (const std::size_t build : builds) {
            const Entry& entry = history_.entry(trend, build);
            if (entry.outcome != Outcome::measured) {
                continue;
            }
            const Sample sample = sample_of(entry, trend.row.metric());
            if (const double mean = mean_of(without(sample.judged, sample.disturbed)); mean > 0) {
                line.builds.push_back(build);
                line.values.push_back(std::log(mean));
            }
        }
        line.levels = bisected_levels(line);
        if (line.levels.empty() && !line.values.empty()) {
            line.levels = levels_of(line.values, history_.trends.size(), threshold_);
        }
        return line;
    }

    /// A bisection measures its commits in turns, so it places a step better than their means can, which may
    /// have met a slow spell. Empty unless all builds are from one bisection, which gave them one time.
    std::vector<Level> bisected_levels(const Line& line) const {
        const auto first_bad = std::ranges::find_if(line.builds, [&](std::size_t build) {
            return history_.column(build).details.contains(first_bad_key);
        });
        if (first_bad == line.builds.begin() || first_bad == line.builds.end() ||
            history_.column(line.builds.front()).timestamp != history_.column(line.builds.back()).timestamp) {
            return {};
        }
        const auto cut = line.values.begin() + (first_bad - line.builds.begin());
        const auto good = static_cast<std::size_t>(cut - line.values.begin());
        return {{0, good, median_of({line.values.begin(), cut})},
                {good, line.values.size(), median_of({cut, line.values.end()})}};
    }

    void add_level_steps(Trend& trend, const Line& line) const {
        for (auto level = line.levels.begin(); level != line.levels.end() && level + 1 != line.levels.end();
             ++level) {
            const double change = level[1].value - level->value;
            const auto is_back = [&](const Level& later) {
                return (later.value - level->value) * std::copysign(1, change) <
                       std::min(threshold_, std::abs(change) / 2);
            };
            const auto back = std::find_if(level + 2, line.levels.end(), is_back);
            trend.steps.push_back({.before = line.builds[level->end - 1],
                                   .build = line.builds[level->end],
                                   .change = change,
                                   .is_worse = trend.row.metric().direction != Direction::unknown &&
                                               gain(trend.row.metric(), change) < 0,
                                   .undone_in = back == line.levels.end()
                                                    ? std::nullopt
                                                    : std::optional(line.builds[back->first])});
        }
    }

    void add_outcome_steps(Trend& trend, const Builds& builds) const {
        for (std::size_t before = 0, index = 1; index < builds.size(); ++index) {
            const Outcome from = outcome(trend, builds[before]);
            const Outcome to = outcome(trend, builds[index]);
            const auto back = std::find_if(builds.begin() + static_cast<std::ptrdiff_t>(index), builds.end(),
                                           [&](std::size_t build) { return outcome(trend, build) == from; });
            // One night's crash may be the machine's. A wrong result never is noise.
            const bool is_lone = index + 1 < builds.size() && outcome(trend, builds[index + 1]) == from;
            if (to != from && is_lone && to != Outcome::wrong) {
                continue;
            }
            if (to != from) {
                trend.steps.push_back(
                    {.before = builds[before],
                     .build = builds[index],
                     .from = from,
                     .to = to,
                     .is_worse = is_worse(from, to),
                     .undone_in = back == builds.end() ? std::nullopt : std::optional(*back)});
            }
            before = index;
        }
    }

    void judge(const Trend& trend, const Line& line) {
        const Descriptor& metric = trend.row.metric();
        std::vector<double> gains;
        std::ranges::transform(line.values, std::back_inserter(gains),
                               [&](double value) { return gain(metric, value); });
        if (const Judgement judgement = judge_latest(gains, history_.trends.size(), threshold_);
            judgement.latest != Latest::fine) {
            history_.findings.push_back({&trend, line.builds.back(), judgement.latest == Latest::worse,
                                         gain(metric, gains.back() - judgement.level)});
        }
    }

    History& history_;
    double threshold_;
};

}  // namespace

History history_of(const ResultFile& file, double threshold_percent) {
    History history;
    history.file = &file;
    history.threshold_percent = threshold_percent;
    history.columns = in_order_of_time(file.columns);
    for (ComparedRow& row : named_rows(file)) {
        history.trends.push_back({std::move(row)});
    }
    const std::vector<std::string> drivers = drivers_of(history);
    std::map<std::pair<std::string, std::string>, Builds> lines;
    std::map<std::string, std::size_t> latest_of_driver;
    for (std::size_t build = 0; build < drivers.size(); ++build) {
        Builds& line = lines[{drivers[build], machine_of(history.column(build))}];
        if (line.empty() && latest_of_driver.contains(drivers[build])) {
            history.new_machines.push_back(build);
        }
        line.push_back(build);
        latest_of_driver[drivers[build]] = build;
    }
    Tracer tracer(history);
    for (const auto& [key, builds] : lines) {
        // A driver that is no longer measured must not fail every later night.
        const bool is_latest = builds.back() == latest_of_driver[key.first] &&
                               builds.back() + latest_of_driver.size() >= drivers.size();
        bool is_judged = false;
        for (Trend& trend : history.trends) {
            is_judged |= tracer.trace(trend, builds, is_latest);
        }
        if (is_latest && (!is_judged || is_unfinished(history.column(builds.back())))) {
            history.not_judged.push_back(builds.back());
        }
    }
    for (Trend& trend : history.trends) {
        std::ranges::stable_sort(trend.steps, {}, &Step::build);
    }
    return history;
}

}  // namespace odc
