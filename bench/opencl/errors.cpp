#include "opencl/errors.hpp"

#include "opencl/host_memory.hpp"
#include "results-parser/record/text.hpp"

namespace odc {
namespace {

std::string name_of(cl_int code) {
#define ODC_NAME(error) \
    case error:         \
        return #error;
    switch (code) {
        ODC_NAME(CL_DEVICE_NOT_FOUND)
        ODC_NAME(CL_DEVICE_NOT_AVAILABLE)
        ODC_NAME(CL_COMPILER_NOT_AVAILABLE)
        ODC_NAME(CL_MEM_OBJECT_ALLOCATION_FAILURE)
        ODC_NAME(CL_OUT_OF_RESOURCES)
        ODC_NAME(CL_OUT_OF_HOST_MEMORY)
        ODC_NAME(CL_PROFILING_INFO_NOT_AVAILABLE)
        ODC_NAME(CL_MEM_COPY_OVERLAP)
        ODC_NAME(CL_IMAGE_FORMAT_MISMATCH)
        ODC_NAME(CL_IMAGE_FORMAT_NOT_SUPPORTED)
        ODC_NAME(CL_BUILD_PROGRAM_FAILURE)
        ODC_NAME(CL_MAP_FAILURE)
        ODC_NAME(CL_MISALIGNED_SUB_BUFFER_OFFSET)
        ODC_NAME(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST)
        ODC_NAME(CL_INVALID_VALUE)
        ODC_NAME(CL_INVALID_DEVICE_TYPE)
        ODC_NAME(CL_INVALID_PLATFORM)
        ODC_NAME(CL_INVALID_DEVICE)
        ODC_NAME(CL_INVALID_CONTEXT)
        ODC_NAME(CL_INVALID_QUEUE_PROPERTIES)
        ODC_NAME(CL_INVALID_COMMAND_QUEUE)
        ODC_NAME(CL_INVALID_HOST_PTR)
        ODC_NAME(CL_INVALID_MEM_OBJECT)
        ODC_NAME(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR)
        ODC_NAME(CL_INVALID_IMAGE_SIZE)
        ODC_NAME(CL_INVALID_SAMPLER)
        ODC_NAME(CL_INVALID_BINARY)
        ODC_NAME(CL_INVALID_BUILD_OPTIONS)
        ODC_NAME(CL_INVALID_PROGRAM)
        ODC_NAME(CL_INVALID_PROGRAM_EXECUTABLE)
        ODC_NAME(CL_INVALID_KERNEL_NAME)
        ODC_NAME(CL_INVALID_KERNEL_DEFINITION)
        ODC_NAME(CL_INVALID_KERNEL)
        ODC_NAME(CL_INVALID_ARG_INDEX)
        ODC_NAME(CL_INVALID_ARG_VALUE)
        ODC_NAME(CL_INVALID_ARG_SIZE)
        ODC_NAME(CL_INVALID_KERNEL_ARGS)
        ODC_NAME(CL_INVALID_WORK_DIMENSION)
        ODC_NAME(CL_INVALID_WORK_GROUP_SIZE)
        ODC_NAME(CL_INVALID_WORK_ITEM_SIZE)
        ODC_NAME(CL_INVALID_GLOBAL_OFFSET)
        ODC_NAME(CL_INVALID_EVENT_WAIT_LIST)
        ODC_NAME(CL_INVALID_EVENT)
        ODC_NAME(CL_INVALID_OPERATION)
        ODC_NAME(CL_INVALID_BUFFER_SIZE)
        ODC_NAME(CL_INVALID_GLOBAL_WORK_SIZE)
        ODC_NAME(CL_INVALID_PROPERTY)
        ODC_NAME(CL_INVALID_IMAGE_DESCRIPTOR)
        default:
            return formatted("error {}", code);
    }
#undef ODC_NAME
}

std::string log_of(const cl::Error& error) {
    std::string log;
    if (const auto* build_error = dynamic_cast<const cl::BuildError*>(&error)) {
        for (const auto& [device, text] : build_error->getBuildLog()) {
            log += text;
        }
    }
    return log;
}

/// The first complaint in a compiler's log, which may run to pages.
std::string complaint_in(const std::string& log) {
    const std::string line = telling_line(log);
    return one_line(log).empty() ? ""
                                 : formatted(" ({})", shortened(line.empty() ? one_line(log) : line, 240));
}

}  // namespace

Failure out_of_memory(const std::string& cause) {
    return is_memory_scarce() ? Failure(Exit::unsupported, "the process may use too little memory: " + cause)
                              : Failure(Exit::failed, cause);
}

Failure failure_from(const cl::Error& error) {
    const std::string log = log_of(error);
    const std::string cause = formatted("{}: {}{}", error.what(), name_of(error.err()), complaint_in(log));
    const bool lacks_memory =
        error.err() == CL_OUT_OF_HOST_MEMORY || error.err() == CL_MEM_OBJECT_ALLOCATION_FAILURE;
    return lacks_memory ? out_of_memory(cause) : Failure(Exit::failed, cause, log);
}

}  // namespace odc
