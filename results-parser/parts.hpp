#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

namespace odc {

/// ASCII that is one trimmed line already. Nearly all text is, and this is far quicker than tidying it.
inline bool is_plain_line(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char each) { return each >= ' ' && each <= '~'; }) &&
           !text.starts_with(' ') && !text.ends_with(' ') && text.find("  ") == std::string_view::npos;
}

inline std::string tidied(std::string text) {
    return is_plain_line(text) ? std::move(text) : one_line(text);
}

/// The parts between separators, each as one trimmed line. Empty ones are left out.
inline std::vector<std::string> split(std::string_view text, std::string_view separator) {
    std::vector<std::string> parts;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        if (std::string part = tidied(std::string(text.substr(start, end - start))); !part.empty()) {
            parts.push_back(std::move(part));
        }
        start = end + separator.size();
    }
    return parts;
}

/// "a; b" from "a" and "b", and "b" from "" and "b". A part that is there already is not added again.
inline void append_once(std::string& list, std::string_view part, std::string_view separator = "; ") {
    if (list.find(part) == std::string::npos) {
        list += formatted("{}{}", list.empty() ? "" : separator, part);
    }
}

}  // namespace odc
