#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace odc {

/// Half precision, held in a double.
struct Half {
    using Value = double;
    static constexpr double smallest_normal = 0x1p-14;
    static constexpr double epsilon = 0x1p-10;

    /// Adding a large number pushes the bits that a half lacks off the end, in the current rounding mode.
    static double rounded(double value) {
        const auto power =
            std::bit_cast<double>(std::bit_cast<std::uint64_t>(value) & 0x7FF0'0000'0000'0000U);
        const double large = std::copysign(std::max(power, smallest_normal) * 0x1.8p42, value);
        return (value + large) - large;
    }
    // Scaled like this, a float's exponent field holds the half's.
    static std::uint64_t encode(double value) {
        const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(rounded(value) * 0x1p-112));
        return (bits >> 16 & 0x8000U) | (bits >> 13 & 0x7FFFU);
    }
    /// An infinity or a NaN becomes 65,536 or more, which no finite half reaches.
    static double decode(std::uint64_t bits) {
        return std::bit_cast<float>(
                   static_cast<std::uint32_t>((bits & 0x8000U) << 16 | (bits & 0x7FFFU) << 13)) *
               0x1p112;
    }
};

}  // namespace odc
