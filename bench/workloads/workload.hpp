#pragma once

// A workload is a function `Plan name(Session&)` in odc::workloads, named after its metric. It prepares data
// and says how to launch and check its work. It never reads a clock or prints.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/job.hpp"
#include "core/result.hpp"
#include "core/sizing.hpp"
#include "opencl/device.hpp"
#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"

namespace odc {

class Sampler;
struct Pace;

/// One thing that a sweep varies.
struct Axis {
    Curve curve;  // its labels; the sweep adds the points
    std::vector<std::size_t> values;
    std::function<Shapes(std::size_t)> shapes_at;
    bool figure_is_launch_time = false;
};

/// Eight-bit RGB, top row first.
struct Picture {
    std::size_t width = 0;
    std::size_t height = 0;
    std::vector<unsigned char> rgb;
};

struct Plan {
    Shapes shapes;
    std::vector<Axis> axes;
    /// The hardware's limit, where it can be derived. Asked for after the measurement.
    std::function<std::optional<Limit>()> limit;
    /// The picture that the last run made.
    std::function<Picture()> picture;
};

/// What a workload is given. It outlives the Plan and its jobs.
class Session {
public:
    Session(Device& device_under_test, Sampler& sampler, bool is_smoke, bool is_sweep = false)
        : device(device_under_test), smoke(is_smoke), sweep(is_sweep), sampler_(sampler) {}

    Device& device;
    /// Use the same kernels and checks on small sizes.
    const bool smoke;
    const bool sweep;
    /// What compute_units() has found.
    std::optional<std::size_t> compute_units;

    /// Adds a sentence to the result's notes, once.
    void note(const std::string& sentence);
    const std::vector<std::string>& notes() const { return notes_; }

    /// Has the sampler time work that is not the metric's own, in 10^9 a second. Throws the shapes' failure.
    Measurement time(const Shapes& shapes, const Pace& pace);
    /// Has the sampler race ways to do one part of the workload, and returns the index of the fastest.
    std::size_t fastest(const Shapes& shapes);

private:
    Sampler& sampler_;
    std::vector<std::string> notes_;
};

/// first, first * factor, ... up to last.
std::vector<std::size_t> geometric(std::size_t first, std::size_t last, std::size_t factor = 2);

}  // namespace odc
