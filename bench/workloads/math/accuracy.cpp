// sin-error and native-sin-error.

#include "workloads/math/accuracy.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <memory>
#include <workloads/math/accuracy.cl.hpp>

#include "workloads/common/noise.hpp"

namespace odc {
namespace {

constexpr std::size_t group_size = 64;

Job all_widths(Session& session, const Builtin& builtin) {
    const AccuracyTest test(session.device, builtin, session.smoke ? 1 : 256 * KiB);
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

Plan error_plan(Session& session, std::string_view name) {
    return {{{"all widths", [=, &session] { return all_widths(session, builtin_named(name)); }}}};
}

}  // namespace

AccuracyTest::AccuracyTest(Device& device, const Builtin& builtin, std::size_t count)
    : device_(device), builtin_(builtin) {
    constexpr std::size_t granule = 3 * 16 * group_size;
    count = (count + granule - 1) / granule * granule;
    operands_.resize(3 * count);
    for (std::size_t index = 0; index < count; ++index) {
        // Neighbours lie far apart, so that a driver that mixes up a vector's lanes gets no nearly right
        // values.
        constexpr std::size_t prime = 7919;
        const double share =
            (static_cast<double>(index * prime % count) + uniform(index)) / static_cast<double>(count);
        Operands operands = builtin.operands(index, share);
        for (std::size_t place = 0; place < operands.size(); ++place) {
            operands.at(place) = operands_[(2 - place) * count + index] =
                static_cast<float>(operands.at(place));
        }
        exact_.push_back(builtin.exact(operands));
    }
    uploaded_ = device.upload(operands_);
    values_ = device.buffer(count * sizeof(float));
    seals_ = device.buffer(count * sizeof(cl_uint));
}

std::vector<float> AccuracyTest::evaluate(std::size_t width, std::uint32_t stamp) const {
    const std::size_t count = exact_.size();
    const cl::Kernel kernel =
        device_.kernel(accuracy_cl, "evaluate", {{"CALL", builtin_.call}, {"WIDTH", width}});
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

/// "pow(2, 0.5)".
std::string AccuracyTest::call_at(std::size_t index) const {
    const std::string_view inside = builtin_.call.substr(builtin_.call.find('('));
    std::string call(builtin_.call.substr(0, builtin_.call.size() - inside.size()));
    for (const char letter : inside) {
        const std::size_t place = std::string_view("xyz").find(letter);
        call += place < 3 ? formatted("{}", operands_[(2 - place) * exact_.size() + index])
                          : std::string(1, letter);
    }
    return call;
}

double AccuracyTest::worst_error(std::size_t width, std::uint32_t stamp) const {
    const std::vector<float> values = evaluate(width, stamp);
    const bool is_native = builtin_.ulp == 0;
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

    const double allowed_ulp = device_.is_embedded() ? builtin_.embedded_ulp : builtin_.ulp;
    // Without a bound, what is off by this much is still another function.
    constexpr double far_off = 0.05 / FLT_EPSILON;
    constexpr double error_of_reference = 1e-6;
    if (!(worst <= (is_native ? far_off : allowed_ulp + error_of_reference))) {
        throw Failure(Exit::wrong,
                      formatted("{} on float{} is {}{}", call_at(worst_index),
                                width == 1 ? "" : std::to_string(width), values[worst_index],
                                is_native ? ""
                                          : formatted(", off by {:.1f} ULP where OpenCL allows {}", worst,
                                                      allowed_ulp)));
    }
    return worst;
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
