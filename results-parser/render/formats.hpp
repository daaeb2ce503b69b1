#pragma once

#include <string>

#include "results-parser/statistics/comparison.hpp"

namespace odc {

std::string to_text(const Comparison& comparison);
/// What that opens with.
std::string conclusion_text(const Comparison& comparison);
std::string to_markdown(const Comparison& comparison);
std::string to_csv(const Comparison& comparison);
/// One page that needs no other file.
std::string to_html(const Comparison& comparison);
/// "A vs. B", and "40 results on DEVICE, DAY".
std::string page_title(const Comparison& comparison);
std::string page_subtitle(const Comparison& comparison);

}  // namespace odc
