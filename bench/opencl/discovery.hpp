#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/child.hpp"
#include "core/inventory.hpp"
#include "core/job.hpp"

namespace odc {

class Device;

/// Finds the drivers, each in a child process of its own, since drivers clash, crash and hang. The children
/// then wait, so that the chosen one can do the task without starting its driver a second time.
class Discovery {
public:
    /// Returns one line, or throws.
    using Task = std::function<std::string(Device&, const BuildGuard&)>;

    /// If `driver` is a path, only that driver is loaded.
    Discovery(const std::string& driver, double timeout_seconds, Task task);

    const std::vector<DriverInfo>& drivers() const { return drivers_; }
    /// What is left of the `driver` argument to match by name: nothing, if it was a path.
    const std::string& driver_name() const { return driver_name_; }
    /// A sentence for each driver that crashed or hung.
    const std::vector<std::string>& casualties() const { return casualties_; }

    /// Ends the other children, and returns the task's line or throws its Failure. If the driver
    /// crashes or hangs in a guarded build, the task starts again in a new child, without that shape.
    std::string run_task(Choice choice, double timeout_seconds);

private:
    std::unique_ptr<Child> start(const std::string& library) const;
    void serve(Channel& channel, const std::string& library) const;

    Task task_;
    std::map<std::string, std::string> banned_shapes_;  // with what each did to the driver
    std::string driver_name_;
    std::vector<DriverInfo> drivers_;
    std::vector<std::unique_ptr<Child>> children_;  // one per driver
    std::vector<std::string> casualties_;
};

}  // namespace odc
