#include "results-parser/statistics/moderation.hpp"

#include <algorithm>
#include <boost/math/special_functions/digamma.hpp>
#include <boost/math/special_functions/trigamma.hpp>
#include <boost/math/tools/roots.hpp>
#include <cmath>
#include <vector>

#include "results-parser/record/measurement.hpp"

namespace odc {
namespace {

/// The mean and the variance of the logarithm of an estimated variance over the true one.
double bias_of_log(double degrees) {
    return boost::math::digamma(degrees / 2) - std::log(degrees / 2);
}

double variance_of_log(double degrees) {
    return boost::math::trigamma(degrees / 2);
}

}  // namespace

Variance prior_of(std::span<const Variance> rows) {
    if (rows.size() < 3) {
        return {};
    }
    const auto count = static_cast<double>(rows.size());
    std::vector<double> logs;
    double by_chance = 0;
    for (const Variance& row : rows) {
        logs.push_back(std::log(row.value) - bias_of_log(row.degrees_of_freedom));
        by_chance += variance_of_log(row.degrees_of_freedom) / count;
    }
    const double excess = std::pow(spread_of(logs).deviation, 2) - by_chance;
    const auto mismatch = [&](double degrees) { return variance_of_log(degrees) - excess; };
    // The prior is an estimate too, and must not count for more than its rows are worth.
    double degrees = (count - 1) / 2;
    if (mismatch(degrees) < 0) {
        constexpr double fewest = 1e-3;
        const boost::math::tools::eps_tolerance<double> to_ten_bits(10);
        degrees = boost::math::tools::bisect(mismatch, fewest, degrees, to_ten_bits).first;
    }
    return {std::exp(mean_of(logs) + bias_of_log(degrees)), degrees};
}

double moderated(const Variance& own, const Variance& prior) {
    const double weight = prior.degrees_of_freedom / (prior.degrees_of_freedom + own.degrees_of_freedom);
    return std::max(own.value, std::lerp(own.value, prior.value, weight));
}

}  // namespace odc
