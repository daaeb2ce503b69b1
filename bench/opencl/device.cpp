#include "opencl/device.hpp"

#include <algorithm>
#include <bit>

#include "opencl/host_memory.hpp"
#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"

namespace odc {

Define::Define(std::string_view name, std::string_view value)
    : line(formatted("#define {} {}\n", name, value)) {}

Define Define::extension(std::string_view name) {
    Define pragma("", "");
    pragma.line = formatted("#pragma OPENCL EXTENSION {} : enable\n", name);
    return pragma;
}

void wait_for_all(const cl::CommandQueue& queue) {
    cl::Event all_done;
    queue.enqueueMarkerWithWaitList(nullptr, &all_done);
    queue.finish();
    all_done.wait();
}

Device::Device(const cl::Device& device, DeviceInfo description)
    : info(std::move(description)),
      handle(device),
      context(device),
      queue(context, device),
      usable_memory(is_cpu() || info.shares_host_memory
                        ? std::min<std::size_t>(info.memory_bytes, host_memory_for_data())
                        : info.memory_bytes) {}

bool Device::is_embedded() const {
    return handle.getInfo<CL_DEVICE_PROFILE>().starts_with("EMBEDDED");
}

bool Device::has_extension(std::string_view name) const {
    return formatted(" {} ", handle.getInfo<CL_DEVICE_EXTENSIONS>()).contains(formatted(" {} ", name));
}

bool Device::has_64_bit_integers() const {
    return !is_embedded() || has_extension("cles_khr_int64");
}

void Device::require_64_bit_integers() const {
    if (!has_64_bit_integers()) {
        throw Failure(Exit::unsupported, "the device has no 64-bit integers (cles_khr_int64)");
    }
}

bool Device::float_rounds_to_zero() const {
    return (handle.getInfo<CL_DEVICE_SINGLE_FP_CONFIG>() & CL_FP_ROUND_TO_NEAREST) == 0;
}

bool Device::half_rounds_to_zero() const {
    return has_extension("cl_khr_fp16") &&
           (handle.getInfo<CL_DEVICE_HALF_FP_CONFIG>() & (CL_FP_ROUND_TO_NEAREST | CL_FP_ROUND_TO_ZERO)) ==
               CL_FP_ROUND_TO_ZERO;
}

bool Device::wants_vectors() const {
    return is_cpu() && handle.getInfo<CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT>() > 1;
}

cl::Kernel Device::kernel(std::string_view source, const char* name, const Defines& defines,
                          const std::string& options, std::string (*edit_binary)(std::string)) {
    std::string text;
    for (const Define& define : defines) {
        text += define.line;
    }
    text += source;
    cl::Program& built = programs_[options + '\n' + text];
    if (built() == nullptr) {
        cl::Program program(context, text);
        program.build(std::vector{handle}, ("-w " + options).c_str());
        if (edit_binary != nullptr) {
            const std::vector<unsigned char> binary = program.getInfo<CL_PROGRAM_BINARIES>().at(0);
            const std::string edited = edit_binary({binary.begin(), binary.end()});
            program = cl::Program(context, {handle}, cl::Program::Binaries{{edited.begin(), edited.end()}});
            program.build(std::vector{handle});
        }
        built = program;
    }
    return {built, name};
}

std::size_t Device::group_size(const cl::Kernel& kernel, std::size_t wanted) const {
    return std::bit_floor(std::min({wanted, kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(handle),
                                    handle.getInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>().at(0)}));
}

Facts Device::facts_of(const std::vector<cl::Kernel>& kernels) const {
    cl_ulong private_bytes = 0;
    cl_ulong local_bytes = 0;
    std::size_t group = SIZE_MAX;
    for (const cl::Kernel& each : kernels) {
        private_bytes = std::max(private_bytes, each.getWorkGroupInfo<CL_KERNEL_PRIVATE_MEM_SIZE>(handle));
        local_bytes = std::max(local_bytes, each.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(handle));
        group = std::min(group, each.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(handle));
    }
    return {
        {fact::private_bytes, private_bytes}, {fact::local_bytes, local_bytes}, {fact::largest_group, group}};
}

std::size_t Device::fitting_bytes(std::size_t wanted, std::size_t count) const {
    return std::bit_floor(std::min<std::size_t>(
        {wanted, handle.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(), usable_memory / (2 * count)}));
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

std::function<void()> Device::toucher_of(const cl::Buffer& output) const {
    const std::size_t last = output.getInfo<CL_MEM_SIZE>() / sizeof(cl_uint) - 1;
    return [this, output, last] { download<cl_uint>(output, 1, last); };
}

void Device::launch(const cl::Kernel& kernel, const cl::NDRange& items, const cl::NDRange& group,
                    std::size_t launches) const {
    for (std::size_t launch = 0; launch < launches; ++launch) {
        queue.enqueueNDRangeKernel(kernel, cl::NullRange, items, group);
    }
    finish();
}

}  // namespace odc
