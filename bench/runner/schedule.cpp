#include "runner/schedule.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "results-parser/statistics/gate.hpp"

namespace odc {
namespace {

bool is_in_the_running(const Entry& entry) {
    return entry.outcome == Outcome::absent || entry.outcome == Outcome::measured;
}

/// How many trials the change needs for a verdict, if the truth is a standard error to the easy side of it.
double trials_needed(const Change& change, double trials, double threshold_percent) {
    constexpr double errors_for_same = 2.5;
    constexpr double errors_for_difference = 4;
    const double threshold = std::log1p(threshold_percent / 100);
    const double error = change.standard_error;
    const double least = std::max(0.0, std::abs(change.estimate) - error);
    const double most = std::abs(change.estimate) + error;
    const double shrinkage =
        std::min(least < threshold ? errors_for_same * error / (threshold - least) : HUGE_VAL,
                 most > threshold ? errors_for_difference * error / most : HUGE_VAL);
    return trials * shrinkage * shrinkage;
}

}  // namespace

std::vector<std::string> hopeless_shapes(const Row& row) {
    const double far_behind = std::log(1.15);
    std::map<std::string, bool> is_contender;
    for (const Entry& entry : row.entries) {
        for (const Trial& trial : entry.trials) {
            for (std::size_t shape = 0; shape < trial.shape_values.size(); ++shape) {
                if (const std::optional<double> value = trial.shape_values[shape]) {
                    const double gap = std::abs(std::log(*value / trial.value.value));
                    is_contender[entry.shapes[shape].name] |= trial.winner == shape || gap < far_behind;
                }
            }
        }
    }
    std::vector<std::string> names;
    for (const auto& [name, is_close] : is_contender) {
        if (!is_close) {
            names.push_back(name);
        }
    }
    return names;
}

Schedule::Schedule(const ResultFile& file, const TrialPlan& plan)
    : file_(file), plan_(plan), rows_(std::min(plan.rows, file.rows.size())) {
    plan_.columns = std::min(plan.columns, file.columns.size());
    if (file.columns.size() < 2) {
        plan_.budget = 0;
    }
}

std::optional<Round> Schedule::next(double now) {
    if (running_) {
        RowState& state = rows_[*running_];
        state.seconds = now - round_start_;
        state.rounds_to_go = deadline_ ? rounds_to_go(*running_) : std::nullopt;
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
    return deadline_ ? std::max(0.0, *deadline_ - now) : budget_after(now + seconds_left(now).value_or(0));
}

double Schedule::budget_after(double first_seconds) const {
    const double whole_run = 2.9 * static_cast<double>(rows_.size() * plan_.columns);
    return plan_.budget.value_or(std::max({whole_run - first_seconds, 30.0, first_seconds / 5}));
}

std::optional<std::size_t> Schedule::next_certain_row() const {
    std::optional<std::size_t> found;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const std::span<const Entry> entries = entries_of(row);
        const auto is_ahead = [&](const Entry& entry) {
            return is_in_the_running(entry) && entry.trials.size() > rounds_of(row);
        };
        if (std::ranges::any_of(entries, is_ahead)) {
            return row;
        }
        if (rounds_of(row) < (found ? rounds_of(*found) : plan_.trials) && !columns_in_order(row).empty()) {
            found = row;
        }
    }
    return found;
}

std::optional<std::size_t> Schedule::next_open_row(double now) {
    if (!peeks()) {
        return std::nullopt;
    }
    if (!deadline_) {
        deadline_ = now + budget_after(now);
    }
    // One row's trials move the other rows' intervals a little. So all are judged again now and then, and
    // before giving up: the run must not end on a verdict that its own file does not bear out.
    if (extra_rounds_++ % rows_.size() == 0 || !cheapest_row(now)) {
        judged_ = compare(file_, plan_.criteria);
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            rows_[row].rounds_to_go = rounds_to_go(row);
        }
    }
    return cheapest_row(now);
}

std::optional<std::size_t> Schedule::cheapest_row(double now) const {
    std::optional<std::size_t> found;
    double least_cost = HUGE_VAL;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const RowState& state = rows_[row];
        const double seconds = state.seconds.value_or(0);
        if (state.rounds_to_go && now + seconds < *deadline_ && *state.rounds_to_go * seconds < least_cost) {
            least_cost = *state.rounds_to_go * seconds;
            found = row;
        }
    }
    return found;
}

/// 0 for what can't wait: what would fail the gate, and might be a false alarm.
std::optional<double> Schedule::rounds_to_go(std::size_t row) const {
    const std::size_t rounds = rounds_of(row);
    const Descriptor& metric = file_.rows[row].metric;
    const std::vector<Cell> cells = compare_again(file_.rows[row], judged_);
    const Cell& baseline = cells[plan_.criteria.baseline];
    // Against a baseline that gets no more trials, ours soon stop narrowing the interval.
    const bool is_fixed = plan_.criteria.baseline >= plan_.columns;
    if (metric.is_error ||
        rounds >= std::min(most_trials, is_fixed ? 3 * baseline.sample.trials.size() : SIZE_MAX)) {
        return std::nullopt;
    }
    const auto trials = static_cast<double>(rounds);
    std::optional<double> fewest;
    for (const Cell& cell : std::span(cells).first(plan_.columns)) {
        const Verdict verdict = cell.verdict();
        const bool is_open = verdict == Verdict::inconclusive;
        if ((is_open && is_suspect(metric, baseline, cell)) ||
            ((verdict == Verdict::better || verdict == Verdict::worse) && rounds < trials_to_confirm)) {
            return 0;
        }
        const double needed =
            is_open ? trials_needed(*cell.change, trials, plan_.criteria.threshold_percent) : HUGE_VAL;
        if (needed <= most_trials) {
            // A row that has long looked almost settled is not.
            fewest = std::min(fewest.value_or(HUGE_VAL), std::max(needed - trials, trials / 2));
        }
    }
    return fewest;
}

std::span<const Entry> Schedule::entries_of(std::size_t row) const {
    return std::span(file_.rows[row].entries).first(plan_.columns);
}

std::size_t Schedule::rounds_of(std::size_t row) const {
    std::size_t rounds = SIZE_MAX;
    for (const Entry& entry : entries_of(row)) {
        rounds = is_in_the_running(entry) ? std::min(rounds, entry.trials.size()) : rounds;
    }
    return rounds;
}

std::vector<std::size_t> Schedule::columns_in_order(std::size_t row) const {
    const std::size_t round = rounds_of(row);
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < plan_.columns; ++column) {
        // A round that an interruption cut short is finished first.
        if (const Entry& entry = file_.rows[row].entries[column];
            is_in_the_running(entry) && entry.trials.size() == round) {
            columns.push_back(column);
        }
    }
    // Every second round mirrors the one before, which cancels steady drift. The pairs rotate, so that each
    // column is first as often as any other.
    if (!columns.empty()) {
        std::ranges::rotate(
            columns, columns.begin() + static_cast<std::ptrdiff_t>((round / 2 + row) % columns.size()));
    }
    if (round % 2 == 1) {
        std::ranges::reverse(columns);
    }
    return columns;
}

}  // namespace odc
