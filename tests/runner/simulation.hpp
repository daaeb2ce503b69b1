#pragma once

#include "results/support.hpp"
#include "runner/schedule.hpp"

namespace odc::test {

constexpr double trial_seconds = 0.6;

/// Gives a trial's value from the row, the column and the time.
using Source = std::function<double(std::size_t, std::size_t, double)>;

/// A whole run by the real schedule. A round's trials follow each other, which cancels less than lockstep
/// does.
inline ResultFile simulate(std::size_t rows, std::size_t columns, const TrialPlan& plan,
                           const Source& trial) {
    ResultFile file{.columns = std::vector<Column>(columns, {.details = {{detail_key::run, "1"}}})};
    for (std::size_t row = 0; row < rows; ++row) {
        file.rows.push_back({{.id = std::to_string(row), .direction = Direction::more_is_better},
                             {},
                             std::vector<Entry>(columns)});
    }
    Schedule schedule(file, plan);
    file.columns[0].details[detail_key::peeked] = schedule.peeks() ? "yes" : "";
    double now = 0;
    while (const std::optional<Round> round = schedule.next(now)) {
        for (const std::size_t column : round->columns) {
            add_trial(file.rows[round->row].entries[column], {trial(round->row, column, now)});
            now += trial_seconds;
        }
    }
    return file;
}

}  // namespace odc::test
