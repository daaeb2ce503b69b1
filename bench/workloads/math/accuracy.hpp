#pragma once

#include <vector>

#include "workloads/workload.hpp"

namespace odc {

enum class Sine { precise, native };

constexpr std::string_view name_of(Sine sine) {
    return sine == Sine::precise ? "sin" : "native_sin";
}

/// Has the device evaluate a sine on a fixed set of arguments, and compares the values with double precision.
class AccuracyTest {
public:
    /// `count` is rounded up to whole work-groups of every width.
    AccuracyTest(Device& device, Sine sine, std::size_t count);

    /// The worst error on vectors of that width: in ULP for sin, and in FLT_EPSILON for native_sin. Throws
    /// "wrong result" if it is more than OpenCL allows.
    double worst_error(std::size_t width, std::uint32_t stamp) const;

private:
    std::vector<float> evaluate(std::size_t width, std::uint32_t stamp) const;

    Device& device_;
    Sine sine_;
    std::vector<float> arguments_;
    std::vector<double> exact_;
    cl::Buffer uploaded_, values_, seals_;
};

}  // namespace odc
