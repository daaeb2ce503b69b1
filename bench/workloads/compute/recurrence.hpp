#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace odc {

/// How many different starts there are. Lane l of work-item i is of class (i + l) % seed_classes.
constexpr std::size_t seed_classes = 7;

/// The bits of each chain in each class. One more row holds the addend that float chains share.
using ChainRow = std::array<std::uint64_t, seed_classes>;
using ChainState = std::vector<ChainRow>;

/// The host's model of what the chains compute.
struct Recurrence {
    std::string_view scalar;  // the OpenCL C type
    std::size_t bytes;
    double operations;  // per step and lane
    /// Steps per chain to write out for a GPU, whose loop counting takes the issue slots that we measure.
    std::size_t unroll;
    /// A chain's first value, and the addend, from a number that is uniform in [0, 1).
    std::uint64_t (*seed)(double);
    std::uint64_t (*addend)(double);
    /// Advances every chain by some steps: one function for each way of rounding that OpenCL allows. The
    /// first rounds a multiply-add only once.
    std::vector<void (*)(ChainState&, std::size_t steps)> replays;
    /// The replays are to run in that rounding mode, and not in round-to-nearest.
    bool rounds_to_zero = false;
    /// If not 0, a GPU also tries so few scalar chains. Where a step has conversions, NVIDIA's code keeps its
    /// full rate only on few registers.
    std::size_t few_chains = 0;
};

/// x = x*x + c with c near -1.8. It is chaotic, so each step shows in the last, and stays within [-2, 2].
Recurrence quadratic_map_64();
Recurrence quadratic_map_32();
Recurrence quadratic_map_16();
/// In float, with x rounded to half before it is squared.
Recurrence quadratic_map_mixed();

/// a += b*c around a ring of chains. Each step can be undone, so the ring never settles as x*x + c does in
/// integers, and it has no closed form as x*a + b has.
Recurrence product_ring(std::string_view scalar, std::size_t bytes);
/// With the factors cut to 24 bits. The second also adds a*a.
Recurrence product_ring_24();
Recurrence square_and_product_ring_24();
/// The same ring, with the dot product of b's and c's signed bytes for the product.
Recurrence dot_product_ring();

}  // namespace odc
