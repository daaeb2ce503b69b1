#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "opencl/device.hpp"

namespace odc {

constexpr std::uint32_t scrambled(std::uint32_t x) {
    x *= 0x9E3779B1U;
    x = (x ^ (x >> 15)) * 0x85EBCA77U;
    return x ^ (x >> 13);
}

/// Pseudo-random data, which no hardware compresses, and which host and device can both compute for any
/// index. Each word is also a float of either sign with a magnitude in [2^-15, 2).
constexpr std::uint32_t noise(std::size_t index) {
    return (scrambled(static_cast<std::uint32_t>(index)) & 0x87FFFFFFU) | 0x38000000U;
}

/// The same with two halves in each word, of either sign and with a magnitude in [0.5, 2).
constexpr std::uint32_t half_noise(std::size_t index) {
    return (noise(index) & 0xFFFF87FFU) | 0x3800U;
}

constexpr float float_noise(std::size_t index) {
    return std::bit_cast<float>(noise(index));
}

/// Pseudo-random in [0, 1).
constexpr double uniform(std::size_t index) {
    return scrambled(static_cast<std::uint32_t>(index) + 1) * 0x1p-32;
}

/// Writes noise(0), noise(1) ... on the host.
void fill_with_noise(std::span<std::uint32_t> words);

/// A word is noise(index) or half_noise(index).
enum class NoiseOf { floats, halves };

/// Has the device write noise(first), noise(first + 1) ... over `buffer`, which touches all its pages. The
/// buffer's size must be a multiple of 16 bytes.
cl::Buffer filled_with_noise(Device& device, const cl::Buffer& buffer, std::size_t first = 0,
                             NoiseOf type = NoiseOf::floats);

}  // namespace odc
