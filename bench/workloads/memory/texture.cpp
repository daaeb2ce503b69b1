#include <workloads/memory/texture.cl.hpp>

#include "workloads/common/image.hpp"
#include "workloads/common/kernel_job.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"

namespace odc::workloads {
namespace {

cl_uint replay_walk(const Texture& texture, std::size_t item, std::size_t reads) {
    std::size_t x = item % texture.width;
    std::size_t y = item / texture.width % texture.height;
    cl_uint sum = 0;
    for (std::size_t read = 0; read < reads; ++read) {
        sum += texture.weighted_noise(x, y);
        x = (3 * x + 7) & (texture.width - 1);
        y = (5 * y + 13) & (texture.height - 1);
    }
    return sum;
}

Job walk_job(Device& device, const Texture& texture, std::size_t unroll, std::size_t items) {
    const cl::Kernel kernel = device.kernel(texture_cl, "walk", {{"UNROLL", unroll}});
    const cl::Buffer sums = device.buffer(items * sizeof(cl_uint));
    const cl_uint2 mask{{texture.width - 1, texture.height - 1}};
    const auto check = [=, &device](Run run) {
        sparse_check(device, sums, items, 64, run.stamp, [&](std::size_t item, cl_uint sum) {
            return sum == replay_walk(texture, item, run.amount * unroll) + run.stamp;
        });
    };
    return job_from(
        device,
        {.kernel = kernel,
         .items = items,
         .group = device.group_size(kernel, 128),
         .work = static_cast<double>(items * unroll * Texture::texel_bytes),
         .max_amount = static_cast<std::uint32_t>(longest_loop / (unroll + 1)),
         .prepare =
             [=](Run run) { set_own_arguments(kernel, texture.image, sums, mask, run.amount, run.stamp); },
         .check_output = check});
}

}  // namespace

Plan texture_read(Session& session) {
    const auto shapes_over = [&session, items = items_to_fill(session)](std::size_t bytes) {
        const Texture texture = noise_texture(session.device, bytes);
        Shapes shapes;
        for (const std::size_t unroll : {8U, 1U}) {
            shapes.push_back({formatted("unrolled by {}", unroll),
                              [=, &session] { return walk_job(session.device, texture, unroll, items); }});
        }
        return shapes;
    };
    const std::size_t largest = session.device.fitting_bytes(session.smoke ? 64 * KiB : 256 * MiB, 2);
    return {shapes_over(16 * KiB), {size_axis(4 * KiB, largest, 0, shapes_over)}};
}

}  // namespace odc::workloads
