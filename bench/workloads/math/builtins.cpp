#include "workloads/math/builtins.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numbers>

#include "workloads/common/noise.hpp"

namespace odc {
namespace {

using std::numbers::pi;

bool is_ordinary(std::size_t index) {
    return index % 2 == 0;
}

/// Which of two kinds of hard operands an index gets.
bool is_wide(std::size_t index) {
    return index % 4 == 1;
}

double sign_of(std::size_t index) {
    return index % 8 < 4 ? 1 : -1;
}

/// In [-1, 1), unrelated to the index's share.
double other(std::size_t index) {
    return 2 * uniform(~index) - 1;
}

/// From 2^-exponent to 2^exponent, for `place` from -1 to 1.
double magnitude(double place, double exponent) {
    return std::exp2(place * exponent);
}

Operands one_turn(std::size_t /*index*/, double share) {
    return {std::clamp(pi * (2 * share - 1), -3.1415925, 3.1415925)};
}

/// Magnitudes from 2^-20 to 2^13, and places beside the zeros, where a careless range reduction shows.
template <int QuarterTurnsToZero>
Operands angles(std::size_t index, double share) {
    if (is_ordinary(index)) {
        return one_turn(index, share);
    }
    if (is_wide(index)) {
        return {sign_of(index) * std::exp2(33 * share - 20)};
    }
    return {sign_of(index) * pi * (std::ceil(2048 * share) - QuarterTurnsToZero / 2.0) *
            (1 + 4 * FLT_EPSILON * other(index))};
}

/// Any signs, and for hard ones any ratio up to 2^80.
Operands pairs(std::size_t index, double share) {
    const double exponent = is_ordinary(index) ? 2 : 40;
    return {sign_of(index) * magnitude(2 * share - 1, exponent),
            sign_of(index / 8) * magnitude(other(index), exponent)};
}

/// A hard addend cancels all of the product but its rounding error.
Operands products(std::size_t index, double share) {
    const auto x = static_cast<float>(sign_of(index) * magnitude(2 * share - 1, 20));
    const auto y = static_cast<float>(magnitude(other(index), 20));
    const double product = x * y;
    return {x, y, is_ordinary(index) ? product * 4 * other(index + 1) : -product};
}

/// Any magnitude, and places beside 1.
Operands positives(std::size_t index, double share) {
    const double hard = is_wide(index) ? 120 : 1e-3;
    return {magnitude(2 * share - 1, is_ordinary(index) ? 4 : hard)};
}

Operands exponents(std::size_t index, double share) {
    const double hard = is_wide(index) ? 87 : 1e-3;
    return {(2 * share - 1) * (is_ordinary(index) ? 4 : hard)};
}

/// Negative bases with whole exponents, and bases beside 1 with exponents so large that the logarithm's last
/// bits count.
Operands powers(std::size_t index, double share) {
    if (is_ordinary(index)) {
        return {magnitude(2 * share - 1, 4), 4 * other(index)};
    }
    if (is_wide(index)) {
        return {-magnitude(2 * share - 1, 4), std::round(25 * other(index))};
    }
    const double logarithm = sign_of(index) * (0.001 + share);
    return {std::exp2(logarithm), 100 * other(index) / logarithm};
}

using enum Walk::Kind;
/// It stays within [-pi, pi], and its values do not cancel.
constexpr Walk around_zero{.kind = summed, .first = -1.6, .length = 3.7, .chains = 1};

// clang-format off
constexpr std::array table{
    Builtin{.name = "sin", .call = "sin(x)", .exact = [](const Operands& in) { return std::sin(in[0]); },
            .ulp = 4, .embedded_ulp = 4, .operands = angles<0>, .walk = around_zero},
    Builtin{.name = "native_sin", .call = "native_sin(x)", .exact = [](const Operands& in) { return std::sin(in[0]); },
            .ulp = 0, .embedded_ulp = 0, .operands = one_turn, .walk = around_zero},
    Builtin{.name = "cos", .call = "cos(x)", .exact = [](const Operands& in) { return std::cos(in[0]); },
            .ulp = 4, .embedded_ulp = 4, .operands = angles<1>, .walk = {.kind = fed_back, .first = -1.4, .length = 2.5}},
    Builtin{.name = "fma", .call = "fma(x, y, z)", .exact = [](const Operands& in) { return in[0] * in[1] + in[2]; },
            .ulp = 0.5, .embedded_ulp = 1, .operands = products, .walk = {.kind = fused, .first = 0.5, .length = 0.3}},
    Builtin{.name = "divide", .call = "(x / y)", .exact = [](const Operands& in) { return in[0] / in[1]; },
            .ulp = 2.5, .embedded_ulp = 3, .operands = pairs, .walk = {.kind = dividing, .first = 1, .length = 2, .chains = 32}},
    Builtin{.name = "sqrt", .call = "sqrt(x)", .exact = [](const Operands& in) { return std::sqrt(in[0]); },
            .ulp = 3, .embedded_ulp = 4, .operands = positives, .walk = {.kind = fed_back, .first = 0.5, .length = 2}},
    Builtin{.name = "exp", .call = "exp(x)", .exact = [](const Operands& in) { return std::exp(in[0]); },
            .ulp = 3, .embedded_ulp = 4, .operands = exponents, .walk = {.kind = fed_back, .first = -3, .length = 6},
            .nested_walk = Walk{.kind = nested, .first = -1, .length = 4, .chains = 4}},
    Builtin{.name = "log", .call = "log(x)", .exact = [](const Operands& in) { return std::log(in[0]); },
            .ulp = 3, .embedded_ulp = 4, .operands = positives, .walk = {.kind = fed_back, .first = 2, .length = 3}},
    Builtin{.name = "pow", .call = "pow(x, y)", .exact = [](const Operands& in) { return std::pow(in[0], in[1]); },
            .ulp = 16, .embedded_ulp = 16, .operands = powers, .walk = {.kind = fed_back, .first = 0.25, .length = 0.5, .chains = 8}},
    Builtin{.name = "atan2", .call = "atan2(x, y)", .exact = [](const Operands& in) { return std::atan2(in[0], in[1]); },
            .ulp = 6, .embedded_ulp = 6, .operands = pairs, .walk = {.kind = fed_back, .first = 0.5, .length = 2}},
};
// clang-format on

}  // namespace

const Builtin& builtin_named(std::string_view name) {
    return *std::ranges::find(table, name, &Builtin::name);
}

}  // namespace odc
