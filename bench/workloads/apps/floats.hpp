#pragma once

// The host's references work in double precision, and kernels get the same figures as floats.

#include <array>
#include <string>

#include "opencl/device.hpp"
#include "results-parser/record/text.hpp"

namespace odc {

/// For a Define.
inline std::string float_literal(double value) {
    return formatted("({:.9e}f)", value);
}

/// For an argument of type float3, or with `last` a float4.
inline cl_float4 floats(const std::array<double, 3>& values, double last = 0) {
    return {{static_cast<float>(values[0]), static_cast<float>(values[1]), static_cast<float>(values[2]),
             static_cast<float>(last)}};
}

}  // namespace odc
