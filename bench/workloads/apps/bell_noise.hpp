#pragma once

#include "workloads/common/noise.hpp"

namespace odc {

/// Pseudo-random and nearly normal, with a mean of 0 and a variance of 1: the sum of four random bytes.
constexpr double bell_noise(std::size_t index) {
    const std::uint32_t bytes = scrambled(scrambled(static_cast<std::uint32_t>(index) + 1));
    const std::uint32_t pairs = (bytes & 0x00FF00FFU) + (bytes >> 8 & 0x00FF00FFU);
    return ((pairs & 0xFFFFU) + (pairs >> 16) - 510.0) * (1 / 147.8);
}

}  // namespace odc
