#pragma once

#include <string>
#include <vector>

#include "results-parser/record/result_file.hpp"

namespace odc {

/// The columns of all these files, folders or results of PTS, in that order. Throws a Failure for one without
/// results.
ResultFile load_all(const std::vector<std::string>& paths);

/// Throws a Failure if writing to `out` would replace one of those files.
void require_apart(const std::vector<std::string>& paths, const std::string& out);

}  // namespace odc
