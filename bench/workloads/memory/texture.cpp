#include <algorithm>
#include <bit>
#include <workloads/memory/texture.cl.hpp>

#include "workloads/common/attendance.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"

namespace odc::workloads {
namespace {

constexpr std::size_t channels = 4;
constexpr std::size_t texel_bytes = channels * sizeof(float);

struct Texture {
    cl_uint width;
    cl_uint height;
    cl::Image2D image;
};

Texture make_texture(const Device& device, std::size_t bytes) {
    const std::size_t texels = bytes / texel_bytes;
    const cl_uint height = 1U << (std::countr_zero(texels) / 2);
    const auto width = static_cast<cl_uint>(texels / height);
    if (width > device.handle.getInfo<CL_DEVICE_IMAGE2D_MAX_WIDTH>() ||
        height > device.handle.getInfo<CL_DEVICE_IMAGE2D_MAX_HEIGHT>()) {
        throw Failure(Exit::unsupported, formatted("the device has no images of {} x {}", width, height));
    }
    std::vector<cl_uint> words(texels * channels);
    fill_with_noise(words);
    return {width, height,
            cl::Image2D(device.context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, {CL_RGBA, CL_FLOAT}, width,
                        height, 0, words.data())};
}

cl_uint replay_walk(const Texture& texture, std::size_t item, std::size_t reads) {
    std::size_t x = item % texture.width;
    std::size_t y = item / texture.width % texture.height;
    cl_uint sum = 0;
    for (std::size_t read = 0; read < reads; ++read) {
        for (cl_uint channel = 0; channel < channels; ++channel) {
            sum += (2 * channel + 1) * noise((y * texture.width + x) * channels + channel);
        }
        x = (3 * x + 7) & (texture.width - 1);
        y = (5 * y + 13) & (texture.height - 1);
    }
    return sum;
}

Job walk_job(Session& session, const Texture& texture, std::size_t unroll) {
    Device& device = session.device;
    const cl::Kernel kernel = device.kernel(texture_cl, "walk", {{"UNROLL", unroll}});
    const std::size_t items = items_to_fill(session);
    const std::size_t group = device.group_size(kernel, 128);
    const cl::Buffer sums = device.buffer(items * sizeof(cl_uint));
    const cl_uint2 mask{{texture.width - 1, texture.height - 1}};
    Attendance attendance(device, items / group);
    return {.work = static_cast<double>(items * unroll * texel_bytes),
            .max_amount = static_cast<std::uint32_t>(longest_loop / (unroll + 1)),
            .prepare =
                [=](Run run) {
                    set_arguments(kernel, attendance.buffer(), texture.image, sums, mask, run.amount,
                                  run.stamp);
                },
            .launch = [=, &device](Run) { device.launch(kernel, items, group); },
            .check =
                [=, &device](Run run) mutable {
                    attendance.check(1);
                    const std::vector<cl_uint> found = device.download<cl_uint>(sums, items);
                    for (const std::size_t item : spots(items, 64, run.stamp)) {
                        if (found[item] != replay_walk(texture, item, run.amount * unroll) + run.stamp) {
                            throw Failure(Exit::wrong,
                                          formatted("the texels that work-item {} read are wrong", item));
                        }
                    }
                }};
}

}  // namespace

Plan texture_read(Session& session) {
    if (session.device.handle.getInfo<CL_DEVICE_IMAGE_SUPPORT>() == CL_FALSE) {
        throw Failure(Exit::unsupported, "the device has no images");
    }
    const auto shapes_over = [&session](std::size_t bytes) {
        const Texture texture = make_texture(session.device, bytes);
        Shapes shapes;
        for (const std::size_t unroll : {8U, 1U}) {
            shapes.push_back({formatted("unrolled by {}", unroll),
                              [=, &session] { return walk_job(session, texture, unroll); }});
        }
        return shapes;
    };
    const std::size_t largest = session.device.fitting_bytes(session.smoke ? 64 * KiB : 256 * MiB);
    return {shapes_over(16 * KiB), {size_axis(4 * KiB, largest, 0, shapes_over)}};
}

}  // namespace odc::workloads
