// sin-error and native-sin-error.

#include <cfloat>
#include <cmath>
#include <memory>
#include <numbers>

#include "workloads/common/noise.hpp"
#include "workloads/math/sine.hpp"

namespace odc {
namespace {

using std::numbers::pi;

/// For native_sin, an even grid over [-pi, pi]. For sin, half lie on such a grid, a quarter have magnitudes
/// from 2^-20 to 2^13, and a quarter lie beside multiples of pi, where a careless range reduction shows.
float argument(const SineForm& form, std::size_t index, std::size_t count) {
    const double share = (static_cast<double>(index) + uniform(index)) / static_cast<double>(count);
    const double sign = index % 8 < 4 ? 1 : -1;
    if (form.is_native() || index % 2 == 0) {
        return static_cast<float>(std::clamp(pi * (2 * share - 1), -3.1415925, 3.1415925));
    }
    if (index % 4 == 1) {
        return static_cast<float>(sign * std::exp2(33 * share - 20));
    }
    return static_cast<float>(sign * pi * std::ceil(2048 * share) *
                              (1 + 8 * FLT_EPSILON * (uniform(~index) - 0.5)));
}

double worst_error(const SineForm& form, const std::vector<float>& arguments,
                   const std::vector<float>& values) {
    // No implementation is off by this much on purpose.
    constexpr double no_sine = 0.05;
    double worst = 0;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const double exact = std::sin(static_cast<double>(arguments[index]));
        const double error = std::abs(values[index] - exact);
        if (!(error < no_sine)) {
            throw Failure(Exit::wrong,
                          formatted("{}({}) is {}", form.function, arguments[index], values[index]));
        }
        const int exponent = form.is_native() ? 0 : std::max(std::ilogb(exact), FLT_MIN_EXP - 1);
        worst = std::max(worst, std::ldexp(error / FLT_EPSILON, -exponent));
    }
    return worst;
}

Plan error_plan(Session& session, std::string_view function) {
    const std::size_t count = session.smoke ? 4096 : 256 * KiB;
    return {{{"scalar", [=, &session] { return sine_error_job(session, {function}, count); }}}};
}

}  // namespace

Job sine_error_job(Session& session, const SineForm& form, std::size_t arguments) {
    Device& device = session.device;
    std::vector<float> inputs(arguments);
    for (std::size_t index = 0; index < arguments; ++index) {
        inputs[index] = argument(form, index, arguments);
    }
    const cl::Kernel kernel = sine_kernel(device, "each_sine", form);
    const cl::Buffer uploaded = device.upload(inputs);
    const cl::Buffer values = device.upload(inputs);
    const cl::Buffer seals = device.upload(inputs);
    const auto found = std::make_shared<std::vector<float>>();

    const auto check = [=, &device](Run run) {
        *found = device.download<float>(values, arguments);
        const std::vector<cl_uint> found_seals = device.download<cl_uint>(seals, arguments);
        for (std::size_t index = 0; index < arguments; ++index) {
            if (found_seals[index] != std::bit_cast<cl_uint>((*found)[index]) * 0x9E3779B1U + run.stamp) {
                throw Failure(Exit::wrong,
                              formatted("value {} of {} is not what the kernel computed", index, arguments));
            }
        }
    };
    const auto reading = [=, &session](Run, double) {
        constexpr int allowed_ulp = 4;
        const double worst = worst_error(form, inputs, *found);
        if (!form.is_native() && worst > allowed_ulp) {
            session.note(formatted("sin of {} is off by up to {} ULP, and OpenCL allows {}",
                                   form.width == 1 ? "float" : formatted("float{}", form.width),
                                   decimal(worst), allowed_ulp));
        }
        return worst;
    };
    return {
        .prepare = [=](Run run) { set_arguments(kernel, uploaded, values, seals, run.stamp); },
        .launch = [=, &device](
                      Run) { device.launch(kernel, arguments / form.width, device.group_size(kernel, 64)); },
        .check = check,
        .reading = reading,
        .is_cold = true};
}

namespace workloads {

Plan sin_error(Session& session) {
    return error_plan(session, "sin");
}

Plan native_sin_error(Session& session) {
    return error_plan(session, "native_sin");
}

}  // namespace workloads
}  // namespace odc
