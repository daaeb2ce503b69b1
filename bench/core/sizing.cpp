#include "core/sizing.hpp"

#include <algorithm>
#include <bit>

namespace odc {

std::size_t units_to_fill(std::size_t reported_units, std::size_t most_groups,
                          const std::function<double(std::size_t groups)>& speed_of) {
    // The speed of many work-groups over that of one tells how many run side by side.
    const double speed_of_one = speed_of(1);
    double side_by_side = 1;
    // One step without a gain may be a hiccup, which must not leave most of a GPU idle. Two in a row end it.
    int steps_without_gain = 0;
    for (std::size_t groups = 8; groups <= most_groups && steps_without_gain < 2; groups *= 8) {
        const double speedup = speed_of(groups) / speed_of_one;
        steps_without_gain = speedup < 2 * side_by_side ? steps_without_gain + 1 : 0;
        side_by_side = std::max(side_by_side, speedup);
    }
    // A true count is worth having, since a multiple of it keeps every unit busy to the end of a launch.
    // Without one, twice as many groups make up for that.
    const double ratio = static_cast<double>(reported_units) / side_by_side;
    return ratio >= 0.25 && ratio <= 4 ? reported_units
                                       : std::bit_ceil(static_cast<std::size_t>(2 * side_by_side));
}

}  // namespace odc
