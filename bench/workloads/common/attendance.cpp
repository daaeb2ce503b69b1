#include "workloads/common/attendance.hpp"

#include "core/failure.hpp"
#include "core/text.hpp"

namespace odc {

Attendance::Attendance(const Device& device, std::size_t groups)
    : device_(&device), groups_(groups), counters_(device.upload(std::vector<cl_uint>(groups))) {}

void Attendance::check(std::uint32_t launches) {
    const std::vector<cl_uint> counters = device_->download<cl_uint>(counters_, groups_);
    for (std::size_t group = 0; group < groups_; ++group) {
        if (counters[group] != counted_ + launches) {
            throw Failure(Exit::wrong,
                          formatted("work-group {} of {} left its mark in {} of {} launches", group, groups_,
                                    static_cast<int>(counters[group] - counted_), launches));
        }
    }
    counted_ += launches;
}

}  // namespace odc
