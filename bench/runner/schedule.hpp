#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "results-parser/statistics/comparison.hpp"

namespace odc {

struct TrialPlan {
    std::size_t trials = 3;  // that every row gets
    /// Seconds for further trials. By default as long as the first ones took, and at least a minute.
    std::optional<double> budget;
    double threshold_percent = default_threshold_percent;
};

/// One trial of a row for each column that is still in the running, in the order to run them.
struct Round {
    std::size_t row = 0;
    std::vector<std::size_t> columns;
};

/// Decides what runs next and when to stop. First all rows get their trials, pass by pass; then the budget
/// goes to the rows whose verdict is open, the most promising first.
class Schedule {
public:
    static constexpr std::size_t most_trials = 30;

    /// `file` has all rows and columns, with any trials from before, and the caller enters each round's
    /// trials into it before the next.
    Schedule(const ResultFile& file, const TrialPlan& plan);

    /// `now` is in seconds since the start.
    std::optional<Round> next(double now);

    /// Estimates for the trials that are certain, and the most that may follow them.
    std::optional<double> seconds_left(double now) const;
    double budget_left(double now) const;

private:
    struct RowState {
        std::optional<double> seconds;  // that its last round took
        double urgency = 0;             // 0 once all its verdicts are in
    };

    std::optional<std::size_t> next_certain_row() const;
    std::optional<std::size_t> next_open_row(double now);
    std::optional<std::size_t> most_urgent_row(double now) const;
    double urgency_of(std::size_t row) const;
    /// The trials that all of its columns have that are still in the running.
    std::size_t rounds_of(std::size_t row) const;
    std::vector<std::size_t> columns_in_order(std::size_t row) const;

    const ResultFile& file_;
    TrialPlan plan_;
    std::vector<RowState> rows_;
    std::optional<std::size_t> running_;
    double round_start_ = 0;
    std::optional<double> deadline_;  // set once the certain trials are done
    std::size_t extra_rounds_ = 0;
    PooledNoise pooled_;
};

}  // namespace odc
