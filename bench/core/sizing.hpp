#pragma once

#include <cstddef>
#include <functional>

namespace odc {

/// The number of compute units to size launches for. `speed_of` measures a launch of that many work-groups,
/// and is not asked for more than `most_groups`. The driver's own count stands only if that bears it out.
std::size_t units_to_fill(std::size_t reported_units, std::size_t most_groups,
                          const std::function<double(std::size_t groups)>& speed_of);

}  // namespace odc
