#pragma once

#include "workloads/workload.hpp"

namespace odc {

/// Bytes for each of `count` buffers that together reach far past the device's last cache: a power of two.
/// Throws "unsupported" if the device's limits leave so little that a cache might hold it.
std::size_t bytes_past_cache(const Session& session, std::size_t count, std::size_t at_most = 4 * GiB);

/// Work-items for a launch that is bound by arithmetic: many full waves on every compute unit, so that none
/// idles for long at the end. A multiple of 256.
std::size_t items_to_fill(const Session& session);

/// The most rounds that a kernel may loop for: llvmpipe silently ends a work-item's loops after 65,535.
constexpr std::uint32_t longest_loop = 32768;

}  // namespace odc
