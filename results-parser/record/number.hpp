#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace odc {

/// A number as it was written down. It tells nothing finer than its last decimal.
struct Number {
    double value = 0;
    int decimals = 0;

    std::string text() const;
    bool operator==(const Number&) const = default;
};

/// A whole text as a number, in any locale. Nothing for any other text, or past 1e30 or below 1e-30 in size.
std::optional<Number> parse_number(std::string_view text);

/// With a half rounded away from zero, as the charts of the Phoronix Test Suite do.
Number rounded(double value, int decimals);

/// To five significant digits, as a result file stores it.
Number as_stored(double value);

}  // namespace odc
