// The order of trials, and whole runs simulated from a seed. `runner-tests "[figures]"` prints the table in
// docs/statistics.md.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <random>

#include "results/support.hpp"
#include "runner/schedule.hpp"

namespace odc::test {
namespace {

/// One trial takes a second. `trial` gives its value from the row, the column and the time.
using Trial = std::function<double(std::size_t, std::size_t, double)>;

ResultFile simulate(std::size_t rows, std::size_t columns, const TrialPlan& plan, const Trial& trial) {
    ResultFile file{.columns = std::vector<Column>(columns, {.details = {{detail_key::run, "1"}}})};
    for (const Metric& metric : metrics().first(rows)) {
        file.rows.push_back(empty_row(descriptor_of(metric), columns));
    }
    Schedule schedule(file, plan);
    double now = 0;
    while (const std::optional<Round> round = schedule.next(now)) {
        for (const std::size_t column : round->columns) {
            add_trial(file.rows[round->row].entries[column], {trial(round->row, column, now++)});
        }
    }
    return file;
}

/// Scatter with a standard deviation of 2%, in several shapes, some on top of a machine whose speed wanders.
class Noise {
public:
    static constexpr std::array kinds{"normal",     "skewed",       "outliers",
                                      "two levels", "steady drift", "wandering load"};

    Noise(std::string_view kind, unsigned seed) : kind_(kind), random_(seed) {}

    double factor(double now) {
        const double normal = std::normal_distribution()(random_);
        const double skewed = 1 - std::exponential_distribution()(random_);
        if (kind_ == "normal") {
            return 1 + 0.02 * normal;
        }
        if (kind_ == "outliers") {  // one trial in twenty is 8% slow, on average
            return (1 + 0.01 * normal) * (random_() % 20 == 0 ? 0.92 + 0.02 * skewed : 1);
        }
        if (kind_ == "two levels") {
            return (1 + 0.002 * normal) * (random_() % 2 == 0 ? 0.98 : 1.02);
        }
        if (kind_ == "steady drift") {  // 15% over the eight minutes of a whole run
            load_ = -0.0003 * now;
        } else if (kind_ == "wandering load") {  // 5% either way, within a minute or two
            load_ = 0.99 * load_ + 0.007 * normal;
        }
        return (1 + 0.02 * skewed) * std::exp(load_);
    }

private:
    std::string_view kind_;
    std::mt19937 random_;
    double load_ = 0;
};

/// The percentage of runs in which `counts` holds for the verdicts that `odc compare` gives afterwards.
double percent_of_runs(std::string_view kind, unsigned runs, std::size_t rows, const TrialPlan& plan,
                       double slowdown, const std::function<bool(const Comparison&)>& counts) {
    unsigned count = 0;
    for (unsigned seed = 0; seed < runs; ++seed) {
        Noise noise(kind, seed);
        const ResultFile file = simulate(rows, 2, plan, [&](std::size_t row, std::size_t column, double now) {
            return 100 * noise.factor(now) * (row == 0 && column == 1 ? 1 - slowdown : 1);
        });
        count += counts(compare(file, {})) ? 1U : 0U;
    }
    return 100.0 * count / runs;
}

double false_alarms(std::string_view kind, unsigned runs, std::size_t rows, const TrialPlan& plan = {}) {
    return percent_of_runs(kind, runs, rows, plan, 0, [](const Comparison& comparison) {
        return std::any_of(comparison.rows.begin(), comparison.rows.end(), [](const ComparedRow& row) {
            return row.cells[1].verdict == Verdict::better || row.cells[1].verdict == Verdict::worse;
        });
    });
}

double slowdowns_caught(std::string_view kind, unsigned runs, std::size_t rows, const TrialPlan& plan = {}) {
    return percent_of_runs(kind, runs, rows, plan, 0.1, [](const Comparison& comparison) {
        return comparison.rows[0].cells[1].verdict == Verdict::worse;
    });
}

TEST_CASE("Identical drivers raise a false alarm in at most 5 runs of 100") {
    for (const char* kind : Noise::kinds) {
        INFO(kind);
        CHECK(false_alarms(kind, 100, 40) <= 5);
        CHECK(false_alarms(kind, 200, 1) <= 5);
        CHECK(false_alarms(kind, 100, 40, {.budget = 0}) <= 5);
    }
}

TEST_CASE("A 10% slowdown in one row is caught in at least 90 runs of 100") {
    for (const char* kind : Noise::kinds) {
        INFO(kind);
        CHECK(slowdowns_caught(kind, 100, 40) >= 90);
    }
}

TEST_CASE("Rates of false alarms and of slowdowns caught", "[.][figures]") {
    constexpr unsigned runs = 1000;
    for (const char* kind : Noise::kinds) {
        const double whole_suite = false_alarms(kind, runs, 40);
        const TrialPlan three{.budget = 0};
        std::printf("| %s | %.1f%% | %.1f%% | %.1f%% | %.1f%% | %.1f%% | %.1f%% |\n", kind, whole_suite,
                    false_alarms(kind, runs, 1), false_alarms(kind, runs, 40, three),
                    slowdowns_caught(kind, runs, 40), slowdowns_caught(kind, runs, 40, three),
                    slowdowns_caught(kind, runs, 40, {.trials = 8, .budget = 0}));
        CHECK(whole_suite <= 5);
    }
}

TEST_CASE("With time to spare a run leaves no verdict open that more trials could settle") {
    for (unsigned seed = 0; seed < 20; ++seed) {
        Noise noise("outliers", seed);
        const ResultFile file =
            simulate(12, 2, {.budget = 1e6}, [&](std::size_t row, std::size_t, double now) {
                return 100 * std::pow(noise.factor(now), static_cast<double>(row + 1) / 10);
            });
        for (const ComparedRow& row : compare(file, {}).rows) {
            const Cell& cell = row.cells[1];
            CHECK((cell.verdict != Verdict::inconclusive ||
                   cell.sample.trials.size() == Schedule::most_trials));
        }
    }
}

TEST_CASE("Drift falls on all columns alike and each is first as often") {
    for (std::size_t columns = 2; columns <= 5; ++columns) {
        std::vector<double> times(columns);
        std::vector<int> firsts(columns);
        simulate(1, columns, {.trials = 2 * columns, .budget = 0},
                 [&](std::size_t, std::size_t column, double now) {
                     times[column] += now;
                     firsts[column] += static_cast<std::size_t>(now) % columns == 0 ? 1 : 0;
                     return 1.0;
                 });
        CHECK(times == std::vector(columns, times[0]));
        CHECK(firsts == std::vector(columns, 2));
    }
}

TEST_CASE("Trials go on only while a verdict is open and there is time") {
    const auto trials_of = [](std::size_t columns, const TrialPlan& plan) {
        // The rows: the same; twice as fast; too noisy to tell; the same without any spread.
        const ResultFile file =
            simulate(4, columns, plan, [](std::size_t row, std::size_t column, double now) {
                const double wobble = std::sin(now * now);
                const auto step = static_cast<double>(column);
                return std::array{100 + wobble / 100, 100 + 100 * step + wobble, 100 + 30 * wobble, 1.0}.at(
                    row);
            });
        std::vector<std::size_t> counts;
        for (const Row& row : file.rows) {
            counts.push_back(row.entries[0].trials.size());
        }
        return counts;
    };
    using Counts = std::vector<std::size_t>;
    CHECK(trials_of(1, {}) == Counts{3, 3, 3, 3});
    CHECK(trials_of(2, {.budget = 0}) == Counts{3, 3, 3, 3});
    CHECK(trials_of(2, {.budget = 11}) == Counts{3, trials_to_confirm(4), 7, 3});
    CHECK(trials_of(2, {.budget = 1000}) == Counts{3, trials_to_confirm(4), Schedule::most_trials, 3});
}

}  // namespace
}  // namespace odc::test
