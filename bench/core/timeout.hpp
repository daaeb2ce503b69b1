#pragma once

#include <chrono>

namespace odc {

/// A time limit that stands still while the process is suspended, as by Ctrl-Z or a paused container, so
/// that a pause is not taken for a hang. Poll it at least every `poll_milliseconds`.
class Timeout {
public:
    static constexpr int poll_milliseconds = 100;

    explicit Timeout(double seconds) : limit_(seconds) {}

    bool has_expired();
    void restart() { used_ = 0; }

private:
    double limit_;
    double used_ = 0;
    std::chrono::steady_clock::time_point last_poll_ = std::chrono::steady_clock::now();
};

}  // namespace odc
