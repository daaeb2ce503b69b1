#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace odc {

using Deadline = std::chrono::steady_clock::time_point;
Deadline in_seconds(double seconds);

/// How long a child may take to list a driver's devices: enough for a GPU driver to wake several that sleep.
constexpr double seconds_to_list_devices = 15;

/// One end of a connection between two processes that carries lines of text.
class Channel {
public:
    explicit Channel(int descriptor = -1) : descriptor_(descriptor) {}
    int descriptor() const { return descriptor_; }

    /// A line sent to a process that has ended is lost, without a signal.
    void send(std::string_view line) const;
    /// The next whole line, or nothing once the other end has closed or the deadline has passed.
    std::optional<std::string> receive(Deadline deadline = Deadline::max());

private:
    int descriptor_;
    std::string received_;
};

/// How a child process ended.
struct Ending {
    bool timed_out = false;
    int signal = 0;
    int exit_code = 0;

    /// "crashed (Segmentation fault)", "hung" or "exited with status 3".
    std::string describe() const;
};

/// A forked process that outlives neither this object nor the thread that made it.
class Child {
public:
    /// Runs `body` in the child, which then exits with status 0 without running any destructor.
    explicit Child(const std::function<void(Channel&)>& body);
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    Channel& channel() { return channel_; }
    /// Waits for the child to end, and kills it at the deadline.
    Ending wait(Deadline deadline);

private:
    pid_t id_ = 0;
    Channel channel_;
    std::optional<Ending> ending_;
};

}  // namespace odc
