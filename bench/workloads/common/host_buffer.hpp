#pragma once

#include <memory>

#include "opencl/device.hpp"

namespace odc {

enum class Residence { pageable, pinned };

using HostBuffer = std::shared_ptr<cl_uint>;

/// Page-aligned host memory that holds noise(0), noise(1) ... Throws "unsupported" if the process may not use
/// that much.
HostBuffer host_noise(const Device& device, Residence residence, std::size_t bytes);

}  // namespace odc
