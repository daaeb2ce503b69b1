#pragma once

#include <string>

#include "results-parser/statistics/comparison.hpp"

namespace odc {

std::string to_text(const Comparison& comparison);
std::string to_markdown(const Comparison& comparison);
std::string to_csv(const Comparison& comparison);
/// One page that needs no other file.
std::string to_html(const Comparison& comparison);

}  // namespace odc
