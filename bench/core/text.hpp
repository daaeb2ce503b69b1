#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <vector>

namespace odc {

std::string vformatted(fmt::string_view format, fmt::format_args arguments);

/// fmt::format with its body compiled once. Distributions ship {fmt} as a shared library, which we must not
/// load beside a driver, or as headers that cost three seconds in every file.
template <typename... Arguments>
std::string formatted(fmt::format_string<const Arguments&...> format, const Arguments&... arguments) {
    return vformatted(format, fmt::make_format_args(arguments...));
}

/// A number with a decimal point, no exponent and at least `digits` significant digits, in any locale.
std::string decimal(double value, int digits = 4);

/// Text from a driver or a user as one trimmed line: each run of blanks and control characters is a space.
std::string one_line(std::string_view text);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

}  // namespace odc
