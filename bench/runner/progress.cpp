#include "runner/progress.hpp"

#include <unistd.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "results-parser/record/text.hpp"

namespace odc {
namespace {

bool can_redraw() {
    const char* const terminal = std::getenv("TERM");
    return isatty(STDERR_FILENO) != 0 && terminal != nullptr && std::string_view(terminal) != "dumb";
}

}  // namespace

Progress::Progress() : is_terminal_(can_redraw()) {}

Progress::~Progress() {
    clear();
}

void Progress::begin_step(const std::string& status) {
    if (is_terminal_) {
        update(status);
    } else {
        tell(status);
    }
}

void Progress::update(const std::string& status) {
    if (is_terminal_ && status != shown_) {
        // With wrapping off, a long line is cut and can be drawn over.
        std::fputs(formatted("\r\x1b[K\x1b[?7l{}\x1b[?7h", status).c_str(), stderr);
        shown_ = status;
    }
}

void Progress::tell(const std::string& line) {
    clear();
    std::fputs((line + '\n').c_str(), stderr);
}

void Progress::clear() {
    if (!shown_.empty()) {
        std::fputs("\r\x1b[K", stderr);
        shown_.clear();
    }
}

std::string duration_text(double seconds) {
    return seconds < 100 ? formatted("{:.0f} s", std::ceil(seconds)) : formatted("{:.0f} min", seconds / 60);
}

}  // namespace odc
