#pragma once

#include <string>
#include <vector>

#include "results-parser/statistics/comparison.hpp"

namespace odc {

/// Two or three sentences: who is ahead, in what and by how much, and what is broken or missing.
std::vector<std::string> conclusion(const Comparison& comparison);

}  // namespace odc
