#include "workloads/apps/pinned.hpp"

#include <cstring>

namespace odc {

std::shared_ptr<void> pinned_bytes(const Device& device, std::size_t bytes) {
    const cl::Buffer buffer = device.buffer(bytes, CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR);
    void* mapped = device.queue.enqueueMapBuffer(buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, bytes);
    std::memset(mapped, 0, bytes);
    return {mapped, [buffer, queue = device.queue](void* memory) {
                clEnqueueUnmapMemObject(queue(), buffer(), memory, 0, nullptr, nullptr);
                clFinish(queue());
            }};
}

}  // namespace odc
