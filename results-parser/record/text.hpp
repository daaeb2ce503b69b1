#pragma once

#include <format>
#include <string>
#include <string_view>
#include <vector>

namespace odc {

std::string vformatted(std::string_view format, std::format_args arguments);

/// std::format with its body compiled once, which saves three seconds in every file.
template <typename... Arguments>
std::string formatted(std::format_string<const Arguments&...> format, const Arguments&... arguments) {
    return vformatted(format.get(), std::make_format_args(arguments...));
}

/// A number with a decimal point, no exponent and at least `digits` significant digits, in any locale.
std::string decimal(double value, int digits = 4);

/// Text from a driver or a user as one trimmed line: each run of blanks and control characters is a space.
std::string one_line(std::string_view text);

/// Letters, digits, points and dashes only, and short enough for any file system.
std::string file_name_from(std::string_view text);

/// Text as one word of a shell command, in quotes if it needs them.
std::string shell_word(std::string_view text);

/// Two digits for each byte.
std::string hexadecimal(std::string_view bytes);

/// Whether it is ASCII and one trimmed line already, as nearly all text is.
bool is_plain_line(std::string_view text);

/// One line of valid UTF-8 that XML can hold.
std::string storable(std::string_view text);

/// At most `most_bytes`, ending on a whole word and "..." if it was cut.
std::string shortened(std::string_view line, std::size_t most_bytes);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// The parts between separators, each as one trimmed line. Empty ones are left out.
std::vector<std::string> split(std::string_view text, std::string_view separator);

/// "a; b" from "a" and "b", and "b" from "" and "b". A part that is there already is not added again.
void append_once(std::string& list, std::string_view part, std::string_view separator = "; ");

/// Whether two sentences say the same but for their figures.
bool differ_only_in_figures(std::string first, std::string second);

/// The first line of a compiler's or a driver's output that says what went wrong. Empty if none does.
std::string telling_line(std::string_view output);

}  // namespace odc
