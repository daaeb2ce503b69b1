#include "core/timeout.hpp"

#include <utility>

namespace odc {

bool Timeout::has_expired() {
    constexpr std::chrono::milliseconds longest_gap{5 * poll_milliseconds};
    const auto now = std::chrono::steady_clock::now();
    // A longer gap between two polls means that we were not running.
    if (const auto gap = now - std::exchange(last_poll_, now); gap < longest_gap) {
        used_ += std::chrono::duration<double>(gap).count();
    }
    return used_ >= limit_;
}

}  // namespace odc
