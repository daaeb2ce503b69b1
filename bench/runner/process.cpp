#include "runner/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"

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

[[noreturn]] void become(std::vector<std::string>& command, const Settings& settings) {
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    unsetenv("ODC_DRIVER");
    unsetenv("ODC_DEVICE");
    for (const auto& [name, value] : settings) {
        setenv(name.c_str(), value.c_str(), 1);
    }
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

}  // namespace

Finished run_process(std::vector<std::string> command, const Settings& settings, Timeout& silence,
                     const std::function<void(std::string_view errors)>& while_waiting) {
    Capture output;
    Capture errors;
    Child child([&](Channel& /*channel*/) {
        output.take_place_of(STDOUT_FILENO);
        errors.take_place_of(STDERR_FILENO);
        become(command, settings);
    });
    for (bool is_last = false; !is_last;) {
        is_last = child.has_ended() || silence.has_expired();
        // Output means that the end is near. Otherwise stay asleep, and out of the measurement's way.
        const int milliseconds = output.text().empty() ? Timeout::poll_milliseconds : 1;
        std::array requests{output.request(), errors.request()};
        if (poll(requests.data(), requests.size(), is_last ? 0 : milliseconds) > 0) {
            silence.restart();
        }
        output.read_waiting();
        errors.read_waiting();
        while_waiting(errors.text());
    }
    return {child.wait(silence), output.text(), errors.text()};
}

}  // namespace odc
