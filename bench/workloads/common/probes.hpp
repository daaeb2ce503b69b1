#pragma once

// Short measurements of what a driver's answers can't be trusted for.

#include "workloads/workload.hpp"

namespace odc {

/// How many work-groups the device runs side by side. It is the driver's count of compute units where a
/// measurement bears that out; some say 1, and some 9999.
std::size_t compute_units(Session& session);

/// Plain arithmetic on the whole device, whose speed follows the device's clock.
Shape speed_probe(Device& device);

/// Throws "wrong result" if clFinish returns before the work is done. For metrics that are about waiting.
void require_finish_to_wait(Session& session);

}  // namespace odc
