#include "core/timing.hpp"

#include <algorithm>
#include <cmath>

namespace odc {
namespace {

/// A driver may call work complete that it has not done. The first read of the output then takes longer than
/// the second, by as long as that work takes.
double seconds_of_late_work(const Job& job, double launch_seconds, const Clock& clock, double& idle_read) {
    const auto timed_read = [&] {
        const double start = clock();
        job.touch_output();
        return clock() - start;
    };
    const double first_read = timed_read();
    // A hiccup in the only idle read so far would hide the work.
    for (int reads = std::isfinite(idle_read) ? 1 : 3; reads > 0; --reads) {
        idle_read = std::min(idle_read, timed_read());
    }
    const double late = first_read - idle_read;
    // On any driver the first read is a little slower, since it wakes threads and finds cold caches.
    const double wake_up = std::min(200e-6 + 4 * idle_read, 0.05 * launch_seconds);
    return late > wake_up ? late : 0;
}

}  // namespace

Timing time_and_check(const Job& job, Run run, const Clock& clock, double& idle_read) {
    if (job.prepare) {
        job.prepare(run);
    }
    const double metered_before = job.meter ? job.meter() : 0;
    const double start = clock();
    job.launch(run);
    const double launch_seconds = clock() - start;
    const double late_seconds = seconds_of_late_work(job, launch_seconds, clock, idle_read);
    const double metered_share = job.meter ? (job.meter() - metered_before) / (clock() - start) : 0;
    job.check(run);
    const double seconds = launch_seconds + late_seconds;
    return {.seconds = seconds,
            .late_seconds = late_seconds,
            .metered_share = metered_share,
            .check_seconds = clock() - start - seconds};
}

}  // namespace odc
