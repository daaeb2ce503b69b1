#include "workloads/common/sizes.hpp"

#include <algorithm>
#include <bit>

#include "core/sizing.hpp"
#include "workloads/common/probes.hpp"

namespace odc {

std::size_t bytes_past_cache(Session& session, std::size_t count, std::size_t at_most) {
    const Device& device = session.device;
    if (session.smoke) {
        return device.fitting_bytes(std::min(512 * KiB, at_most), count);
    }
    const std::size_t wanted = std::min(at_most, footprint_past_caches(device.info) / std::bit_ceil(count));
    const std::size_t bytes = device.fitting_bytes(wanted, count);
    const bool is_capped =
        bytes < wanted &&
        device.usable_memory < std::min<std::size_t>(device.info.memory_bytes, 4 * bytes * count);
    if (bytes * count < 128 * MiB) {
        throw Failure(Exit::unsupported, formatted("{} only {} KiB, which a cache might hold",
                                                   is_capped ? "the memory that the process may use allows"
                                                             : "the device's limits allow",
                                                   bytes * count / KiB));
    }
    if (is_capped) {
        session.note(formatted("the memory that the process may use allows buffers of only {} MiB, not {}",
                               bytes / MiB, wanted / MiB));
    }
    return bytes;
}

std::size_t items_to_fill(Session& session) {
    const Device& device = session.device;
    const std::size_t items = session.smoke ? 512 : (device.is_cpu() ? 2048 : 16384) * compute_units(session);
    return std::min(items, device.fitting_bytes(GiB, 4) / sizeof(cl_uint));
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
