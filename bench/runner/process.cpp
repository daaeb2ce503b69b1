#include "runner/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <utility>

#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"
#include "runner/lockstep_leader.hpp"

namespace odc {
namespace {

/// A pipe from a child, and the end of what has come through it.
class Capture {
public:
    Capture() {
        if (pipe2(ends_.data(), O_CLOEXEC) != 0 || fcntl(ends_[0], F_SETFL, O_NONBLOCK) != 0) {
            throw Failure(Exit::failed, formatted("pipe: {}", std::strerror(errno)));
        }
    }
    ~Capture() {
        close(ends_[0]);
        close(ends_[1]);
    }
    Capture(const Capture&) = delete;
    Capture& operator=(const Capture&) = delete;

    void take_place_of(int descriptor) const { dup2(ends_[1], descriptor); }
    pollfd request() const { return {ends_[0], POLLIN, 0}; }
    const std::string& text() const { return text_; }

    /// One read empties a pipe. Returns whether there was anything.
    bool read_waiting() {
        constexpr std::size_t most_kept = 1U << 20U;
        static std::array<char, 65536> block;
        const ssize_t size = std::max<ssize_t>(0, read(ends_[0], block.data(), block.size()));
        text_.append(block.data(), static_cast<std::size_t>(size));
        if (text_.size() > 2 * most_kept) {
            text_.erase(0, text_.size() - most_kept);
        }
        return size > 0;
    }

private:
    std::array<int, 2> ends_{};
    std::string text_;
};

[[noreturn]] void become(Invocation invocation) {
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    for (const char* variable : {"ODC_DRIVER", "ODC_DEVICE", Lockstep::variable}) {
        unsetenv(variable);
    }
    for (const auto& [name, value] : invocation.settings) {
        setenv(name.c_str(), value.c_str(), 1);
    }
    std::vector<char*> words;
    words.reserve(invocation.words.size() + 1);
    for (std::string& word : invocation.words) {
        words.push_back(word.data());
    }
    words.push_back(nullptr);
    execv(words[0], words.data());
    std::perror(words[0]);
    _exit(127);
}

class Process {
public:
    Process(Invocation invocation, bool is_in_lockstep, double silent_seconds)
        : silence_(silent_seconds), child_([&](Channel& channel) {
              output_.take_place_of(STDOUT_FILENO);
              errors_.take_place_of(STDERR_FILENO);
              if (is_in_lockstep) {
                  // A copy, which unlike the original outlives exec().
                  invocation.settings[Lockstep::variable] = std::to_string(dup(channel.descriptor()));
              }
              become(invocation);
          }) {}

    const std::optional<Finished>& finished() const { return finished_; }
    const std::string& errors() const { return errors_.text(); }
    /// A binary prints only its result, and closes the channel by ending.
    bool is_ending() const { return !finished_ && (!is_listening_ || !output_.text().empty()); }

    void add_requests(std::vector<pollfd>& requests) {
        if (!finished_) {
            requests.insert(requests.end(), {output_.request(), errors_.request(), channel_request()});
        }
    }

    /// Takes in what the process has printed, and whether it has ended. Returns what it asks for, if
    /// anything.
    std::optional<Want> attend() {
        if (stop_ && stop_->has_expired()) {
            resume_driver();
        }
        const bool is_over = child_.has_ended() || silence_.has_expired();
        const bool has_output = output_.read_waiting();
        if (errors_.read_waiting() || has_output) {
            silence_.restart();
        }
        if (is_over) {
            finished_ = {child_.wait(silence_), output_.text(), errors_.text()};
            return std::nullopt;
        }
        if (pollfd request = channel_request(); poll(&request, 1, 0) <= 0) {
            return std::nullopt;
        }
        const std::string line = child_.channel().receive([] { return true; }).value_or("");
        is_listening_ = !line.empty();
        if (!is_listening_) {
            return std::nullopt;
        }
        std::from_chars(&line[1], line.data() + line.size(), driver_process_);
        return static_cast<Want>(line.front());
    }

    /// Some drivers' threads spin while they wait for work, and would slow the driver whose turn it is.
    void stop_driver() {
        // Not for long: a thread may hold the lock of a cache that the other driver needs.
        constexpr double longest_stop = 5;
        signal_driver(SIGSTOP);
        stop_.emplace(longest_stop);
    }

    void answer(bool is_granted) {
        child_.channel().send(is_granted ? Lockstep::granted : Lockstep::not_granted);
        resume_driver();
    }

private:
    pollfd channel_request() { return {is_listening_ ? child_.channel().descriptor() : -1, POLLIN, 0}; }

    void signal_driver(int signal) const {
        if (driver_process_ > 0 && !finished_) {
            kill(driver_process_, signal);
        }
    }

    void resume_driver() {
        if (std::exchange(stop_, std::nullopt)) {
            signal_driver(SIGCONT);
        }
    }

    Capture output_;
    Capture errors_;
    Timeout silence_;
    Child child_;
    bool is_listening_ = true;
    pid_t driver_process_ = 0;
    std::optional<Timeout> stop_;
    std::optional<Finished> finished_;
};

}  // namespace

std::vector<Finished> run_processes(const std::vector<Invocation>& invocations, double silent_seconds,
                                    const std::function<void(std::string_view errors)>& while_waiting) {
    std::deque<Process> processes;
    for (const Invocation& invocation : invocations) {
        processes.emplace_back(invocation, invocations.size() > 1, silent_seconds);
    }
    LockstepLeader leader(processes.size(), [&](std::size_t index, bool is_granted) {
        for (Process& other : processes) {
            if (is_granted && &other != &processes[index]) {
                other.stop_driver();
            }
        }
        processes[index].answer(is_granted);
    });
    std::vector<Finished> finished(processes.size());
    for (std::size_t running = processes.size(); running > 0;) {
        while_waiting(processes.front().errors());
        std::vector<pollfd> requests;
        int milliseconds = Timeout::poll_milliseconds;  // asleep, we are out of the measurement's way
        for (Process& process : processes) {
            process.add_requests(requests);
            milliseconds = process.is_ending() ? 1 : milliseconds;
        }
        poll(requests.data(), requests.size(), milliseconds);
        for (std::size_t index = 0; index < processes.size(); ++index) {
            Process& process = processes[index];
            if (process.finished()) {
                continue;
            }
            if (const std::optional<Want> want = process.attend()) {
                leader.hear(index, *want);
            } else if (process.finished()) {
                finished[index] = *process.finished();
                --running;
                leader.hear_of_end(index);
            }
        }
    }
    return finished;
}

}  // namespace odc
