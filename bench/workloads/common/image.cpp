#include "workloads/common/image.hpp"

#include <bit>

#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"

namespace odc {

Texture make_texture(const Device& device, std::size_t bytes, cl_uint* texels) {
    if (device.handle.getInfo<CL_DEVICE_IMAGE_SUPPORT>() == CL_FALSE) {
        throw Failure(Exit::unsupported, "the device has no images");
    }
    const std::size_t count = bytes / Texture::texel_bytes;
    const cl_uint height = 1U << (std::countr_zero(count) / 2);
    const auto width = static_cast<cl_uint>(count / height);
    if (width > device.handle.getInfo<CL_DEVICE_IMAGE2D_MAX_WIDTH>() ||
        height > device.handle.getInfo<CL_DEVICE_IMAGE2D_MAX_HEIGHT>()) {
        throw Failure(Exit::unsupported, formatted("the device has no images of {} x {}", width, height));
    }
    const cl_mem_flags flags = CL_MEM_READ_ONLY | (texels != nullptr ? CL_MEM_COPY_HOST_PTR : 0);
    return {width, height, cl::Image2D(device.context, flags, {CL_RGBA, CL_FLOAT}, width, height, 0, texels)};
}

}  // namespace odc
