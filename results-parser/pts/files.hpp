#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace odc {

constexpr std::size_t most_file_bytes = 64'000'000;

/// The result file that `name` means: itself, the one in that folder, or the one that PTS saved under that
/// name.
std::filesystem::path result_file_at(const std::string& name);

/// All of a file or a pipe. Throws a Failure that names it where it is unreadable or holds more than 64 MB.
std::string read_file(const std::filesystem::path& path);

/// Gives the file its new content, or throws a Failure and leaves it as it was, even if we are killed.
void replace_file(const std::filesystem::path& path, std::string_view content);

}  // namespace odc
