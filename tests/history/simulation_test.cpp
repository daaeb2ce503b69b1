// Simulated years: 40 rows of 365 builds, each the mean of 3 trials, with 1% of noise between trials and 1%
// between nights. One night in 50 is 10% slower. ODC_SIMULATED_YEARS gives more than the 60 here.

#include <cmath>
#include <random>

#include "catch.hpp"
#include "core/system_files.hpp"
#include "results-parser/statistics/levels.hpp"

namespace odc::test {
namespace {

constexpr std::size_t rows = 40;
constexpr std::size_t nights = 365;
const double threshold = std::log(1.02);

std::vector<double> year(std::mt19937& random, std::size_t step_at = nights, double factor = 1) {
    std::normal_distribution<double> noise(0, 0.01);
    std::vector<double> series;
    for (std::size_t night = 0; night < nights; ++night) {
        const double level =
            (night >= step_at ? factor : 1) * (1 + noise(random)) * (random() % 50 == 0 ? 0.9 : 1);
        series.push_back(std::log(level * (1 + (noise(random) + noise(random) + noise(random)) / 3)));
    }
    return series;
}

int years() {
    return std::stoi(environment("ODC_SIMULATED_YEARS", "60"));
}

TEST_CASE("At least 95% of 5% steps are found within two builds") {
    std::mt19937 random(1);
    const int count = 20 * years();
    int found = 0;
    for (int index = 0; index < count; ++index) {
        const std::size_t place = 1 + random() % (nights - 1);
        const std::vector<Level> levels =
            levels_of(year(random, place, index % 2 == 0 ? 0.95 : 1.05), rows, threshold);
        found += std::any_of(
                     levels.begin() + 1, levels.end(),
                     [&](const Level& level) { return level.first + 2 >= place && level.first <= place + 2; })
                     ? 1
                     : 0;
    }
    WARN("found " << 100.0 * found / count << "% of " << count);
    CHECK(found >= 0.95 * count);
}

TEST_CASE("At most 5% of years without a step report one") {
    std::mt19937 random(2);
    int false_years = 0;
    int failed_nights = 0;
    for (int index = 0; index < years(); ++index) {
        bool has_step = false;
        bool fails_gate = false;
        for (std::size_t row = 0; row < rows; ++row) {
            const std::vector<double> series = year(random);
            has_step |= levels_of(series, rows, threshold).size() > 1;
            fails_gate |= judge_latest(series, rows, threshold).latest == Latest::worse;
        }
        false_years += has_step ? 1 : 0;
        failed_nights += fails_gate ? 1 : 0;
    }
    WARN(false_years << " of " << years() << " years have a false step, and " << failed_nights
                     << " end on a false regression");
    CHECK(false_years <= 0.05 * years());
    CHECK(failed_nights <= 0.1 * years());
}

}  // namespace
}  // namespace odc::test
