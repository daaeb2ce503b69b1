#pragma once

#include "workloads/matrix/routes.hpp"

namespace odc::matrix {

/// Most routes have never met their hardware, and we may be wrong about where they keep their elements. So
/// this throws "wrong result" only for a product that does not depend on that, and "unsupported" for one that
/// does.
void require_known_layout(Device& device, Type type, const Route& route);

}  // namespace odc::matrix
