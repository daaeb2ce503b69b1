#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/inventory.hpp"

namespace odc {

/// The right to use some devices, which the runs of all users on the machine take in turn. It ends with this
/// object, or with the process.
class Turn {
public:
    /// Smoke runs measure nothing, so they share a turn with each other.
    enum class Kind { exclusive, shared };

    static constexpr const char* machine_lock = "/tmp/opencl-driver-compare.lock";
    static constexpr const char* is_taken = "another run is using the device";

    /// Waits for the turn, and calls `while_waiting` many times a second until it comes.
    Turn(const std::vector<DeviceInfo>& devices, Kind kind, const std::function<void()>& while_waiting,
         const char* lock_file = machine_lock);
    ~Turn();
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;

    /// Empty, unless the lock can't be used. The run then goes ahead without a turn.
    const std::string& problem() const { return problem_; }

private:
    int descriptor_;
    std::string problem_;
};

}  // namespace odc
