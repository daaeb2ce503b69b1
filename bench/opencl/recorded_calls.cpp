// The linker's --wrap sends our calls of these functions here, and the names with __real_ to the loader.

#include "opencl/recorder.hpp"
#include "results-parser/record/text.hpp"

using odc::Recorder;

namespace {

cl_mem noted(cl_mem memory) {
    if (Recorder* const recorder = Recorder::listening()) {
        recorder->note_memory(memory);
    }
    return memory;
}

/// Zeros stand for sizes that are left to the driver.
std::string line_of(cl_uint dimensions, const std::size_t* sizes) {
    std::string line;
    for (cl_uint dimension = 0; dimension < dimensions; ++dimension) {
        line += odc::formatted("{} ", sizes != nullptr ? sizes[dimension] : 0);
    }
    return line + '\n';
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming): the
// linker's names
extern "C" {

decltype(clCreateBuffer) __real_clCreateBuffer;
decltype(clCreateImage) __real_clCreateImage;
decltype(clSetKernelArg) __real_clSetKernelArg;
decltype(clBuildProgram) __real_clBuildProgram;
decltype(clEnqueueNDRangeKernel) __real_clEnqueueNDRangeKernel;

cl_mem __wrap_clCreateBuffer(cl_context context, cl_mem_flags flags, std::size_t size, void* host,
                             cl_int* status) {
    return noted(__real_clCreateBuffer(context, flags, size, host, status));
}

cl_mem __wrap_clCreateImage(cl_context context, cl_mem_flags flags, const cl_image_format* format,
                            const cl_image_desc* description, void* host, cl_int* status) {
    return noted(__real_clCreateImage(context, flags, format, description, host, status));
}

cl_int __wrap_clSetKernelArg(cl_kernel kernel, cl_uint index, std::size_t size, const void* value) {
    if (Recorder* const recorder = Recorder::listening()) {
        recorder->note_argument(kernel, index, size, value);
    }
    return __real_clSetKernelArg(kernel, index, size, value);
}

cl_int __wrap_clBuildProgram(cl_program program, cl_uint count, const cl_device_id* devices,
                             const char* options, void(CL_CALLBACK* notify)(cl_program, void*), void* state) {
    Recorder* const recorder = Recorder::listening();
    if (recorder != nullptr) {
        recorder->before_build(cl::Program(program, true), options);
    }
    const cl_int status = __real_clBuildProgram(program, count, devices, options, notify, state);
    if (recorder != nullptr) {
        recorder->after_build(cl::Program(program, true));
    }
    return status;
}

cl_int __wrap_clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                                     const std::size_t* offset, const std::size_t* global,
                                     const std::size_t* local, cl_uint waits, const cl_event* awaited,
                                     cl_event* event) {
    Recorder* const recorder = Recorder::listening();
    if (recorder != nullptr) {
        recorder->before_launch(
            cl::CommandQueue(queue, true), cl::Kernel(kernel, true),
            line_of(dimensions, global) + line_of(dimensions, local) + line_of(dimensions, offset));
    }
    const cl_int status = __real_clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local,
                                                        waits, awaited, event);
    if (recorder != nullptr && status == CL_SUCCESS) {
        recorder->after_launch(cl::CommandQueue(queue, true), cl::Kernel(kernel, true));
    }
    return status;
}
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
