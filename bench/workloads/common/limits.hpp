#pragma once

#include <optional>

#include "core/result.hpp"
#include "opencl/device.hpp"

namespace odc {

enum class Pipe {
    fp64,
    fp32,
    fp16,
    int32,
    int8_dot,
    special_function,
    matrix_fp16,
    matrix_tf32,
    matrix_fp64,
    matrix_int8,
    local_read,
    local_atomic
};

/// Units x lanes x clock in `unit` operations a second, where the device's lanes are known and it seldom
/// runs above its reported clock.
std::optional<Limit> arithmetic_limit(const Device& device, Pipe pipe, double unit = 1e9);

/// Bus width x memory clock in GB/s, where the vendor's management library tells both.
std::optional<Limit> memory_limit(const Device& device);

}  // namespace odc
