#include "workloads/common/host_buffer.hpp"

#include "opencl/host_memory.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/workload.hpp"

namespace odc {
namespace {

/// Mapping a buffer that the driver allocated on the host is OpenCL's way to get pinned memory.
HostBuffer pinned_words(const Device& device, std::size_t bytes) {
    const cl::Buffer owner = device.buffer(bytes, CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR);
    void* mapped = device.queue.enqueueMapBuffer(owner, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, bytes);
    return {static_cast<cl_uint*>(mapped), [owner, queue = device.queue](cl_uint* words) {
                // The C calls, because a deleter must not throw.
                clEnqueueUnmapMemObject(queue(), owner(), words, 0, nullptr, nullptr);
                clFinish(queue());
            }};
}

}  // namespace

HostBuffer host_noise(const Device& device, Residence residence, std::size_t bytes) {
    if (bytes > host_memory_for_data()) {
        throw Failure(Exit::unsupported,
                      formatted("needs {} MiB more of the host's memory than the process may use",
                                (bytes - host_memory_for_data()) / MiB + 1));
    }
    const std::size_t count = bytes / sizeof(cl_uint);
    HostBuffer buffer = residence == Residence::pinned ? pinned_words(device, bytes) : host_words(count);
    fill_with_noise({buffer.get(), count});
    return buffer;
}

}  // namespace odc
