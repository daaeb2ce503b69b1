#pragma once

#include "opencl/device.hpp"

namespace odc {

/// A read-only image of RGBA floats, as near to square as powers of two allow.
struct Texture {
    static constexpr std::size_t channels = 4;
    static constexpr std::size_t texel_bytes = channels * sizeof(float);

    cl_uint width;
    cl_uint height;
    cl::Image2D image;

    /// A texel's channels, as words, times 1, 3, 5 and 7.
    cl_uint weighted_noise(std::size_t x, std::size_t y) const;
};

/// Holds noise(0), noise(1) ... row by row. `bytes` is a power of two. Throws "unsupported" if the device has
/// no such images.
Texture noise_texture(Device& device, std::size_t bytes);

}  // namespace odc
