#pragma once

#include "workloads/workload.hpp"

namespace odc::workloads {

/// The side of the matrices. It goes by the hardware and not by its speed, so that all drivers of a device do
/// the same work.
unsigned gemm_size(const Session& session);

}  // namespace odc::workloads
