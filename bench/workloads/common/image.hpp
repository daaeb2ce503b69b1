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
};

/// `bytes` is a power of two. Without `texels`, it is uninitialised. Throws "unsupported" if the device has
/// no such images.
Texture make_texture(const Device& device, std::size_t bytes, cl_uint* texels = nullptr);

}  // namespace odc
