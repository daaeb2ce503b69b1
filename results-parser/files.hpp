#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace odc {

/// All of a file or a pipe. Throws a Failure that names it where it is unreadable or holds more than 64 MB.
std::string read_file(const std::filesystem::path& path);

/// Gives the file its new content, or throws a Failure and leaves it as it was, even if we are killed.
void replace_file(const std::filesystem::path& path, std::string_view content);

}  // namespace odc
