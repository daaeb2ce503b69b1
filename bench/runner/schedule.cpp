#include "runner/schedule.hpp"

#include <algorithm>
#include <cmath>

namespace odc {
namespace {

bool is_in_the_running(const Entry& entry) {
    return entry.outcome == Outcome::absent || entry.outcome == Outcome::measured;
}

double default_budget(double seconds_so_far) {
    constexpr double minute = 60;
    return std::max(minute, seconds_so_far);
}

}  // namespace

Schedule::Schedule(const ResultFile& file, const TrialPlan& plan)
    : file_(file), plan_(plan), rows_(file.rows.size()) {
    if (file.columns.size() < 2) {
        plan_.budget = 0;
    }
}

std::optional<Round> Schedule::next(double now) {
    if (running_) {
        RowState& state = rows_[*running_];
        state.seconds = now - round_start_;
        state.urgency = deadline_ ? urgency_of(*running_) : 0;
    }
    round_start_ = now;
    running_ = next_certain_row();
    if (!running_) {
        running_ = next_open_row(now);
    }
    return running_ ? std::optional(Round{*running_, columns_in_order(*running_)}) : std::nullopt;
}

std::optional<double> Schedule::seconds_left(double now) const {
    double known_seconds = 0;
    double known_rows = 0;
    for (const RowState& state : rows_) {
        known_seconds += state.seconds.value_or(0);
        known_rows += state.seconds ? 1 : 0;
    }
    if (known_rows == 0) {
        return std::nullopt;
    }
    double left = 0;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const RowState& state = rows_[row];
        if (rounds_of(row) < plan_.trials && !columns_in_order(row).empty()) {
            const double round = state.seconds.value_or(known_seconds / known_rows);
            left += round * static_cast<double>(plan_.trials - rounds_of(row));
            left -= row == running_ ? std::min(round, now - round_start_) : 0;
        }
    }
    return left;
}

double Schedule::budget_left(double now) const {
    return deadline_ ? std::max(0.0, *deadline_ - now)
                     : plan_.budget.value_or(default_budget(now + seconds_left(now).value_or(0)));
}

std::optional<std::size_t> Schedule::next_certain_row() const {
    std::optional<std::size_t> found;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const std::vector<Entry>& entries = file_.rows[row].entries;
        const auto is_ahead = [&](const Entry& entry) {
            return is_in_the_running(entry) && entry.trials.size() > rounds_of(row);
        };
        if (std::any_of(entries.begin(), entries.end(), is_ahead)) {
            return row;
        }
        if (rounds_of(row) < (found ? rounds_of(*found) : plan_.trials) && !columns_in_order(row).empty()) {
            found = row;
        }
    }
    return found;
}

std::optional<std::size_t> Schedule::next_open_row(double now) {
    if (!deadline_) {
        deadline_ = now + plan_.budget.value_or(default_budget(now));
    }
    // One row's trials move the other rows' intervals a little. So all are judged again after each pass, and
    // before giving up: the run must not end on a verdict that its own file does not bear out.
    if (extra_rounds_++ % rows_.size() == 0 || !most_urgent_row(now)) {
        pooled_ = pooled_noise_of(file_, 0);
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            rows_[row].urgency = urgency_of(row);
        }
    }
    return most_urgent_row(now);
}

std::optional<std::size_t> Schedule::most_urgent_row(double now) const {
    std::optional<std::size_t> found;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const bool fits = now + rows_[row].seconds.value_or(0) < *deadline_;
        if (fits && rows_[row].urgency > (found ? rows_[*found].urgency : 0)) {
            found = row;
        }
    }
    return found;
}

double Schedule::urgency_of(std::size_t row) const {
    const std::size_t trials = rounds_of(row);
    double urgency = 0;
    for (const Cell& cell : compare_row(file_, file_.rows[row], {0, plan_.threshold_percent}, pooled_)) {
        const bool is_difference = cell.verdict == Verdict::better || cell.verdict == Verdict::worse;
        // Without any spread, more trials can't narrow the interval.
        const bool is_open = (cell.verdict == Verdict::inconclusive && cell.change->standard_error > 0) ||
                             (is_difference && trials < trials_to_confirm(pooled_.comparisons));
        if (!is_open || trials >= most_trials) {
            continue;
        }
        // A difference needs an interval that leaves out zero, and "same" one that fits inside the threshold.
        const double size = std::abs(cell.change->estimate);
        const double threshold = std::log1p(plan_.threshold_percent / 100);
        const double clearness = (size > threshold ? size : threshold - size) / cell.change->standard_error;
        // The floor keeps an unlucky start from shutting a row out, and the ceiling shares the time among
        // clear ones.
        urgency = std::max(urgency, std::clamp(clearness, 1.0, 6.0) / static_cast<double>(trials));
    }
    return urgency;
}

std::size_t Schedule::rounds_of(std::size_t row) const {
    std::size_t rounds = SIZE_MAX;
    for (const Entry& entry : file_.rows[row].entries) {
        rounds = is_in_the_running(entry) ? std::min(rounds, entry.trials.size()) : rounds;
    }
    return rounds;
}

std::vector<std::size_t> Schedule::columns_in_order(std::size_t row) const {
    const std::size_t round = rounds_of(row);
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < file_.columns.size(); ++column) {
        // A round that an interruption cut short is finished first.
        if (const Entry& entry = file_.rows[row].entries[column];
            is_in_the_running(entry) && entry.trials.size() == round) {
            columns.push_back(column);
        }
    }
    // Every second round mirrors the one before, which cancels steady drift. The pairs rotate, so that each
    // column is first as often as any other.
    if (!columns.empty()) {
        std::rotate(columns.begin(),
                    columns.begin() + static_cast<std::ptrdiff_t>((round / 2 + row) % columns.size()),
                    columns.end());
    }
    if (round % 2 == 1) {
        std::reverse(columns.begin(), columns.end());
    }
    return columns;
}

}  // namespace odc
