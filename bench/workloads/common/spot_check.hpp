#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "opencl/device.hpp"

// Checks read little. Some drivers read back at 0.2 GB/s, and a GPU that waits that long lowers its clock.

namespace odc {

/// Up to `wanted` indices below `count`: the first, the last, and one from each equal stretch between. They
/// differ from stamp to stamp.
std::vector<std::size_t> spots(std::size_t count, std::size_t wanted, std::uint32_t stamp);

/// Stands for `count` words that should repeat with that period. If there are many, the device folds them
/// into their first 1,024 periods, and spoils a word wherever a later one differs from it.
std::vector<cl_uint> folded_words(Device& device, const cl::Buffer& source, std::size_t count,
                                  std::size_t period);

/// Whether the word at an index is right.
using WordTest = std::function<bool(std::size_t index, std::uint32_t word)>;

/// Tests rows of 16 words, spread evenly over the first `count` words of an output and ending with its last.
/// A small output is tested whole. Throws "wrong result" at the first bad word.
void spot_check(Device& device, const cl::Buffer& output, std::size_t count, std::uint32_t stamp,
                const WordTest& is_right);
void spot_check(const std::uint32_t* output, std::size_t count, std::uint32_t stamp,
                const WordTest& is_right);

/// For words that are costly to test: `wanted` of them, spread evenly, and the first and the last.
void sparse_check(Device& device, const cl::Buffer& output, std::size_t count, std::size_t wanted,
                  std::uint32_t stamp, const WordTest& is_right);

}  // namespace odc
