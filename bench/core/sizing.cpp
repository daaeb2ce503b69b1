#include "core/sizing.hpp"

#include <algorithm>
#include <bit>

namespace odc {

std::size_t units_to_fill(std::size_t reported_units, std::size_t most_groups,
                          const std::function<double(std::size_t groups)>& speed_of) {
    // The speed of many work-groups over that of one tells how many run side by side.
    const double speed_of_one = speed_of(1);
    double side_by_side = 1;
    for (std::size_t groups = 8; groups <= most_groups; groups *= 8) {
        side_by_side = std::max(side_by_side, speed_of(groups) / speed_of_one);
        if (3 * side_by_side <= static_cast<double>(groups)) {
            break;
        }
    }
    // A true count is worth having, since a multiple of it keeps every unit busy to the end of a launch.
    // Without one, twice as many groups make up for that.
    const double ratio = static_cast<double>(reported_units) / side_by_side;
    return ratio >= 0.25 && ratio <= 4 ? reported_units
                                       : std::bit_ceil(static_cast<std::size_t>(2 * side_by_side));
}

}  // namespace odc
