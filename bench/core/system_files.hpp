#pragma once

// Readers for the environment, and for the small text files in /proc, /sys and /etc.

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace odc {

/// An environment variable, or `fallback` where it is unset or empty.
std::string environment(const char* name, const std::string& fallback = "");

/// What follows `key` on the first line that starts with it. Empty where the system does not tell.
std::string value_in(const std::filesystem::path& file, std::string_view key = "");

/// The number that this value starts with.
std::optional<double> number_in(const std::filesystem::path& file, std::string_view key = "");

}  // namespace odc
