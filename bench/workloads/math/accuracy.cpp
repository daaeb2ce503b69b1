// sin-error and native-sin-error.

#include "workloads/math/accuracy.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <memory>
#include <numbers>
#include <workloads/math/accuracy.cl.hpp>

#include "workloads/common/noise.hpp"

namespace odc {
namespace {

using std::numbers::pi;

/// For native_sin, an even grid over [-pi, pi]. For sin, half lie on such a grid, a quarter have magnitudes
/// from 2^-20 to 2^13, and a quarter lie beside multiples of pi, where a careless range reduction shows.
float argument(Sine sine, std::size_t index, std::size_t count) {
    // Neighbours lie far apart, so that a driver that mixes up a vector's lanes does not get nearly right
    // values.
    constexpr std::size_t prime = 7919;
    const double share =
        (static_cast<double>(index * prime % count) + uniform(index)) / static_cast<double>(count);
    const double sign = index % 8 < 4 ? 1 : -1;
    if (sine == Sine::native || index % 2 == 0) {
        return static_cast<float>(std::clamp(pi * (2 * share - 1), -3.1415925, 3.1415925));
    }
    if (index % 4 == 1) {
        return static_cast<float>(sign * std::exp2(33 * share - 20));
    }
    return static_cast<float>(sign * pi * std::ceil(2048 * share) *
                              (1 + 8 * FLT_EPSILON * (uniform(~index) - 0.5)));
}

constexpr std::size_t group_size = 64;

Job all_widths(Session& session, Sine sine) {
    const AccuracyTest test(session.device, sine, session.smoke ? 1 : 256 * KiB);
    const auto worst = std::make_shared<double>();
    const auto evaluate_and_check = [=](Run run) {
        for (const std::size_t width : {1U, 2U, 3U, 4U, 8U, 16U}) {
            *worst = std::max(*worst, test.worst_error(width, run.stamp));
        }
    };
    // No time is reported, so all of the work can be part of the check.
    return {.launch = [](Run) {},
            .touch_output = [] {},
            .check = evaluate_and_check,
            .reading = [=](Run, double) { return *worst; },
            .is_cold = true};
}

Plan error_plan(Session& session, Sine sine) {
    return {{{"all widths", [=, &session] { return all_widths(session, sine); }}}};
}

}  // namespace

AccuracyTest::AccuracyTest(Device& device, Sine sine, std::size_t count) : device_(device), sine_(sine) {
    constexpr std::size_t granule = 3 * 16 * group_size;
    count = (count + granule - 1) / granule * granule;
    for (std::size_t index = 0; index < count; ++index) {
        arguments_.push_back(argument(sine, index, count));
        exact_.push_back(std::sin(static_cast<double>(arguments_.back())));
    }
    uploaded_ = device.upload(arguments_);
    values_ = device.buffer(count * sizeof(float));
    seals_ = device.buffer(count * sizeof(cl_uint));
}

std::vector<float> AccuracyTest::evaluate(std::size_t width, std::uint32_t stamp) const {
    const std::size_t count = arguments_.size();
    const cl::Kernel kernel =
        device_.kernel(accuracy_cl, formatted("sines_{}", width).c_str(), {{"SINE", name_of(sine_)}});
    const auto key = static_cast<cl_uint>(scrambled(stamp) + width);
    set_arguments(kernel, uploaded_, values_, seals_, key);
    device_.launch(kernel, count / width, device_.group_size(kernel, group_size));

    std::vector<float> values = device_.download<float>(values_, count);
    const std::vector<cl_uint> seals = device_.download<cl_uint>(seals_, count);
    for (std::size_t index = 0; index < count; ++index) {
        if (seals[index] != std::bit_cast<cl_uint>(values[index]) * 0x9E3779B1U + key) {
            throw Failure(Exit::wrong,
                          formatted("value {} of {} is not what the kernel computed", index, count));
        }
    }
    return values;
}

double AccuracyTest::worst_error(std::size_t width, std::uint32_t stamp) const {
    const std::vector<float> values = evaluate(width, stamp);
    const bool is_native = sine_ == Sine::native;
    double worst = 0;
    std::size_t worst_index = 0;
    for (std::size_t index = 0; index < values.size() && !std::isnan(worst); ++index) {
        const int exponent = is_native ? 0 : std::max(std::ilogb(exact_[index]), FLT_MIN_EXP - 1);
        const double error = std::ldexp(std::abs(values[index] - exact_[index]) / FLT_EPSILON, -exponent);
        if (!(error <= worst)) {
            worst = error;
            worst_index = index;
        }
    }

    constexpr double allowed_ulp = 4;
    // OpenCL sets native_sin no bound, but what is off by this much is no sine.
    constexpr double no_sine = 0.05 / FLT_EPSILON;
    if (!(worst <= (is_native ? no_sine : allowed_ulp))) {
        throw Failure(Exit::wrong,
                      formatted("{}({}) on float{} is {}{}", name_of(sine_), arguments_[worst_index],
                                width == 1 ? "" : std::to_string(width), values[worst_index],
                                is_native ? ""
                                          : formatted(", off by {:.1f} ULP where OpenCL allows {}", worst,
                                                      allowed_ulp)));
    }
    return worst;
}

namespace workloads {

Plan sin_error(Session& session) {
    return error_plan(session, Sine::precise);
}

Plan native_sin_error(Session& session) {
    return error_plan(session, Sine::native);
}

}  // namespace workloads
}  // namespace odc
