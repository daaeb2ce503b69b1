#pragma once

#include <CL/opencl.hpp>

#include "core/failure.hpp"

namespace odc {

/// Names the call and the error: "clBuildProgram: CL_BUILD_PROGRAM_FAILURE".
Failure failure_from(const cl::Error& error);

/// Calls `action`, and turns an OpenCL error into a Failure.
template <typename Action, typename... Arguments>
auto translating_errors(const Action& action, Arguments... arguments) {
    try {
        return action(arguments...);
    } catch (const cl::Error& error) {
        throw failure_from(error);
    }
}

}  // namespace odc
