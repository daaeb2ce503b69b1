#include "core/system_files.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <fstream>

#include "results-parser/record/text.hpp"

namespace odc {

std::string environment(const char* name, const std::string& fallback) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : fallback;
}

std::string value_in(const std::filesystem::path& file, std::string_view key) {
    std::ifstream text(file);
    for (std::string line; std::getline(text, line);) {
        if (line.starts_with(key)) {
            std::erase(line, '"');
            return one_line(line.substr(std::min(line.size(), line.find_first_not_of(" \t:=", key.size()))));
        }
    }
    return "";
}

std::optional<double> number_in(const std::filesystem::path& file, std::string_view key) {
    const std::string value = value_in(file, key);
    double number = 0;
    const bool is_number =
        std::from_chars(value.data(), value.data() + value.size(), number).ec == std::errc();
    return is_number ? std::optional(number) : std::nullopt;
}

}  // namespace odc
