#pragma once

#include <string>
#include <vector>

#include "results-parser/statistics/comparison.hpp"

namespace odc {

/// What a reader must know before trusting the comparison, a sentence or two each. None is escaped.
std::vector<std::string> caveats(const Comparison& comparison);

/// The settings of a column that not all columns have: "POCL_MAX_PTHREAD_COUNT=1".
std::string distinct_settings(const ResultFile& file, std::size_t column);

}  // namespace odc
