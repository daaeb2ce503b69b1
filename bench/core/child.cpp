#include "core/child.hpp"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <thread>

#include "core/failure.hpp"
#include "core/text.hpp"

namespace odc {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

[[noreturn]] void fail(std::string_view call) {
    throw Failure(Exit::failed, formatted("{}: {}", call, std::strerror(errno)));
}

bool becomes_readable(int descriptor, Deadline deadline) {
    while (true) {
        const auto left = std::chrono::ceil<milliseconds>(deadline - steady_clock::now());
        pollfd request{descriptor, POLLIN, 0};
        if (poll(&request, 1, static_cast<int>(std::clamp<long>(left.count(), 0, 60'000))) > 0) {
            return true;
        }
        if (steady_clock::now() >= deadline) {
            return false;
        }
    }
}

/// noexcept, because an exception that escaped would unwind into the child's copy of its parent's code.
[[noreturn]] void live_as_child(pid_t parent, Channel channel,
                                const std::function<void(Channel&)>& body) noexcept {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() == parent) {
        body(channel);
    }
    _exit(0);
}

}  // namespace

Deadline in_seconds(double seconds) {
    constexpr double a_year = 365 * 24 * 3600;
    return steady_clock::now() + std::chrono::ceil<steady_clock::duration>(
                                     std::chrono::duration<double>(std::min(seconds, a_year)));
}

void Channel::send(std::string_view line) const {
    const std::string message = std::string(line) + '\n';
    for (std::string_view rest = message; !rest.empty();) {
        const ssize_t sent = ::send(descriptor_, rest.data(), rest.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            return;
        }
        rest.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(sent, 0)));
    }
}

std::optional<std::string> Channel::receive(Deadline deadline) {
    while (received_.find('\n') == std::string::npos) {
        std::array<char, 16384> block{};
        const ssize_t size =
            becomes_readable(descriptor_, deadline) ? read(descriptor_, block.data(), block.size()) : 0;
        if (size <= 0) {
            return std::nullopt;
        }
        received_.append(block.data(), static_cast<std::size_t>(size));
    }
    std::string line = received_.substr(0, received_.find('\n'));
    received_.erase(0, line.size() + 1);
    return line;
}

std::string Ending::describe() const {
    if (timed_out) {
        return "hung";
    }
    return signal != 0 ? formatted("crashed ({})", strsignal(signal))
                       : formatted("exited with status {}", exit_code);
}

Child::Child(const std::function<void(Channel&)>& body) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        fail("socketpair");
    }
    std::signal(SIGCHLD, SIG_DFL);  // if our caller ignored it, the child's status would be thrown away
    std::fflush(nullptr);
    const pid_t parent = getpid();
    id_ = fork();
    if (id_ < 0) {
        fail("fork");
    }
    if (id_ == 0) {
        close(ends[0]);
        live_as_child(parent, Channel(ends[1]), body);
    }
    close(ends[1]);
    channel_ = Channel(ends[0]);
}

Child::~Child() {
    wait(steady_clock::now());
    close(channel_.descriptor());
}

Ending Child::wait(Deadline deadline) {
    if (ending_) {
        return *ending_;
    }
    // A process that is stuck in a kernel driver survives SIGKILL, and must not take us with it.
    constexpr std::chrono::seconds time_to_die{5};
    Ending ending;
    int status = 0;
    while (waitpid(id_, &status, WNOHANG) == 0) {
        if (steady_clock::now() >= deadline) {
            if (ending.timed_out) {
                break;
            }
            ending.timed_out = true;
            kill(id_, SIGKILL);
            deadline = steady_clock::now() + time_to_die;
        }
        std::this_thread::sleep_for(milliseconds(1));
    }
    ending.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    ending.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    ending_ = ending;
    return ending;
}

}  // namespace odc
