#pragma once

#include <sys/types.h>

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/timeout.hpp"

namespace odc {

/// How long a child may take to list a driver's devices: enough for a GPU driver to wake several that sleep.
constexpr double seconds_to_list_devices = 15;

/// One end of a connection between two processes that carries lines of text.
class Channel {
public:
    explicit Channel(int descriptor = -1) : descriptor_(descriptor) {}
    int descriptor() const { return descriptor_; }

    /// A line sent to a process that has ended is lost, without a signal.
    void send(std::string_view line) const;
    /// The next whole line. Nothing once the other end has closed, or once `gives_up`, which is asked a few
    /// times a second, says so.
    std::optional<std::string> receive(const std::function<bool()>& gives_up = [] { return false; });

private:
    int descriptor_;
    std::string received_;
};

/// How a child process ended.
struct Ending {
    bool timed_out = false;
    int signal = 0;
    int exit_code = 0;

    /// From a status as waitpid() gives it.
    static Ending of(int status, bool timed_out = false);
    /// "crashed (Segmentation fault)", "hung" or "exited with status 3".
    std::string describe() const;
};

/// A forked process. Neither it nor any process that it starts outlives this object, or the thread that made
/// it.
class Child {
public:
    /// Runs `body` in the child, which then exits with status 0 without running any destructor.
    explicit Child(const std::function<void(Channel&)>& body);
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    Channel& channel() { return channel_; }
    bool has_ended();
    /// Waits for the child to end, and kills it when the time is up.
    Ending wait(Timeout& timeout);

private:
    /// Our own child is a reaper: it forks the one that runs the body, and in the end kills all that is left.
    pid_t reaper_ = 0;
    std::shared_ptr<std::atomic<int>> status_;  // of the body's process, as waitpid() gives it
    Channel channel_;
    bool has_ended_ = false;
    bool was_killed_ = false;
};

}  // namespace odc
