#include "replay/elements.hpp"

#include <array>
#include <bit>
#include <cerrno>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "results-parser/record/text.hpp"
#include "workloads/common/half.hpp"

namespace odc::replay {
namespace {

using enum ElementType::Kind;

/// The share of a buffer's usual magnitude by which two sound drivers' floats may differ.
constexpr long double other_rounding = 1e-3L;

std::uint64_t float_bits(double value, std::size_t bytes) {
    if (bytes == 2) {
        constexpr double overflows = 65520;
        const std::uint64_t infinity = std::signbit(value) ? 0xFC00 : 0x7C00;
        return std::isnan(value) ? 0x7E00 : (std::abs(value) >= overflows ? infinity : Half::encode(value));
    }
    return bytes == 4 ? std::bit_cast<std::uint32_t>(static_cast<float>(value))
                      : std::bit_cast<std::uint64_t>(value);
}

std::uint64_t bits_at(std::string_view bytes, std::size_t index, std::size_t size) {
    std::uint64_t bits = 0;
    bytes.copy(reinterpret_cast<char*>(&bits), size, index * size);
    return bits;
}

/// A word of an unknown type is taken for a float.
long double value_of(std::uint64_t bits, const ElementType& type) {
    const std::size_t unused_bits = 64 - 8 * type.scalar_bytes;
    if (type.kind == unsigned_integer) {
        return static_cast<long double>(bits);
    }
    if (type.kind == signed_integer) {
        return static_cast<long double>(static_cast<std::int64_t>(bits << unused_bits) >> unused_bits);
    }
    if (type.scalar_bytes == 2) {
        const bool is_finite = (bits & 0x7C00U) != 0x7C00U;
        return is_finite ? Half::decode(bits) : ((bits & 0x3FFU) != 0 ? NAN : Half::decode(bits) * INFINITY);
    }
    return type.scalar_bytes == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                                  : std::bit_cast<double>(bits);
}

long double ulp_at(long double value, std::size_t bytes) {
    const auto [mantissa_bits, least_exponent] =
        bytes == 2 ? std::pair(10, -14) : (bytes == 4 ? std::pair(23, -126) : std::pair(52, -1022));
    return std::ldexp(1.0L, std::max(std::ilogb(value), least_exponent) - mantissa_bits);
}

/// The geometric mean, which a few huge values do not swing.
long double usual_magnitude(std::string_view bytes, const ElementType& type) {
    double exponents = 0;
    double count = 0;
    for (std::size_t index = 0; index < bytes.size() / type.scalar_bytes; ++index) {
        if (const auto value = static_cast<double>(value_of(bits_at(bytes, index, type.scalar_bytes), type));
            std::isnormal(value)) {
            exponents += std::ilogb(value);
            ++count;
        }
    }
    return count > 0 ? std::exp2(exponents / count) : 0;
}

bool agree(long double found, long double expected, const ElementType& type, const Tolerance& tolerance,
           long double usual) {
    const bool is_loose = tolerance.kind == Tolerance::Kind::other_driver;
    if (!std::isfinite(found) || !std::isfinite(expected)) {
        // Some of piglit's tests say nan where an infinity is right, since its tester takes any value for
        // nan.
        return is_loose || std::isnan(expected) ? std::isfinite(found) == std::isfinite(expected)
                                                : found == expected;
    }
    const long double gap = std::abs(found - expected);
    if (!is_loose) {
        return gap <= tolerance.amount *
                          (tolerance.kind == Tolerance::Kind::ulp ? ulp_at(expected, type.scalar_bytes) : 1);
    }
    if (type.kind == unknown) {
        // Most integers look like floats that no program would use.
        return std::abs(expected) > 1e-20L && std::abs(expected) < 1e20L &&
               gap <= other_rounding * std::abs(expected);
    }
    return type.kind == floating &&
           gap <= other_rounding * (type.scalar_bytes == 2 ? 10 : 1) * std::max(std::abs(expected), usual);
}

}  // namespace

std::optional<ElementType> type_named(std::string_view name) {
    static constexpr std::array<std::pair<std::string_view, ElementType>, 11> scalars{
        {{"char", {signed_integer, 1}},
         {"uchar", {unsigned_integer, 1}},
         {"short", {signed_integer, 2}},
         {"ushort", {unsigned_integer, 2}},
         {"int", {signed_integer, 4}},
         {"uint", {unsigned_integer, 4}},
         {"long", {signed_integer, 8}},
         {"ulong", {unsigned_integer, 8}},
         {"half", {floating, 2}},
         {"float", {floating, 4}},
         {"double", {floating, 8}}}};
    for (const auto& [scalar, type] : scalars) {
        for (const std::size_t lanes : {1U, 2U, 3U, 4U, 8U, 16U}) {
            if (name.starts_with(scalar) &&
                name.substr(scalar.size()) == (lanes == 1 ? "" : std::to_string(lanes))) {
                return ElementType{type.kind, type.scalar_bytes, lanes};
            }
        }
    }
    return std::nullopt;
}

std::optional<std::string> encoded(const ElementType& type, const std::string& word) {
    char* end = nullptr;
    std::uint64_t bits = 0;
    bool fits = true;
    if (type.kind == floating) {
        bits = float_bits(std::strtod(word.c_str(), &end), type.scalar_bytes);
    } else {
        errno = 0;
        bits = std::strtoull(word.c_str(), &end, 0);
        // As in C, a type takes its bits written with either sign.
        const std::uint64_t magnitude = word.starts_with('-') ? -bits : bits;
        fits = errno == 0 && static_cast<std::size_t>(std::bit_width(magnitude)) <= 8 * type.scalar_bytes;
    }
    if (word.empty() || end != word.data() + word.size() || !fits) {
        return std::nullopt;
    }
    return std::string(reinterpret_cast<const char*>(&bits), type.scalar_bytes);
}

std::optional<std::string> first_difference(std::string_view found, std::string_view expected,
                                            const ElementType& type, const Tolerance& tolerance) {
    if (found == expected) {
        return std::nullopt;
    }
    const std::size_t size = type.scalar_bytes;
    const bool needs_usual = tolerance.kind == Tolerance::Kind::other_driver && type.kind == floating;
    const long double usual = needs_usual ? usual_magnitude(expected, type) : 0;
    for (std::size_t index = 0; index * size < expected.size(); ++index) {
        const std::uint64_t found_bits = bits_at(found, index, size);
        const std::uint64_t expected_bits = bits_at(expected, index, size);
        const long double value = value_of(found_bits, type);
        const long double right = value_of(expected_bits, type);
        if (found_bits == expected_bits || index % type.stride() >= type.lanes ||
            agree(value, right, type, tolerance, usual)) {
            continue;
        }
        const std::size_t place = index / type.stride() * type.lanes + index % type.stride();
        const int digits = type.kind != floating ? 20 : (size == 8 ? 17 : 9);
        return type.kind == unknown
                   ? formatted("word {} is {:#x}, not {:#x}", place, found_bits, expected_bits)
                   : formatted("value {0} is {1:.{3}g}, not {2:.{3}g}", place, value, right, digits);
    }
    return std::nullopt;
}

}  // namespace odc::replay
