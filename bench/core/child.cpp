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
#include <filesystem>
#include <thread>

#include "core/shared.hpp"
#include "core/system_files.hpp"
#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"

namespace odc {
namespace {

/// Tells a reaper to end its child. Ctrl-C and the like reach the child by themselves.
constexpr int stop_signal = SIGUSR1;

[[noreturn]] void fail(std::string_view call) {
    throw Failure(Exit::failed, formatted("{}: {}", call, std::strerror(errno)));
}

/// The processes whose parent we are.
std::vector<pid_t> own_children() {
    std::vector<pid_t> children;
    std::error_code ignored;
    for (const auto& process : std::filesystem::directory_iterator("/proc", ignored)) {
        // "self" and "thread-self" are links.
        if (!process.is_symlink(ignored) && number_in(process.path() / "status", "PPid:") == getpid()) {
            children.push_back(std::stoi(process.path().filename()));
        }
    }
    return children;
}

/// Orphans pass to a subreaper, so killing its children again and again reaches every descendant.
void kill_descendants() {
    while (waitpid(-1, nullptr, WNOHANG) >= 0) {
        for (const pid_t child : own_children()) {
            kill(child, SIGKILL);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

/// noexcept, because an exception that escaped would unwind into the child's copy of its parent's code.
[[noreturn]] void run_body(pid_t reaper, Channel channel,
                           const std::function<void(Channel&)>& body) noexcept {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() == reaper) {
        body(channel);
    }
    _exit(0);
}

/// A driver's compiler or daemon may leave the process group, so a process has to stay and watch for them.
[[noreturn]] void run_reaper(pid_t parent, const Channel& channel, const std::function<void(Channel&)>& body,
                             std::atomic<int>& status) noexcept {
    sigset_t awaited;
    sigemptyset(&awaited);
    for (const int signal : {SIGCHLD, stop_signal, SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        sigaddset(&awaited, signal);
    }
    sigset_t blocked_before;
    sigprocmask(SIG_BLOCK, &awaited, &blocked_before);
    prctl(PR_SET_PDEATHSIG, stop_signal);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    const pid_t self = getpid();
    const pid_t child = getppid() == parent ? fork() : -1;
    if (child < 0) {
        _exit(1);
    }
    if (child == 0) {
        sigprocmask(SIG_SETMASK, &blocked_before, nullptr);
        run_body(self, channel, body);
    }
    close(channel.descriptor());

    int ending = 0;
    while (waitpid(child, &ending, WNOHANG) == 0) {
        if (sigwaitinfo(&awaited, nullptr) == stop_signal) {
            kill(child, SIGKILL);
        }
    }
    status = ending;
    kill_descendants();
    _exit(0);
}

}  // namespace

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

std::optional<std::string> Channel::receive(const std::function<bool()>& gives_up) {
    while (!received_.contains('\n')) {
        for (pollfd request{descriptor_, POLLIN, 0}; poll(&request, 1, Timeout::poll_milliseconds) <= 0;) {
            if (gives_up()) {
                return std::nullopt;
            }
        }
        std::array<char, 16384> block{};
        const ssize_t size = read(descriptor_, block.data(), block.size());
        if (size <= 0) {
            return std::nullopt;
        }
        received_.append(block.data(), static_cast<std::size_t>(size));
    }
    std::string line = received_.substr(0, received_.find('\n'));
    received_.erase(0, line.size() + 1);
    return line;
}

Ending Ending::of(int status, bool timed_out) {
    return {.timed_out = timed_out,
            .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
            .exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0};
}

std::string Ending::describe() const {
    if (timed_out) {
        return "hung";
    }
    return signal != 0 ? formatted("crashed ({})", strsignal(signal))
                       : formatted("exited with status {}", exit_code);
}

Child::Child(const std::function<void(Channel&)>& body) : status_(shared_with_children<std::atomic<int>>()) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        fail("socketpair");
    }
    *status_ = SIGKILL;             // stands if the reaper is killed along with the child
    std::signal(SIGCHLD, SIG_DFL);  // if our caller ignored it, the child's status would be thrown away
    std::fflush(nullptr);
    const pid_t parent = getpid();
    reaper_ = fork();
    if (reaper_ < 0) {
        fail("fork");
    }
    if (reaper_ == 0) {
        close(ends[0]);
        run_reaper(parent, Channel(ends[1]), body, *status_);
    }
    close(ends[1]);
    channel_ = Channel(ends[0]);
}

Child::~Child() {
    Timeout no_time(0);
    wait(no_time);
    close(channel_.descriptor());
}

bool Child::has_ended() {
    has_ended_ = has_ended_ || waitpid(reaper_, nullptr, WNOHANG) != 0;
    return has_ended_;
}

Ending Child::wait(Timeout& timeout) {
    const auto ends_within = [this](Timeout& time) {
        while (!has_ended() && !time.has_expired()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return has_ended_;
    };
    if (!was_killed_ && !ends_within(timeout)) {
        was_killed_ = true;
        kill(reaper_, stop_signal);
        // A process that is stuck in a kernel driver survives SIGKILL, and must not take us with it.
        Timeout time_to_die(5);
        ends_within(time_to_die);
    }
    return Ending::of(*status_, was_killed_);
}

}  // namespace odc
