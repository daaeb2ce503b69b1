// What a driver costs each program that uses it: start-up and footprint.

#include <memory>
#include <workloads/latency/dummy.cl.hpp>

#include "core/sampler.hpp"
#include "workloads/common/kernel_job.hpp"
#include "workloads/runtime/fresh_process.hpp"
#include "workloads/workload.hpp"

namespace odc::workloads {
namespace {

/// The new process checks its own work. This one has loaded the driver already, so the first run finds the
/// files in memory like any later one.
Job job_of_finding(const std::function<double(Run)>& find) {
    const auto finding = std::make_shared<double>();
    return {.launch = [=](Run run) { *finding = find(run); },
            .touch_output = [] {},
            .check = [](Run) {},
            .reading = [=](Run, double) { return *finding; },
            .is_cold = true};
}

/// As many as take a second. This also leaves their program in the driver's cache.
std::uint32_t affordable_launches(Session& session) {
    Device& device = session.device;
    const auto build = [&] {
        return job_from(device, {.kernel = device.kernel(dummy_cl, "dummy"), .batches = repeated_launches});
    };
    const double per_second =
        1e9 * session.time({{"launches", build}}, session.smoke ? Pace::smoke : Pace::brief).value;
    constexpr double fewest = 4000;
    return session.smoke
               ? 200
               : static_cast<std::uint32_t>(std::clamp<double>(per_second, fewest, footprint_launches));
}

}  // namespace

Plan start_up(Session& session) {
    return {{{"new process", [&device = session.device] {
                  return job_of_finding([&device](Run run) { return start_up_seconds(device, run.stamp); });
              }}}};
}

Plan footprint(Session& session) {
    const std::uint32_t launches = affordable_launches(session);
    if (launches < footprint_launches && !session.smoke) {
        session.note(formatted("the growth over {} launches is scaled to {}", launches, footprint_launches));
    }
    return {{{"new process", [launches, &device = session.device] {
                  return job_of_finding(
                      [launches, &device](Run) { return footprint_bytes(device, launches); });
              }}}};
}

}  // namespace odc::workloads
