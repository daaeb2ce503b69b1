#include "results-parser/record/text.hpp"

#include <algorithm>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <cmath>

namespace odc {
namespace {

bool is_letter_or_digit(char each) {
    return std::isalnum(static_cast<unsigned char>(each)) != 0;
}

}  // namespace

std::string vformatted(std::string_view format, std::format_args arguments) {
    return std::vformat(format, arguments);
}

std::string decimal(double value, int digits) {
    const int whole_digits =
        std::isnormal(value) ? static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1 : 1;
    return formatted("{:.{}f}", value, std::max(1, digits - whole_digits));
}

std::string file_name_from(std::string_view text) {
    std::string name(text.substr(0, 120));
    std::ranges::replace_if(name, [](char each) { return !is_letter_or_digit(each) && each != '.'; }, ' ');
    name = joined(split(name, " "), "-");
    return name.empty() || name.starts_with('.') ? "result" + name : name;
}

std::string shell_word(std::string_view text) {
    const auto is_plain = [](char each) {
        return is_letter_or_digit(each) || std::string_view("+,-./:=@_").contains(each);
    };
    return !text.empty() && std::ranges::all_of(text, is_plain)
               ? std::string(text)
               : formatted("'{}'", boost::algorithm::replace_all_copy(std::string(text), "'", R"('\'')"));
}

std::string hexadecimal(std::string_view bytes) {
    std::string digits;
    for (const char byte : bytes) {
        digits += formatted("{:02x}", static_cast<unsigned char>(byte));
    }
    return digits;
}

bool is_plain_line(std::string_view text) {
    return std::ranges::all_of(text, [](char each) { return each >= ' ' && each <= '~'; }) &&
           !text.starts_with(' ') && !text.ends_with(' ') && !text.contains("  ");
}

std::string one_line(std::string_view text) {
    if (is_plain_line(text)) {
        return std::string(text);
    }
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

std::string storable(std::string_view text) {
    std::u32string characters =
        boost::locale::conv::utf_to_utf<char32_t>(text.data(), text.data() + text.size());
    std::erase_if(characters, [](char32_t each) { return each == U'\uFFFE' || each == U'\uFFFF'; });
    return one_line(boost::locale::conv::utf_to_utf<char>(characters));
}

std::string shortened(std::string_view line, std::size_t most_bytes) {
    constexpr std::string_view mark = " ...";
    if (line.size() <= most_bytes) {
        return std::string(line);
    }
    const std::size_t room = most_bytes - mark.size();
    return storable(line.substr(0, std::min(line.rfind(' ', room), room))).append(mark);
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    return boost::algorithm::join(parts, separator);
}

std::vector<std::string> split(std::string_view text, std::string_view separator) {
    std::vector<std::string> parts;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        if (std::string part = one_line(text.substr(start, end - start)); !part.empty()) {
            parts.push_back(std::move(part));
        }
        start = end + separator.size();
    }
    return parts;
}

void append_once(std::string& list, std::string_view part, std::string_view separator) {
    if (!list.contains(part)) {
        list.append(list.empty() ? "" : separator).append(part);
    }
}

bool differ_only_in_figures(std::string first, std::string second) {
    for (std::string* const sentence : {&first, &second}) {
        std::erase_if(*sentence, [](char each) { return (each >= '0' && each <= '9') || each == '.'; });
    }
    return first == second;
}

std::string telling_line(std::string_view output) {
    const std::vector<std::string> lines = split(output, "\n");
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        for (const char* word :
             {"error", "fatal", "assert", "panic", "fail", "cannot", "can't", "no space"}) {
            if (boost::algorithm::icontains(*line, word) && !line->ends_with(" generated.")) {
                // "Error(s) while linking:" only announces the next line.
                const bool is_heading = line->ends_with(':') && line + 1 != lines.end();
                return is_heading ? *line + " " + line[1] : *line;
            }
        }
    }
    return "";
}

}  // namespace odc
