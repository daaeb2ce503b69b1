#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "results-parser/record/result_file.hpp"

namespace odc {

/// The columns of all these files, folders or results of PTS, in that order. Throws a Failure for one without
/// results.
ResultFile load_all(const std::vector<std::string>& paths);

/// Throws a Failure if writing to `out` would replace one of those files.
void require_apart(const std::vector<std::string>& paths, const std::string& out);

/// Replaces a file that the user named. If that fails, the fault is the command line's.
void write_output(const std::filesystem::path& path, std::string_view content);

}  // namespace odc
