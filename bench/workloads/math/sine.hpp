#pragma once

#include <workloads/math/sine.cl.hpp>

#include "workloads/workload.hpp"

namespace odc {

/// Which function a kernel calls, and how many at once.
struct SineForm {
    std::string_view function;  // "sin" or "native_sin"
    std::size_t width = 1;
    std::size_t chains = 1;

    bool is_native() const { return function != "sin"; }
};

/// How many different starts the walks of sum_sines have.
constexpr std::size_t sine_classes = 7;

inline cl::Kernel sine_kernel(Device& device, const char* name, const SineForm& form) {
    return device.kernel(
        sine_cl, name,
        {{"SINE", form.function}, {"WIDTH", form.width}, {"CHAINS", form.chains}, {"CLASSES", sine_classes}});
}

/// Evaluates the function on a fixed set of arguments. Its reading is the worst error: in ULP for sin, with a
/// note if that breaks the specification, and in FLT_EPSILON for native_sin.
Job sine_error_job(Session& session, const SineForm& form, std::size_t arguments);

}  // namespace odc
