#pragma once

#include <cfloat>
#include <cmath>

#include "workloads/common/noise.hpp"

namespace odc {

/// The s of a = b + s*c, which changes from run to run.
inline float triad_scale(std::uint32_t stamp) {
    return static_cast<float>(1 + uniform(stamp));
}

/// Whether `word` is b + s*c for the noise at two indices, with or without a rounding in between.
inline bool is_triad(std::uint32_t word, std::size_t b_index, std::size_t c_index, std::uint32_t stamp) {
    const double b = float_noise(b_index);
    const double product = static_cast<double>(triad_scale(stamp)) * float_noise(c_index);
    return std::abs(std::bit_cast<float>(word) - (b + product)) <=
           2 * FLT_EPSILON * (std::abs(b) + std::abs(product));
}

}  // namespace odc
