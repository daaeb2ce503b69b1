#pragma once

#include <optional>

#include "core/result.hpp"
#include "opencl/device.hpp"

namespace odc {

enum class Pipe { fp64, fp32, fp16, int32, int8_dot, special_function };

/// Units x lanes x clock in 10^9 operations a second, where the device's lanes are known and it seldom
/// runs above its reported clock.
std::optional<Limit> arithmetic_limit(const Device& device, Pipe pipe);

/// Bus width x memory clock in GB/s, where the vendor's management library tells both.
std::optional<Limit> memory_limit(const Device& device);

}  // namespace odc
