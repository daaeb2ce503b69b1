#include "workloads/common/sizes.hpp"

#include <algorithm>
#include <bit>

namespace odc {

std::size_t bytes_past_cache(const Session& session, std::size_t count, std::size_t at_most) {
    const Device& device = session.device;
    if (session.smoke) {
        return device.fitting_bytes(std::min(512 * KiB, at_most), count);
    }
    // Reported cache sizes mislead, so go by what caches grow with: a CPU's cores, and a card's memory.
    const std::size_t gpu_total = device.info.shares_host_memory ? GiB : device.info.memory_bytes / 8;
    const std::size_t total = device.is_cpu() ? 32 * MiB * device.info.compute_units : gpu_total;
    const std::size_t wanted = std::bit_ceil(std::clamp(total, 512 * MiB, 8 * GiB)) / std::bit_ceil(count);
    const std::size_t bytes = device.fitting_bytes(std::min(wanted, at_most), count);
    if (bytes * count < 128 * MiB) {
        throw Failure(Exit::unsupported,
                      formatted("the device's limits allow only {} KiB, which a cache might hold",
                                bytes * count / KiB));
    }
    return bytes;
}

std::size_t items_to_fill(const Session& session) {
    const Device& device = session.device;
    const std::size_t per_unit = session.smoke ? 256 : (device.is_cpu() ? 2048 : 16384);
    return std::min(per_unit * std::max(device.info.compute_units, 1U),
                    device.fitting_bytes(GiB, 4) / sizeof(cl_uint));
}

std::size_t arithmetic_group(const Device& device, std::size_t width) {
    if (!device.is_cpu()) {
        return 256;
    }
    // A compiler that vectorises across a group's items would spill values that are vectors already.
    return device.wants_vectors() && width > 1 ? 1 : 64;
}

Axis size_axis(std::size_t smallest, std::size_t largest, double traffic,
               std::function<Shapes(std::size_t)> shapes_at) {
    return {{.title = "Buffer size", .x_unit = "bytes", .work_per_x = traffic, .work_unit = "bytes"},
            geometric(smallest, largest),
            std::move(shapes_at)};
}

}  // namespace odc
