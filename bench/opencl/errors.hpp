#pragma once

#include <CL/opencl.hpp>

#include "results-parser/record/failure.hpp"

namespace odc {

/// Names the call and the error: "clBuildProgram: CL_BUILD_PROGRAM_FAILURE".
Failure failure_from(const cl::Error& error);

/// "unsupported" where the process was given little memory, and otherwise a failure.
Failure out_of_memory(const std::string& cause);

/// Calls `action`, and turns an OpenCL error or a lack of memory into a Failure.
template <typename Action, typename... Arguments>
auto translating_errors(const Action& action, const Arguments&... arguments) {
    try {
        return action(arguments...);
    } catch (const cl::Error& error) {
        throw failure_from(error);
    } catch (const std::bad_alloc&) {
        throw out_of_memory("the host ran out of memory");
    }
}

}  // namespace odc
