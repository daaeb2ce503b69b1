#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace odc {

/// One timed piece of work.
struct Run {
    /// How much to do: loop rounds, launches or frames, as the job likes. The sampler raises it until a run
    /// takes long enough to time.
    std::uint32_t amount = 1;
    /// Counts the process's runs from 1. A job lets it change the right answer, so that what an earlier run
    /// left in a buffer can't pass the check.
    std::uint32_t stamp = 1;
};

/// Work that is ready to be timed. Any of its steps may throw a Failure.
struct Job {
    /// Operations, bytes or items for each unit of Run::amount.
    double work = 1;
    std::uint32_t max_amount = 1;
    /// Optional, and not timed.
    std::function<void(Run)> prepare;
    /// Timed. Returns when the device has finished.
    std::function<void(Run)> launch;
    /// Follows every launch, and throws Failure(Exit::wrong) unless all of its work was done, and done right.
    std::function<void(Run)> check;
    /// Optional, for a metric that the host clock does not give. It gets the run's seconds by that clock,
    /// and returns the seconds or the error to report in their place.
    std::function<double(Run, double host_seconds)> reading;
    /// The first run counts like any other. Otherwise it is thrown away: drivers finish compiling in it.
    bool is_cold = false;
};

/// One way to do a metric's work.
struct Shape {
    std::string name;
    std::function<Job()> build;
};

/// Drivers differ in which shape suits them, so the sampler tries each. List the likeliest first: a slow
/// compiler may use up the time before the last.
using Shapes = std::vector<Shape>;

/// Runs `build`, the making and first launch of a shape that a metric can do without, so that a compiler that
/// crashes or never ends costs only that shape. Throws a Failure for a shape that has done either.
using BuildGuard = std::function<void(const std::string& shape, const std::function<void()>& build)>;

}  // namespace odc
