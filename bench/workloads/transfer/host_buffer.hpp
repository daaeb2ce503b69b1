#pragma once

#include <memory>

#include "workloads/workload.hpp"

namespace odc {

enum class Residence { pageable, pinned };

using HostBuffer = std::shared_ptr<cl_uint>;

/// Page-aligned host memory that holds noise(0), noise(1) ...
HostBuffer host_noise(const Device& device, Residence residence, std::size_t bytes);

/// Each run takes its data from another page of a source that is this much longer than a transfer. So every
/// word differs from what the run before delivered, with nothing to rewrite in between.
constexpr std::size_t source_slack = 64 * KiB;

/// In words.
constexpr std::size_t source_offset(std::uint32_t stamp) {
    return stamp * (4 * KiB) % source_slack / sizeof(cl_uint);
}

void note_shared_memory(Session& session);

}  // namespace odc
