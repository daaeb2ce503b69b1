#include "workloads/common/noise.hpp"

#include <workloads/common/support.cl.hpp>

namespace odc {

void fill_with_noise(std::span<std::uint32_t> words) {
    for (std::size_t index = 0; index < words.size(); ++index) {
        words[index] = noise(index);
    }
}

cl::Buffer filled_with_noise(Device& device, const cl::Buffer& buffer, std::size_t first, NoiseOf type) {
    const cl::Kernel kernel = device.kernel(support_cl, "fill");
    const std::size_t count = buffer.getInfo<CL_MEM_SIZE>() / sizeof(cl_uint4);
    const std::size_t group = device.group_size(kernel, 256);
    set_arguments(kernel, buffer, static_cast<cl_uint>(count), static_cast<cl_uint>(first),
                  type == NoiseOf::halves ? 1U : 0U);
    device.launch(kernel, (count + group - 1) / group * group, group);
    return buffer;
}

}  // namespace odc
