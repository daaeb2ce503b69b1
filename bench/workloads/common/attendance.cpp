#include "workloads/common/attendance.hpp"

#include <algorithm>

#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"
#include "workloads/common/spot_check.hpp"

namespace odc {

Attendance::Attendance(Device& device, std::size_t groups)
    : device_(&device), groups_(groups), counters_(device.upload(std::vector<cl_uint>(groups))) {}

void Attendance::check(std::uint32_t launches) const {
    const std::vector<cl_uint> counters = folded_words(*device_, counters_, groups_, 1);
    if (std::ranges::count(counters, *counted_ + launches) != std::ssize(counters)) {
        throw Failure(Exit::wrong, formatted("not all of {} work-groups ran once in each of {} launches",
                                             groups_, launches));
    }
    *counted_ += launches;
}

}  // namespace odc
