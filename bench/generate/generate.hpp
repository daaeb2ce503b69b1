#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace odc::generate {

/// Text by path, relative to the top of the source tree.
using Texts = std::map<std::filesystem::path, std::string>;

/// These folders hold profile_files() and nothing else.
constexpr const char* profile_folder = "profiles/test-profiles";
constexpr const char* suite_folder = "profiles/test-suites";

/// The PTS profiles and suites, as whole files.
Texts profile_files();

/// The lists of metrics in files that are otherwise written by hand.
Texts manual_sections();

}  // namespace odc::generate
