#pragma once

#include <memory>

#include "opencl/device.hpp"

namespace odc {

/// Host memory that the driver has pinned, where an application keeps what it streams to and from the device.
/// It is zeroed, which touches every page.
std::shared_ptr<void> pinned_bytes(const Device& device, std::size_t bytes);

}  // namespace odc
