#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/child.hpp"
#include "core/inventory.hpp"
#include "opencl/driver.hpp"

namespace odc {

/// A child process that has loaded one driver and no other, since drivers clash, crash and hang. It sends
/// the driver's description and then does its task, so that measuring need not start the driver again.
class DriverProcess {
public:
    using Task = std::function<void(const LoadedDriver&, Channel&)>;

    DriverProcess(std::string library, const Task& task);

    /// Waits for the description. Of a driver that crashes or hangs first, that is the problem.
    DriverInfo describe(Timeout& timeout);
    Child& child() { return child_; }

private:
    std::string library_;
    Child child_;
};

struct Discovery {
    std::vector<DriverInfo> drivers;
    std::vector<std::unique_ptr<DriverProcess>> processes;  // one for each
    /// What is left of the `driver` argument to match by name: nothing, if it was a path.
    std::string driver_name;
};

/// Loads all installed drivers side by side, or only the one that `driver` is the path of.
Discovery discover(const std::string& driver, double timeout_seconds, const DriverProcess::Task& task);

}  // namespace odc
