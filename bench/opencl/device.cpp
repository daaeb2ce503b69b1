#include "opencl/device.hpp"

#include <algorithm>
#include <bit>

#include "core/failure.hpp"
#include "core/text.hpp"
#include "opencl/host_memory.hpp"

namespace odc {

Define::Define(std::string_view name, std::string_view value)
    : line(formatted("#define {} {}\n", name, value)) {}

void wait_for_all(const cl::CommandQueue& queue) {
    cl::Event all_done;
    queue.enqueueMarkerWithWaitList(nullptr, &all_done);
    queue.finish();
    all_done.wait();
}

Device::Device(const cl::Device& device, DeviceInfo description)
    : info(std::move(description)), handle(device), context(device), queue(context, device) {}

bool Device::has_extension(std::string_view name) const {
    return formatted(" {} ", handle.getInfo<CL_DEVICE_EXTENSIONS>()).find(formatted(" {} ", name)) !=
           std::string::npos;
}

bool Device::wants_vectors() const {
    return is_cpu() && handle.getInfo<CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT>() > 1;
}

cl::Kernel Device::kernel(std::string_view source, const char* name, const Defines& defines,
                          const std::string& options) {
    std::string text;
    for (const Define& define : defines) {
        text += define.line;
    }
    text += source;
    cl::Program& built = programs_[options + '\n' + text];
    if (built() == nullptr) {
        const cl::Program program(context, text);
        program.build(std::vector{handle}, ("-w " + options).c_str());
        built = program;
    }
    return {built, name};
}

std::size_t Device::group_size(const cl::Kernel& kernel, std::size_t wanted) const {
    return std::bit_floor(std::min({wanted, kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(handle),
                                    handle.getInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>().at(0)}));
}

std::size_t Device::fitting_bytes(std::size_t wanted, std::size_t count) const {
    return std::bit_floor(std::min<std::size_t>(
        {wanted, handle.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(), info.memory_bytes / (2 * count)}));
}

cl::Buffer Device::buffer(std::size_t bytes, cl_mem_flags flags, void* host) const {
    if (const cl_ulong limit = handle.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(); bytes > limit) {
        throw Failure(Exit::unsupported,
                      formatted("needs a buffer of {} bytes, and the device allows {}", bytes, limit));
    }
    return {context, flags, bytes, host};
}

cl::Buffer Device::huge_buffer(std::size_t bytes) const {
    if (!is_cpu()) {
        return buffer(bytes);
    }
    using Pages = std::shared_ptr<std::uint32_t>;
    const Pages pages = host_words((bytes + 3) / 4);
    cl::Buffer in_pages = buffer(bytes, CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR, pages.get());
    in_pages.setDestructorCallback([](cl_mem, void* held) { delete static_cast<Pages*>(held); },
                                   new Pages(pages));
    return in_pages;
}

void Device::launch(const cl::Kernel& kernel, const cl::NDRange& items, const cl::NDRange& group,
                    std::size_t launches) const {
    for (std::size_t launch = 0; launch < launches; ++launch) {
        queue.enqueueNDRangeKernel(kernel, cl::NullRange, items, group);
    }
    finish();
}

}  // namespace odc
