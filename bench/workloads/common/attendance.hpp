#pragma once

#include <cstdint>
#include <memory>

#include "opencl/device.hpp"

namespace odc {

/// Shows that every work-group of every launch ran, where a launch overwrites the output of the one before
/// or the output is only sampled. The kernel takes buffer() and ends with ATTEND.
class Attendance {
public:
    Attendance(Device& device, std::size_t groups);

    const cl::Buffer& buffer() const { return counters_; }
    /// Throws "wrong result" unless each group ran exactly `launches` times since the last check.
    void check(std::uint32_t launches) const;

private:
    Device* device_;
    std::size_t groups_;
    cl::Buffer counters_;
    std::shared_ptr<std::uint32_t> counted_ = std::make_shared<std::uint32_t>();  // shared, as the buffer is
};

}  // namespace odc
