#include "results-parser/record/number.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "results-parser/record/text.hpp"

namespace odc {
namespace {

/// 2 for "1.25", and 6 for "1.5E-5".
int decimals_of(std::string_view number) {
    const std::size_t exponent_at = std::min({number.find('e'), number.find('E'), number.size()});
    const std::size_t point_at = number.find('.');
    const long written = point_at < exponent_at ? static_cast<long>(exponent_at - point_at - 1) : 0;
    int exponent = 0;
    if (exponent_at < number.size()) {
        std::from_chars(&number[exponent_at] + 1, number.data() + number.size(), exponent);
    }
    return static_cast<int>(std::clamp(written - exponent, 0L, 30L));
}

}  // namespace

std::string Number::text() const {
    std::array<char, 400> digits{};
    return {digits.data(),
            std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed, decimals).ptr};
}

std::optional<Number> parse_number(std::string_view text) {
    double value = 0;
    const std::from_chars_result parsed = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool is_in_range = value == 0 || (std::abs(value) >= 1e-30 && std::abs(value) <= 1e30);
    if (parsed.ec != std::errc() || parsed.ptr != text.data() + text.size() || !is_in_range) {
        return std::nullopt;
    }
    return Number{value, decimals_of(text)};
}

Number rounded(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    // PHP rounds a half up even where its binary value falls just short, as 1.005 does.
    constexpr double nudge = 1 + 2e-15;
    return {std::round(value * scale * nudge) / scale, decimals};
}

Number as_stored(double value) {
    return parse_number(decimal(value, 5)).value_or(Number());
}

}  // namespace odc
