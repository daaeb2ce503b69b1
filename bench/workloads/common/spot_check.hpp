#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "opencl/device.hpp"

namespace odc {

/// Up to `wanted` indices below `count`: the first, the last, and one from each equal stretch between. They
/// differ from stamp to stamp.
std::vector<std::size_t> spots(std::size_t count, std::size_t wanted, std::uint32_t stamp);

/// Whether the word at an index is right.
using WordTest = std::function<bool(std::size_t index, std::uint32_t word)>;

/// Tests rows of 16 words, spread evenly over the first `count` words of an output and ending with its last.
/// A small output is tested whole. Throws "wrong result" at the first bad word.
void spot_check(const Device& device, const cl::Buffer& output, std::size_t count, std::uint32_t stamp,
                const WordTest& is_right);
void spot_check(const std::uint32_t* output, std::size_t count, std::uint32_t stamp,
                const WordTest& is_right);

}  // namespace odc
