#pragma once

#include <vector>

#include "workloads/math/builtins.hpp"
#include "workloads/workload.hpp"

namespace odc {

/// Has the device evaluate a builtin on a fixed set of operands, and compares the values with double
/// precision.
class AccuracyTest {
public:
    /// `count` is rounded up to whole work-groups of every width.
    AccuracyTest(Device& device, const Builtin& builtin, std::size_t count);

    const Builtin& builtin() const { return builtin_; }
    /// The worst error on vectors of that width: in ULP, or where OpenCL sets no bound, absolute and in
    /// FLT_EPSILON. Throws "wrong result" if it is more than OpenCL allows.
    double worst_error(std::size_t width, std::uint32_t stamp) const;

private:
    std::vector<float> evaluate(std::size_t width, std::uint32_t stamp) const;
    std::string call_at(std::size_t index) const;

    Device& device_;
    const Builtin& builtin_;
    std::vector<float> operands_;  // all z, all y, and last all x, so that a short upload shows
    std::vector<double> exact_;
    cl::Buffer uploaded_, values_, seals_;
};

}  // namespace odc
