#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "core/job.hpp"
#include "core/result.hpp"
#include "opencl/discovery.hpp"

namespace odc {

class Device;

/// Has a driver's process measure, and turns a crash or a hang into an outcome that names the shape.
class Supervisor {
public:
    /// Runs in the driver's process, and passes every step of every shape through guard().
    using Measure = std::function<Result(Device&, const Supervisor&)>;

    /// A driver has hung when one step takes `timeout_seconds`.
    Supervisor(Measure measure, double timeout_seconds);

    /// What a DriverProcess must be started with.
    DriverProcess::Task task() const;

    /// After a shape has crashed the driver, a new process measures the others. `while_waiting` is called a
    /// few times a second. Throws a Failure where the driver left no result at all.
    Result run(std::unique_ptr<DriverProcess> process, const DriverInfo& driver, std::size_t device,
               const std::function<void()>& while_waiting);

    /// In the driver's process: a StepGuard.
    void guard(const Shape& shape, const std::function<void()>& step) const;
    /// In the driver's process: the time that `wait` takes is not the driver's, and counts towards no
    /// timeout.
    bool excused(const std::function<bool()>& wait) const;

    /// Whether that failure was a hang.
    bool has_seen_hang() const { return has_seen_hang_; }

private:
    struct Position;

    void serve(const LoadedDriver& driver, Channel& channel) const;
    /// Throws unless the ending costs only the shape that the process was at.
    Failure failure_of_shape(const Ending& ending, bool ran_out_of_memory) const;

    Measure measure_;
    double timeout_seconds_;
    bool has_seen_hang_ = false;
    std::shared_ptr<Position> position_;
    std::map<std::string, Failure> lost_shapes_;
};

}  // namespace odc
