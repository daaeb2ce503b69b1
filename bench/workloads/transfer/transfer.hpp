#pragma once

#include "workloads/workload.hpp"

namespace odc {

/// Each run takes its data from another page of a source that is this much longer than a transfer. So every
/// word differs from what the run before delivered, with nothing to rewrite in between.
constexpr std::size_t source_slack = 64 * KiB;

/// In words.
constexpr std::size_t source_offset(std::uint32_t stamp) {
    return stamp * (4 * KiB) % source_slack / sizeof(cl_uint);
}

inline void note_shared_memory(Session& session) {
    if (session.device.info.shares_host_memory) {
        session.note(
            "the device shares the host's memory, so transfers are copies within it and cross no bus");
    }
}

}  // namespace odc
