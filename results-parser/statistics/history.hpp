#pragma once

#include "results-parser/statistics/comparison.hpp"
#include "results-parser/statistics/levels.hpp"

namespace odc {

/// A detail of the column that a bisection has found to be the first bad one.
inline constexpr const char* first_bad_key = "odc-first-bad";

/// Builds are counted in order of time.
struct Step {
    std::size_t before = 0;  // the last build of the row's line before it
    std::size_t build = 0;   // the first after it
    Outcome from = Outcome::measured;
    Outcome to = Outcome::measured;
    double change = 0;  // the logarithm of the levels' ratio, where both are measured
    bool is_worse = false;
    std::optional<std::size_t> undone_in;

    bool is_of_level() const { return from == to; }
};

/// A row's figures on one machine, with one kind of driver.
struct Line {
    std::vector<std::size_t> builds;  // those that have a figure
    std::vector<double> values;       // logarithms
    std::vector<Level> levels;        // their places count in these two lists
};

struct Trend {
    ComparedRow row;  // without cells
    std::vector<Line> lines;
    std::vector<Step> steps;
};

/// What the gate finds of a row in the latest build.
struct Finding {
    const Trend* trend;
    std::size_t build;
    bool is_certain;
    std::optional<double> change;  // against the level before it, where it has a figure
};

/// It points into the file that it was made from, and can't be copied since it points into itself.
struct History {
    History() = default;
    History(History&&) = default;

    const ResultFile* file = nullptr;
    double threshold_percent = 0;
    std::vector<std::size_t> columns;       // of each build
    std::vector<std::size_t> new_machines;  // builds whose hardware no earlier one had, but the first
    std::vector<Trend> trends;
    std::vector<Finding> findings;
    std::vector<std::size_t> not_judged;  // latest builds that have nothing to be held to, or were cut short

    const Column& column(std::size_t build) const { return file->columns[columns[build]]; }
    const Entry& entry(const Trend& trend, std::size_t build) const {
        return trend.row.row->entries[columns[build]];
    }
};

History history_of(const ResultFile& file, double threshold_percent);
History history_of(ResultFile&& file, double threshold_percent) = delete;

}  // namespace odc
