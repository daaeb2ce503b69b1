#include "workloads/common/image.hpp"

#include <bit>

#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"
#include "workloads/common/noise.hpp"

namespace odc {

cl_uint Texture::weighted_noise(std::size_t x, std::size_t y) const {
    cl_uint sum = 0;
    for (cl_uint channel = 0; channel < channels; ++channel) {
        sum += (2 * channel + 1) * noise((y * width + x) * channels + channel);
    }
    return sum;
}

Texture noise_texture(Device& device, std::size_t bytes) {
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
    const cl::Image2D image(device.context, CL_MEM_READ_ONLY, {CL_RGBA, CL_FLOAT}, width, height);
    // By way of a buffer, so that a driver that allocates lazily puts the image on the device.
    device.queue.enqueueCopyBufferToImage(filled_with_noise(device, device.buffer(bytes)), image, 0, {},
                                          {width, height, 1});
    device.finish();
    return {width, height, image};
}

}  // namespace odc
