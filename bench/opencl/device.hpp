#pragma once

#include <CL/opencl.hpp>
#include <concepts>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/inventory.hpp"
#include "results-parser/record/measurement.hpp"

namespace odc {

/// A macro that a program is built with.
struct Define {
    Define(std::string_view name, std::string_view value);
    template <std::integral Integer>
    Define(std::string_view name, Integer value) : Define(name, std::to_string(value)) {}

    /// Enables an extension. A macro can't: the extension's name is a macro itself, and would become 1.
    static Define extension(std::string_view name);

    std::string line;
};
using Defines = std::vector<Define>;

/// Sets all of a kernel's arguments, in order.
template <typename... Arguments>
void set_arguments(cl::Kernel kernel, const Arguments&... arguments) {
    cl_uint index = 0;
    (kernel.setArg(index++, arguments), ...);
}

/// Timed work ends with this, and not with clFinish alone, from which some drivers return early.
void wait_for_all(const cl::CommandQueue& queue);

/// The device under test, with its context and an in-order queue.
class Device {
public:
    Device(const cl::Device& device, DeviceInfo description);

    const DeviceInfo info;
    const cl::Device handle;
    const cl::Context context;
    const cl::CommandQueue queue;
    /// The device's memory. Where that is the host's, no more than the process may use.
    const std::size_t usable_memory;

    bool is_cpu() const { return info.type == "cpu"; }
    bool is_embedded() const;
    bool has_extension(std::string_view name) const;
    /// Whether kernels may use ulong, which the embedded profile makes optional.
    bool has_64_bit_integers() const;
    /// Throws "unsupported" unless they may.
    void require_64_bit_integers() const;
    /// Whether arithmetic on float or on half rounds toward zero, as it may where it can't round to nearest.
    bool float_rounds_to_zero() const;
    bool half_rounds_to_zero() const;
    /// Whether kernels must spell out their vectors to fill the device's lanes. On the other kind, a GPU
    /// above all, work-items run side by side in those lanes.
    bool wants_vectors() const;

    /// A new kernel object. Its program is built once, however often it is asked for. With `edit_binary`, it
    /// is then built again from what that makes of its binary.
    cl::Kernel kernel(std::string_view source, const char* name, const Defines& defines = {},
                      const std::string& options = "", std::string (*edit_binary)(std::string) = nullptr);
    /// The largest power of two up to `wanted` that `kernel` allows as a one-dimensional work-group.
    std::size_t group_size(const cl::Kernel& kernel, std::size_t wanted) const;

    /// What the driver tells of these kernels: the most memory that one uses, and the largest group that all
    /// allow.
    Facts facts_of(const std::vector<cl::Kernel>& kernels) const;

    /// The largest power of two up to `wanted` bytes at which `count` buffers fit with room to spare.
    std::size_t fitting_bytes(std::size_t wanted, std::size_t count = 1) const;
    /// Allocated by the driver, uninitialised. Throws "unsupported" if it is past the device's limit.
    cl::Buffer buffer(std::size_t bytes, cl_mem_flags flags = CL_MEM_READ_WRITE, void* host = nullptr) const;
    /// The same, but in huge pages on a CPU, which reaches its memory's peak only with them.
    cl::Buffer huge_buffer(std::size_t bytes) const;

    template <typename Value>
    cl::Buffer upload(const std::vector<Value>& values) const {
        cl::Buffer copy = buffer(values.size() * sizeof(Value));
        queue.enqueueWriteBuffer(copy, CL_TRUE, 0, values.size() * sizeof(Value), values.data());
        finish();  // a blocking write may only be staged, and other queues would not wait for it
        return copy;
    }

    template <typename Value>
    std::vector<Value> download(const cl::Buffer& source, std::size_t count, std::size_t first = 0) const {
        std::vector<Value> values(count);
        queue.enqueueReadBuffer(source, CL_TRUE, first * sizeof(Value), count * sizeof(Value), values.data());
        return values;
    }

    /// For Job::touch_output: reads the last word of a buffer that the job writes.
    std::function<void()> toucher_of(const cl::Buffer& output) const;

    void finish() const { wait_for_all(queue); }
    /// Enqueues `launches` launches and waits for them.
    void launch(const cl::Kernel& kernel, const cl::NDRange& items, const cl::NDRange& group,
                std::size_t launches = 1) const;

private:
    std::map<std::string, cl::Program> programs_;  // by their options and source
};

}  // namespace odc
