#pragma once

#include <cstddef>
#include <functional>

#include "core/inventory.hpp"

namespace odc {

constexpr std::size_t KiB = 1024;
constexpr std::size_t MiB = 1024 * KiB;
constexpr std::size_t GiB = 1024 * MiB;

/// A number of bytes, a power of two, that is far more than the device's caches hold.
std::size_t footprint_past_caches(const DeviceInfo& device);

/// How many trials can keep their buffers on the device at once, without any of them running short of memory.
std::size_t trials_that_fit(const DeviceInfo& device, std::size_t available_host_memory);

/// The number of compute units to size launches for. `speed_of` measures a launch of that many work-groups,
/// and is not asked for more than `most_groups`. The driver's own count stands only if that bears it out.
std::size_t units_to_fill(std::size_t reported_units, std::size_t most_groups,
                          const std::function<double(std::size_t groups)>& speed_of);

}  // namespace odc
