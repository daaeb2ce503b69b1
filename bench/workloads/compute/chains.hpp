#pragma once

#include "workloads/compute/recurrence.hpp"
#include "workloads/workload.hpp"

namespace odc {

/// One way to write a recurrence's step in OpenCL C.
struct Spelling {
    std::string name;
    std::string step;  // in terms of a, b, c and addend
    Defines defines;
    enum class Layouts { all, one_short, scalar } layouts = Layouts::all;
    std::string options;
};

/// Each spelling at each of the widths and chain counts that may suit the device.
Shapes chain_shapes(Session& session, const Recurrence& recurrence, const std::vector<Spelling>& spellings);

}  // namespace odc
