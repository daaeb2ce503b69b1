#pragma once

// Ways to an instruction that OpenCL C has no name for.

#include <string>
#include <string_view>

#include "core/job.hpp"
#include "opencl/device.hpp"

namespace odc {

/// For a feature that the driver does not advertise: if it does not build, it is missing and not broken.
Shape speculative(Shape shape, const std::string& if_missing);
Shapes speculative(Shapes shapes, const std::string& if_missing);

/// For inline assembly: `{%4, %5}`.
std::string placeholders(std::size_t first, std::size_t count);
/// `"+f"(d[0]), "+f"(d[1])`.
std::string operands(std::string_view constraint, std::string_view array, std::size_t count);

/// A kernel with instructions that only NVIDIA's Hopper has, each written as HOPPER("..."). They need the
/// target sm_90a, which no build option gives. So they are built as comments, and set free in the program's
/// binary, which is PTX text. Throws "unsupported" on any other driver or chip.
cl::Kernel hopper_kernel(Device& device, std::string_view source, const char* name, const Defines& defines);

}  // namespace odc
