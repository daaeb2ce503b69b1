#pragma once

#include "workloads/matrix/routes.hpp"

namespace odc::inference {

/// What fragments.cl needs to know of a matrix unit.
Defines fragment_defines(const matrix::Route& unit);

}  // namespace odc::inference
