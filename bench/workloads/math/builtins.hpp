#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace odc {

/// x, y and z.
using Operands = std::array<double, 3>;

/// The arguments on which a builtin is timed: walks from different starts, each in many small steps. A walk
/// that is cut short ends elsewhere.
struct Walk {
    enum class Kind {
        summed,    // x += step, and the values are added up: two more operations for each
        fed_back,  // x += step * value, with the next walk's x as y and z: one more, which a cheap builtin
                   // needs
        fused,     // the same by fma, which then counts twice
        nested,  // the same with f(-f(-f(-f(-x)))) as the value, for a builtin beside which one operation is
                 // much
        dividing,  // x += step / x, which needs no multiplication
    };

    Kind kind;
    double first;   // the starts lie between this and one more
    double length;  // of all steps together
    /// Walks side by side in a GPU's second shape. Many make the loop cheap, but a long builtin would spill.
    std::size_t chains = 16;
};

struct Builtin {
    std::string_view name;
    std::string_view call;  // in OpenCL C, on x, y and z
    double (*exact)(const Operands&);
    /// The errors that OpenCL allows, in ULP. 0 where it sets no bound.
    double ulp;
    double embedded_ulp;
    /// The operands that accuracy is tested on, ordinary and hard ones by turns. `share` covers [0, 1)
    /// evenly. No operand or result is subnormal or infinite, since a device need not have those.
    Operands (*operands)(std::size_t index, double share);
    Walk walk;
    /// One more shape for GPUs. A CPU would wait for each of its calls in turn.
    std::optional<Walk> nested_walk;
};

/// There must be one of that name.
const Builtin& builtin_named(std::string_view name);

}  // namespace odc
