#pragma once

#include <string_view>

#include "results-parser/render/charts.hpp"
#include "results-parser/render/html/page.hpp"

// The parts of the report, from top to bottom.
namespace odc {

Html answer_section(const Comparison& comparison);
Html systems_section(const Comparison& comparison);
void add_results(const Comparison& comparison, Html& body);
/// Each shape's figure in each column. Nothing unless the row or one of its shapes has changed.
Html shapes_table(const Comparison& comparison, const ComparedRow& row);

/// "left:10%;width:5%".
std::string style_of(const Stretch& stretch);
/// The id of a row's chart.
std::string anchor_of(const Comparison& comparison, const ComparedRow& row);
/// The first word of a verdict's or an outcome's label, which is its class in the style sheet.
std::string_view class_of(std::string_view label);
/// A sign that tells a verdict or an outcome, given by its label, without colour.
Html sign_of(std::string_view word);

}  // namespace odc
