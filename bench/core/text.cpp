#define FMT_HEADER_ONLY
#include "core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace odc {

std::string vformatted(fmt::string_view format, fmt::format_args arguments) {
    return fmt::vformat(format, arguments);
}

std::string decimal(double value, int digits) {
    const int whole_digits =
        std::isnormal(value) ? static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1 : 1;
    return formatted("{:.{}f}", value, std::max(1, digits - whole_digits));
}

std::string one_line(std::string_view text) {
    std::string line;
    bool after_gap = false;
    for (const char character : text) {
        const bool is_gap = static_cast<unsigned char>(character) <= ' ' || character == '\x7f';
        if (!is_gap) {
            line += after_gap && !line.empty() ? " " : "";
            line += character;
        }
        after_gap = is_gap;
    }
    return line;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    return fmt::format("{}", fmt::join(parts, separator));
}

}  // namespace odc
