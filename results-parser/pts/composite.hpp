#pragma once

#include <span>
#include <string>
#include <string_view>

#include "results-parser/record/result_file.hpp"

namespace odc {

constexpr const char* result_file_name = "composite.xml";

/// Reads a result file of PTS 5 to 10, or of ours. Anything else is a Failure with `name`, place and cause.
/// The rows of `known` metrics get their titles, definitions and order from there.
ResultFile parse_pts(std::string_view xml, std::string_view name, std::span<const Descriptor> known);

/// The file `xml`, with all that it holds, and with the columns and entries of `results` added or put in the
/// place of those with the same label. An empty `xml` starts a new file. Text must have passed through
/// storable(). Throws a Failure if the file would grow too large to be read.
std::string with_results(std::string_view xml, const ResultFile& results);

}  // namespace odc
