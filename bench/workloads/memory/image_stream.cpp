#include <workloads/memory/image_stream.cl.hpp>

#include "workloads/common/image.hpp"
#include "workloads/common/kernel_job.hpp"
#include "workloads/common/limits.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"

namespace odc::workloads {
namespace {

constexpr std::size_t steps = 32;

Job stream_job(Device& device, const Texture& texture, std::size_t wanted_across) {
    const cl::Kernel kernel = device.kernel(image_stream_cl, "read_once", {{"STEPS", steps}});
    const std::size_t group = device.group_size(kernel, device.is_cpu() ? 16 : 128);
    const std::size_t across = std::min({wanted_across, group, texture.width / steps});
    const std::size_t items = std::size_t{texture.width} * texture.height / steps;
    const cl::Buffer sums = device.buffer(items * sizeof(cl_uint));
    const auto check = [=, &device](Run run) {
        sparse_check(device, sums, items, 256, run.stamp, [&](std::size_t item, cl_uint found) {
            const std::size_t groups_across = texture.width / (across * steps);
            const std::size_t x = item / group % groups_across * across * steps + item % across;
            const std::size_t y = (item / group / groups_across * group + item % group) / across;
            cl_uint sum = run.stamp;
            for (std::size_t step = 0; step < steps; ++step) {
                sum += texture.weighted_noise(x + step * across, y);
            }
            return found == sum;
        });
    };
    return job_from(device, {.kernel = kernel,
                             .items = items,
                             .group = group,
                             .work = static_cast<double>(items * steps * Texture::texel_bytes),
                             .batches = repeated_launches,
                             .prepare =
                                 [=](Run run) {
                                     set_own_arguments(kernel, texture.image, sums,
                                                       static_cast<cl_uint>(across), run.stamp);
                                 },
                             .check_output = check});
}

}  // namespace

Plan image_stream(Session& session) {
    Device& device = session.device;
    // It is made from a buffer of its size. 8,192 texels a side is what every device with images allows.
    const Texture texture = noise_texture(device, bytes_past_cache(session, 2, GiB));
    Plan plan{.limit = [&device] { return memory_limit(device); }};
    // A CPU keeps an image in rows, and a GPU in tiles that it does not tell of.
    for (const std::size_t across : device.is_cpu() ? std::vector{4U, 16U} : std::vector{4U, 16U, 64U}) {
        plan.shapes.push_back({formatted("groups up to {} texels wide", across),
                               [=, &device] { return stream_job(device, texture, across); }});
    }
    return plan;
}

}  // namespace odc::workloads
