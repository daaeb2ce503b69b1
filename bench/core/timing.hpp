#pragma once

// The sampler's clock around one run.

#include <functional>

#include "core/job.hpp"

namespace odc {

/// In seconds.
using Clock = std::function<double()>;

struct Timing {
    double seconds;       // with the late ones
    double late_seconds;  // of work after the driver had called it complete
    double metered_share;
    double check_seconds;
};

/// `idle_read` is the least time so far that touching the output took with no work pending. It starts
/// infinite.
Timing time_and_check(const Job& job, Run run, const Clock& clock, double& idle_read);

}  // namespace odc
