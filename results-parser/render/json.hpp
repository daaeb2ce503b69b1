#pragma once

#include <string>

#include "results-parser/statistics/comparison.hpp"

namespace odc {

std::string to_json(const Comparison& comparison);

}  // namespace odc
