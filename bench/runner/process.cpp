#include "runner/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "core/failure.hpp"
#include "core/text.hpp"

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

    /// One read empties a pipe.
    void read_waiting() {
        constexpr std::size_t most_kept = 1U << 20U;
        std::array<char, 65536> block{};
        if (const ssize_t size = read(ends_[0], block.data(), block.size()); size > 0) {
            text_.append(block.data(), static_cast<std::size_t>(size));
        }
        if (text_.size() > 2 * most_kept) {
            text_.erase(0, text_.size() - most_kept);
        }
    }

private:
    std::array<int, 2> ends_{};
    std::string text_;
};

[[noreturn]] void become(std::vector<std::string>& command) {
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    unsetenv("ODC_DRIVER");
    unsetenv("ODC_DEVICE");
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (std::string& word : command) {
        words.push_back(word.data());
    }
    words.push_back(nullptr);
    execv(words[0], words.data());
    std::perror(words[0]);
    _exit(127);
}

/// The pipes can't tell: a driver may have started a daemon that keeps them open.
bool has_ended(const std::string& process_id) {
    siginfo_t state{};
    return waitid(P_PID, static_cast<id_t>(std::stoul(process_id)), &state, WEXITED | WNOHANG | WNOWAIT) !=
               0 ||
           state.si_pid != 0;
}

}  // namespace

Finished run_process(std::vector<std::string> command, Deadline deadline,
                     const std::function<void()>& while_waiting) {
    Capture output;
    Capture errors;
    Child child([&](Channel& channel) {
        channel.send(std::to_string(getpid()));
        output.take_place_of(STDOUT_FILENO);
        errors.take_place_of(STDERR_FILENO);
        become(command);
    });
    const std::optional<std::string> process_id = child.channel().receive(deadline);
    for (bool is_last = false; !is_last;) {
        is_last = !process_id || has_ended(*process_id) || std::chrono::steady_clock::now() >= deadline;
        // Output means that the end is near. Otherwise stay asleep, and out of the measurement's way.
        const int milliseconds = output.text().empty() ? 100 : 1;
        std::array requests{output.request(), errors.request()};
        poll(requests.data(), requests.size(), is_last ? 0 : milliseconds);
        output.read_waiting();
        errors.read_waiting();
        while_waiting();
    }
    return {child.wait(deadline), output.text(), errors.text()};
}

}  // namespace odc
