#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

namespace odc {

/// The parts between separators, each as one trimmed line. Empty ones are left out.
inline std::vector<std::string> split(std::string_view text, std::string_view separator) {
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

/// "a; b" from "a" and "b", and "b" from "" and "b". A part that is there already is not added again.
inline void append_once(std::string& list, std::string_view part, std::string_view separator = "; ") {
    if (list.find(part) == std::string::npos) {
        list += formatted("{}{}", list.empty() ? "" : separator, part);
    }
}

}  // namespace odc
