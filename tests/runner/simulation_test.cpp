// The promises of docs/statistics.md, on whole runs simulated from a seed. `runner-tests "[figures]"` prints
// that page's tables.

#include "runner/simulation.hpp"

#include <array>
#include <cmath>
#include <cstdio>
#include <random>

#include "results-parser/render/gate_message.hpp"

namespace odc::test {
namespace {

/// Scatter with a standard deviation of 2%, in several shapes, some on top of a machine whose speed wanders.
/// In the last two kinds, the rows differ in their noise.
class Noise {
public:
    static constexpr std::array kinds{"normal",       "skewed",         "outliers",      "two levels",
                                      "steady drift", "wandering load", "a hundredfold", "a few noisy rows"};

    Noise(std::string_view kind, unsigned seed) : kind_(kind), random_(seed) {}

    double factor(std::size_t row, double now) {
        const double normal = std::normal_distribution()(random_);
        const double skewed = 1 - std::exponential_distribution()(random_);
        if (kind_ == "normal") {
            return 1 + 0.02 * normal;
        }
        if (kind_ == "a hundredfold") {  // from 10% in the first row to 0.1% in the fortieth
            return std::exp(0.1 * std::pow(0.01, static_cast<double>(row) / 39) * normal);
        }
        if (kind_ == "a few noisy rows") {
            return std::exp((row % 8 == 0 ? 0.1 : 0.001) * normal);
        }
        if (kind_ == "outliers") {  // one trial in twenty is 8% slow, on average
            return (1 + 0.01 * normal) * (random_() % 20 == 0 ? 0.92 + 0.02 * skewed : 1);
        }
        if (kind_ == "two levels") {
            return (1 + 0.002 * normal) * (random_() % 2 == 0 ? 0.98 : 1.02);
        }
        if (kind_ == "steady drift") {  // 15% over the four minutes of a whole run
            load_ = -0.0006 * now;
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

constexpr TrialPlan by_default;

constexpr TrialPlan fixed(std::size_t trials) {
    return {.trials = trials, .budget = 0};
}

struct Runs {
    std::string_view kind;
    unsigned count;
    TrialPlan plan;
    std::size_t rows = 40;

    /// The percentage of runs in which `holds` for what `odc compare` gives afterwards.
    double percent_with(double slowdown, const std::function<bool(const Comparison&)>& holds) const {
        unsigned hits = 0;
        for (unsigned seed = 0; seed < count; ++seed) {
            Noise noise(kind, seed);
            const ResultFile file =
                simulate(rows, 2, plan, [&](std::size_t row, std::size_t column, double now) {
                    return 100 * noise.factor(row, now) * (row == 0 && column == 1 ? 1 - slowdown : 1);
                });
            hits += holds(compare(file, {})) ? 1U : 0U;
        }
        return 100.0 * hits / count;
    }

    double false_alarms() const {
        return percent_with(0, [](const Comparison& comparison) {
            return std::ranges::any_of(comparison.rows, [](const ComparedRow& row) {
                return row.cells[1].verdict() == Verdict::better || row.cells[1].verdict() == Verdict::worse;
            });
        });
    }

    double called(Verdict verdict, double slowdown) const {
        return percent_with(slowdown, [=](const Comparison& comparison) {
            return comparison.rows[0].cells[1].verdict() == verdict;
        });
    }

    double passed(double slowdown) const {
        return percent_with(slowdown, [](const Comparison& comparison) {
            return failure_from([&] { require_no_regression(comparison); }).code() == Exit::done;
        });
    }
};

constexpr std::span even_kinds = std::span(Noise::kinds).first<6>();

TEST_CASE("Identical drivers raise a false alarm in at most 5 runs of 100") {
    const TrialPlan plan = GENERATE(fixed(2), fixed(3), fixed(8), by_default);
    for (const char* kind : Noise::kinds) {
        INFO(kind << ", " << plan.trials << " trials");
        CHECK(Runs{kind, 400, plan}.false_alarms() <= 5);
        CHECK(Runs{kind, 1000, plan, 1}.false_alarms() <= 5);
    }
}

TEST_CASE("A 4% slowdown is called the same in at most 5 runs of 100") {
    const TrialPlan plan = GENERATE(fixed(2), fixed(3), fixed(8), by_default);
    for (const char* kind : Noise::kinds) {
        INFO(kind << ", " << plan.trials << " trials");
        CHECK(Runs{kind, 100, plan}.called(Verdict::same, 0.04) <= 5);
        CHECK(Runs{kind, 400, plan, 1}.called(Verdict::same, 0.04) <= 5);
    }
}

TEST_CASE("Under 2% noise a 10% slowdown in one row is caught, and one of 30% never passes the gate") {
    CHECK(Runs{"normal", 200, fixed(3)}.called(Verdict::worse, 0.1) >= 80);
    for (const char* kind : even_kinds) {
        INFO(kind);
        CHECK(Runs{kind, 100, by_default}.called(Verdict::worse, 0.1) >= 90);
        CHECK(Runs{kind, 200, fixed(3)}.passed(0.3) == 0);
    }
}

TEST_CASE("Rates of false alarms and of slowdowns caught", "[.][figures]") {
    constexpr unsigned runs = 2000;
    for (const char* kind : Noise::kinds) {
        std::vector<double> figures;
        double most_alone = 0;
        double most_same = 0;
        for (const TrialPlan& plan : {fixed(2), fixed(3), fixed(8), by_default}) {
            figures.push_back(Runs{kind, runs, plan}.false_alarms());
            most_alone = std::max(most_alone, Runs{kind, runs, plan, 1}.false_alarms());
            most_same = std::max({most_same, Runs{kind, runs, plan}.called(Verdict::same, 0.04),
                                  Runs{kind, runs, plan, 1}.called(Verdict::same, 0.04)});
        }
        figures.insert(figures.end(), {most_alone, most_same});
        CHECK(std::ranges::max(figures) <= 5);
        for (const TrialPlan& plan : {fixed(3), fixed(8), by_default}) {
            figures.push_back(Runs{kind, runs, plan}.called(Verdict::worse, 0.1));
        }
        figures.push_back(Runs{kind, runs, fixed(3)}.passed(0.3));
        std::string line = formatted("| {} |", kind);
        for (const double figure : figures) {
            line += formatted(" {:.1f}% |", figure);
        }
        std::puts(line.c_str());
    }
}

}  // namespace
}  // namespace odc::test
