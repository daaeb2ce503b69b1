#pragma once

#include <string>
#include <vector>

#include "results-parser/result_file.hpp"
#include "runner/binaries.hpp"

namespace odc {

/// A column for each, with what a reader needs to repeat the run.
std::vector<Column> describe_columns(const std::vector<Contender>& contenders);

/// How the binaries were compiled.
CompilerUse our_compiler();

/// The local time, in strftime's `format`.
std::string time_now(const char* format);

}  // namespace odc
