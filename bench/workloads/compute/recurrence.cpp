#include "workloads/compute/recurrence.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "workloads/common/half.hpp"

namespace odc {
namespace {

using std::bit_cast;
using std::uint32_t;
using std::uint64_t;

constexpr std::size_t map_unroll = 128;
// Compile time grows faster than the length of a ring: NVIDIA's compiler takes 48 s over 256 steps.
constexpr std::size_t ring_unroll = 16;

struct Double {
    using Value = double;
    static uint64_t encode(double value) { return bit_cast<uint64_t>(value); }
    static double decode(uint64_t bits) { return bit_cast<double>(bits); }
};

struct Float {
    using Value = float;
    static uint64_t encode(double value) { return bit_cast<uint32_t>(static_cast<float>(value)); }
    static float decode(uint64_t bits) { return bit_cast<float>(static_cast<uint32_t>(bits)); }
};

template <typename Value>
Value fused(Value x, Value c) {
    return std::fma(x, x, c);
}

template <typename Value>
Value unfused(Value x, Value c) {
    return x * x + c;
}

double half_fused(double x, double c) {
    return Half::rounded(x * x + c);
}

double half_unfused(double x, double c) {
    return Half::rounded(Half::rounded(x * x) + c);
}

/// A denormal square may be flushed, which shows when the sum is rounded toward zero.
double half_unfused_flushed(double x, double c) {
    return x * x < Half::smallest_normal ? c : half_unfused(x, c);
}

double half_through_float(double x, double c) {
    return Half::rounded(static_cast<float>(x * x + c));
}

/// x is rounded to the nearest half in any mode. Its square is then exact, so fusing changes nothing. A half
/// that is denormal shows only as more than nothing, when the sum is rounded toward zero.
template <bool Flushes>
float half_squared(float x, float c) {
    const auto bits = bit_cast<uint32_t>(x);
    const auto half = bit_cast<float>((bits + 0xFFFU + (bits >> 13 & 1U)) & ~0x1FFFU);
    return Flushes && std::abs(half) < Half::smallest_normal ? c : half * half + c;
}

template <typename Format, auto step>
void replay_map(ChainState& state, std::size_t steps) {
    for (std::size_t chain = 0; chain + 1 < state.size(); ++chain) {
        std::array<typename Format::Value, seed_classes> x{};
        std::array<typename Format::Value, seed_classes> c{};
        std::transform(state[chain].begin(), state[chain].end(), x.begin(), Format::decode);
        std::transform(state.back().begin(), state.back().end(), c.begin(), Format::decode);
        for (std::size_t count = 0; count < steps; ++count) {
            std::transform(x.begin(), x.end(), c.begin(), x.begin(),
                           [](auto a, auto b) { return step(a, b); });
        }
        std::transform(x.begin(), x.end(), state[chain].begin(), Format::encode);
    }
}

template <typename Format>
uint64_t map_seed(double uniform) {
    return Format::encode(0.25 + uniform);
}

template <typename Format>
uint64_t map_addend(double uniform) {
    return Format::encode(-1.8 - 0.1 * uniform);
}

/// An addend that no half's square cancels to a denormal, which a device may flush.
uint64_t half_addend(double uniform) {
    for (uint64_t bits = map_addend<Half>(uniform);; ++bits) {
        const double root = Half::rounded(std::sqrt(-Half::decode(bits)));
        if (std::abs(root * root + Half::decode(bits)) >= Half::smallest_normal) {
            return bits;
        }
    }
}

uint64_t plus_product(uint64_t a, uint64_t b, uint64_t c) {
    return a + b * c;
}

uint64_t plus_product_24(uint64_t a, uint64_t b, uint64_t c) {
    return a + (b & 0xFF'FFFFU) * (c & 0xFF'FFFFU);
}

uint64_t plus_square_and_product_24(uint64_t a, uint64_t b, uint64_t c) {
    return (a + a * a + b * c) & 0xFF'FFFFU;
}

uint64_t plus_dot_product(uint64_t a, uint64_t b, uint64_t c) {
    for (int shift = 0; shift < 32; shift += 8) {
        a += static_cast<uint64_t>(static_cast<std::int8_t>(b >> shift) *
                                   static_cast<std::int8_t>(c >> shift));
    }
    return a;
}

/// Runs in 64 bits for every type: the low bits of a sum or product depend on no higher ones.
template <auto step>
void replay_ring(ChainState& state, std::size_t steps) {
    const std::size_t chains = state.size() - 1;
    for (std::size_t count = 0; count < steps; ++count) {
        for (std::size_t chain = 0; chain < chains; ++chain) {
            const ChainRow& b = state[(chain + 1) % chains];
            const ChainRow& c = state[(chain + 2) % chains];
            for (std::size_t start = 0; start < seed_classes; ++start) {
                state[chain][start] = step(state[chain][start], b[start], c[start]);
            }
        }
    }
}

uint64_t ring_seed(double uniform) {
    return static_cast<uint64_t>(uniform * 0x1p32) * 0x9E37'79B9'7F4A'7C15U;
}

template <typename Format>
Recurrence quadratic_map(std::string_view scalar) {
    using Value = Format::Value;
    return {scalar,
            sizeof(Value),
            2,
            map_unroll,
            map_seed<Format>,
            map_addend<Format>,
            {replay_map<Format, fused<Value>>, replay_map<Format, unfused<Value>>}};
}

}  // namespace

Recurrence quadratic_map_64() {
    return quadratic_map<Double>("double");
}

Recurrence quadratic_map_32() {
    return quadratic_map<Float>("float");
}

Recurrence quadratic_map_16() {
    return {"half",
            2,
            2,
            map_unroll,
            map_seed<Half>,
            half_addend,
            {replay_map<Half, half_fused>, replay_map<Half, half_unfused>,
             replay_map<Half, half_through_float>, replay_map<Half, half_unfused_flushed>}};
}

Recurrence quadratic_map_mixed() {
    Recurrence map = quadratic_map_32();
    map.unroll = ring_unroll;
    map.few_chains = 2;
    map.replays = {replay_map<Float, half_squared<false>>, replay_map<Float, half_squared<true>>};
    return map;
}

Recurrence product_ring_24() {
    return {"uint", 4, 2, ring_unroll, ring_seed, ring_seed, {replay_ring<plus_product_24>}};
}

Recurrence square_and_product_ring_24() {
    const auto seed = [](double uniform) -> uint64_t { return ring_seed(uniform) >> 40; };
    return {"uint", 4, 4, ring_unroll, seed, seed, {replay_ring<plus_square_and_product_24>}};
}

Recurrence product_ring(std::string_view scalar, std::size_t bytes) {
    Recurrence ring{scalar, bytes, 2, ring_unroll, ring_seed, ring_seed, {replay_ring<plus_product>}};
    ring.few_chains = bytes < 4 ? 3 : 0;
    return ring;
}

Recurrence dot_product_ring() {
    return {"uint", 4, 8, ring_unroll, ring_seed, ring_seed, {replay_ring<plus_dot_product>}};
}

}  // namespace odc
