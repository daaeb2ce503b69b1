// The order and the number of trials.

#include <array>
#include <cmath>

#include "runner/simulation.hpp"

namespace odc::test {
namespace {

using Counts = std::vector<std::size_t>;

Counts trials_in(const ResultFile& file) {
    Counts counts;
    for (const Row& row : file.rows) {
        counts.push_back(row.entries[0].trials.size());
    }
    return counts;
}

TEST_CASE("Drift falls on all columns alike and each is first as often") {
    for (std::size_t columns = 2; columns <= 5; ++columns) {
        std::vector<std::size_t> places(columns);
        std::vector<int> firsts(columns);
        std::size_t place = 0;
        simulate(1, columns, {.trials = 2 * columns, .budget = 0},
                 [&](std::size_t, std::size_t column, double) {
                     firsts[column] += place % columns == 0 ? 1 : 0;
                     places[column] += place++;
                     return 1.0;
                 });
        CHECK(places == std::vector(columns, places[0]));
        CHECK(firsts == std::vector(columns, 2));
    }
}

TEST_CASE("Trials go on only while a verdict is open and within reach, and there is time") {
    const auto trials_of = [](std::size_t columns, const TrialPlan& plan) {
        // The rows: the same; twice as fast; the same under some noise; far too noisy to tell.
        std::array<std::size_t, 4> calls{};
        return trials_in(simulate(4, columns, plan, [&](std::size_t row, std::size_t column, double) {
            const double wobble =
                std::array{1, 0, 0, 1, -1, -1}.at(calls.at(row)++ % 6) * (column == 0 ? 1 : -1);
            return std::array{100 + wobble / 100, 100.0 * static_cast<double>(1 + column) + wobble / 10,
                              100 + 1.5 * wobble, 100 + 12 * wobble}
                .at(row);
        }));
    };
    CHECK(trials_of(1, {}) == Counts{3, 3, 3, 3});
    CHECK(trials_of(2, {.budget = 0}) == Counts{3, 3, 3, 3});
    CHECK(trials_of(2, {.budget = 2.5 * trial_seconds}) == Counts{3, Schedule::trials_to_confirm, 3, 3});
    const Counts with_time = trials_of(2, {.budget = 1000});
    CHECK(with_time[0] == 3);
    CHECK(with_time[1] == Schedule::trials_to_confirm);
    CHECK(with_time[2] > Schedule::trials_to_confirm);
    CHECK(with_time[3] < 6);
}

TEST_CASE("Further trials go by the baseline that the verdicts will use") {
    // The first column is far from both others, which are close to each other.
    const auto trials_against = [](std::size_t baseline) {
        return trials_in(
            simulate(1, 3, {.criteria = {baseline}}, [](std::size_t, std::size_t column, double now) {
                return column == 0 ? 50 : 100 + 3 * std::sin(now * now * 100);
            }))[0];
    };
    CHECK(trials_against(0) == Schedule::trials_to_confirm);
    CHECK(trials_against(1) > Schedule::trials_to_confirm);
}

TEST_CASE("A shape is skipped only if it has been far behind in every trial of every column") {
    Row row = row_of("fp32", {{}, {}});
    CHECK(hopeless_shapes(row).empty());
    add_trial(row.entries[0],
              {100, {}, "a", {{"a", 100}, {"b", 95}, {"c", 50}, {"d", 50}, {"e", 50}, {"dropped"}}});
    add_trial(row.entries[0], {100, {}, "a", {{"a", 100}, {"b", 50}, {"c", 99}, {"d", 50}, {"e", 50}}});
    add_trial(row.entries[1], {10, {}, "d", {{"a", 5}, {"d", 10}, {"e", 5}}});
    CHECK(hopeless_shapes(row) == std::vector<std::string>{"e"});
}

}  // namespace
}  // namespace odc::test
