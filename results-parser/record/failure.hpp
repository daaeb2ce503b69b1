#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace odc {

enum class Exit {
    done = 0,
    failed = 1,      // the driver or the system
    usage = 2,       // bad arguments or an unreadable input file
    wrong = 3,       // the driver computed a wrong result
    regression = 4,  // --fail-on-regression found one
    undecided = 5,   // it can't tell
    unsupported = 77,
};

/// An outcome's name, which also introduces a cause on stderr: "odc-fp16: unsupported: ...".
constexpr std::string_view label(Exit code) {
    switch (code) {
        case Exit::done:
            return "measured";
        case Exit::failed:
            return "failed";
        case Exit::wrong:
            return "wrong result";
        case Exit::unsupported:
            return "unsupported";
        default:
            return "error";
    }
}

/// Anything that ends a program early, with the exit code that it earns.
class Failure : public std::runtime_error {
public:
    Failure(Exit code, const std::string& reason, std::string log = "")
        : std::runtime_error(reason), code_(code), log_(std::move(log)) {}
    Exit code() const { return code_; }
    /// The whole text that the reason is drawn from, if there is one: a compiler's log.
    const std::string& log() const { return log_; }

private:
    Exit code_;
    std::string log_;
};

}  // namespace odc
