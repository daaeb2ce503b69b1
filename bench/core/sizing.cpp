#include "core/sizing.hpp"

#include <algorithm>
#include <bit>

#include "core/host.hpp"

namespace odc {

std::size_t footprint_past_caches(const DeviceInfo& device) {
    // Reported cache sizes mislead, so go by what caches grow with: a CPU's threads, and a card's memory.
    const std::size_t on_gpu = device.shares_host_memory ? GiB : device.memory_bytes / 8;
    const std::size_t bytes = device.type == "cpu" ? 32 * MiB * processor_threads() : on_gpu;
    return std::bit_ceil(std::clamp(bytes, 512 * MiB, 8 * GiB));
}

std::size_t trials_that_fit(const DeviceInfo& device, std::size_t available_host_memory) {
    constexpr std::size_t largest_network = 1280 * MiB;  // with its driver
    const std::size_t each = std::max(largest_network, footprint_past_caches(device));
    const bool is_cpu = device.type == "cpu";
    const std::size_t on_host =
        available_host_memory / (is_cpu || device.shares_host_memory ? each : largest_network);
    const std::size_t shares = is_cpu ? on_host : std::min(on_host, device.memory_bytes / each);
    // One share stays free, since a trial shrinks its buffers to half of what it finds.
    return std::max<std::size_t>(shares, 2) - 1;
}

std::size_t units_to_fill(std::size_t reported_units, std::size_t most_groups,
                          const std::function<double(std::size_t groups)>& speed_of) {
    // The speed of many work-groups over that of one tells how many run side by side.
    const double speed_of_one = speed_of(1);
    double fastest = speed_of_one;
    // One step without a gain may be a hiccup, which must not leave most of a GPU idle. Two in a row end it.
    int steps_without_gain = 0;
    for (std::size_t groups = 8; groups <= most_groups && steps_without_gain < 2; groups *= 8) {
        const double speed = speed_of(groups);
        steps_without_gain = speed < 2 * fastest ? steps_without_gain + 1 : 0;
        fastest = std::max(fastest, speed);
    }
    // One work-group is timed again, since a hiccup in its first timing would inflate the count.
    const double side_by_side = std::max(1.0, fastest / std::max(speed_of_one, speed_of(1)));
    // A true count is worth having, since a multiple of it keeps every unit busy to the end of a launch.
    // Without one, twice as many groups make up for that.
    const double ratio = static_cast<double>(reported_units) / side_by_side;
    return ratio >= 0.25 && ratio <= 4 ? reported_units
                                       : std::bit_ceil(static_cast<std::size_t>(2 * side_by_side));
}

}  // namespace odc
