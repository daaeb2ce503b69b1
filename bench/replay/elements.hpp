#pragma once

// The numbers in a kernel's buffers, and when two of them count as the same.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace odc::replay {

/// An OpenCL C scalar or vector.
struct ElementType {
    enum class Kind { unknown, signed_integer, unsigned_integer, floating };

    Kind kind = Kind::unknown;
    std::size_t scalar_bytes = 4;
    std::size_t lanes = 1;

    /// A vector of three takes the room of four.
    std::size_t stride() const { return lanes == 3 ? 4 : lanes; }
    std::size_t bytes() const { return scalar_bytes * stride(); }
};

/// Nothing unless it is a name such as "uchar" or "float4".
std::optional<ElementType> type_named(std::string_view name);

/// A number as C writes it, as one scalar's bytes. Nothing for any other word, or an integer that does not
/// fit.
std::optional<std::string> encoded(const ElementType& type, const std::string& word);

struct Tolerance {
    enum class Kind {
        absolute,
        ulp,
        /// For what another driver computed: integers are exact, and floats may be rounded in another way.
        other_driver,
    };

    Kind kind = Kind::absolute;
    double amount = 0;
};

/// "value 7 is 3, not 4". Nothing where the two agree. They must be of one size.
std::optional<std::string> first_difference(std::string_view found, std::string_view expected,
                                            const ElementType& type, const Tolerance& tolerance);

}  // namespace odc::replay
