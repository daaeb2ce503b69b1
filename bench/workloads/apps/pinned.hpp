#pragma once

#include <memory>

#include "workloads/common/host_buffer.hpp"

namespace odc {

/// Host memory for what an application streams to and from the device: pinned, unless it is more than the
/// driver allocates at once. Every page has been touched. The values fill a whole number of words.
template <typename Value>
std::shared_ptr<Value> pinned(const Device& device, std::size_t count) {
    const std::size_t bytes = count * sizeof(Value);
    const bool fits = bytes <= device.handle.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>();
    return std::reinterpret_pointer_cast<Value>(
        host_noise(device, fits ? Residence::pinned : Residence::pageable, bytes));
}

}  // namespace odc
