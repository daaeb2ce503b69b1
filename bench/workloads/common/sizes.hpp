#pragma once

#include "workloads/workload.hpp"

namespace odc {

/// Bytes for each of `count` buffers that together reach far past the device's last cache: a power of two.
/// Throws "unsupported" if the device's limits or a cap on memory leave so little that a cache might hold it.
std::size_t bytes_past_cache(Session& session, std::size_t count, std::size_t at_most = 8 * GiB);

/// Work-items for a launch that is bound by arithmetic: many full waves on every compute unit, so that none
/// idles for long at the end. A multiple of 256.
std::size_t items_to_fill(Session& session);

/// The work-group size to ask for in such a launch, if the kernel computes on vectors of `width`.
std::size_t arithmetic_group(const Device& device, std::size_t width);

/// A sweep over buffer sizes, in powers of two. A launch moves `traffic` bytes per byte of buffer.
Axis size_axis(std::size_t smallest, std::size_t largest, double traffic,
               std::function<Shapes(std::size_t)> shapes_at);

/// The most rounds that a kernel may loop for: llvmpipe silently ends a work-item's loops after 65,535.
constexpr std::uint32_t longest_loop = 32768;

}  // namespace odc
