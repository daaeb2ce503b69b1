#pragma once

#include "options.hpp"
#include "replay/kernel_file.hpp"
#include "workloads/workload.hpp"

namespace odc::replay {

/// One shape, in which a run is each of the file's launches once. The file must outlive the plan.
Plan replay_plan(Session& session, const KernelFile& file, const ReplayOptions& options);

}  // namespace odc::replay
