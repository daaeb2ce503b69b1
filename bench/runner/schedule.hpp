#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "results-parser/statistics/comparison.hpp"

namespace odc {

struct TrialPlan {
    std::size_t trials = 3;  // that every row gets
    /// Seconds for further trials. By default they last until the run has taken just under 3 s for each row
    /// and column, but at least 30 s and a fifth as long as the first ones.
    std::optional<double> budget;
    Criteria criteria;
    /// How many of the file's first rows and columns are measured. The others only count in the verdicts.
    std::size_t rows = SIZE_MAX;
    std::size_t columns = SIZE_MAX;
};

/// One trial of a row for each column that is still in the running, in the order to start them.
struct Round {
    std::size_t row = 0;
    std::vector<std::size_t> columns;
};

/// The shapes that have been far behind in all of the row's trials, in every column that has them. They have
/// been checked, and racing them again would only cost time. All columns skip the same ones, so that a
/// hiccup in one column's first trial can't set it apart for good.
std::vector<std::string> hopeless_shapes(const Row& row);

/// Decides what runs next and when to stop. First all rows get their trials, pass by pass; then the budget
/// goes to the rows whose verdict is open, first to the one that looks the cheapest to settle.
class Schedule {
public:
    static constexpr std::size_t most_trials = 30;
    /// Three trials of a driver with a fast and a slow state agree too often to end on a difference.
    static constexpr std::size_t trials_to_confirm = 4;

    /// `file` has all rows and columns, with any trials from before, and the caller enters each round's
    /// trials into it before the next.
    Schedule(const ResultFile& file, const TrialPlan& plan);

    /// Whether the verdicts will decide how many trials are taken.
    bool peeks() const { return plan_.budget != 0; }

    /// `now` is in seconds since the start.
    std::optional<Round> next(double now);

    /// Estimates for the trials that are certain, and the most that may follow them.
    std::optional<double> seconds_left(double now) const;
    double budget_left(double now) const;

private:
    struct RowState {
        std::optional<double> seconds;       // that its last round took
        std::optional<double> rounds_to_go;  // nothing once its verdicts are in, or out of reach
    };

    double budget_after(double first_seconds) const;
    std::optional<std::size_t> next_certain_row() const;
    std::optional<std::size_t> next_open_row(double now);
    std::optional<std::size_t> cheapest_row(double now) const;
    std::optional<double> rounds_to_go(std::size_t row) const;
    std::span<const Entry> entries_of(std::size_t row) const;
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
    Comparison judged_;
};

}  // namespace odc
