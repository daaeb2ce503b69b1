#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "results-parser/record/measurement.hpp"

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
    /// The amount counts rounds of a kernel's loop, so what a launch costs besides them is not the work's.
    bool counts_rounds = false;
    /// Optional, and not timed.
    std::function<void(Run)> prepare;
    /// Timed. Returns when the driver says that the device has finished.
    std::function<void(Run)> launch;
    /// Reads a word of the output. No driver can answer that before the work is done, so the time that it
    /// takes after a launch shows any work that was put off.
    std::function<void()> touch_output;
    /// Follows every launch, and throws Failure(Exit::wrong) unless all of its work was done, and done right.
    std::function<void(Run)> check;
    /// Optional, for a metric that the host clock does not give. It gets the run's seconds by that clock,
    /// and returns the seconds or the amount to report in their place.
    std::function<double(Run, double host_seconds)> reading;
    /// Optional, for a metric that is a share of a run's time: a clock of the seconds that count towards it.
    std::function<double()> meter;
    /// For a speed-up: the same work, done the way that it is compared with. It follows each run, so that
    /// both meet the same machine.
    std::shared_ptr<Job> baseline;
    /// For a metric that needs longer runs than usual.
    double least_seconds = 0;
    Facts facts;
    /// The first run counts like any other. Otherwise it is thrown away: drivers finish compiling in it.
    bool is_cold = false;
};

/// One way to do a metric's work. Drivers differ in which suits them, so the sampler tries each.
struct Shape {
    std::string name;
    std::function<Job()> build;
    /// It goes beyond the standard and the extensions that the driver advertises, so it may fail without
    /// costing the metric. A failure of any other shape is the metric's outcome.
    bool is_speculative = false;
};
using Shapes = std::vector<Shape>;

/// Runs `step`, the build or one run of a shape, so that a crash or a hang can be pinned on that shape.
using StepGuard = std::function<void(const Shape& shape, const std::function<void()>& step)>;

}  // namespace odc
