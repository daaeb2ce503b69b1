#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "results-parser/result_file.hpp"

namespace odc {

constexpr const char* result_file_name = "composite.xml";

/// Reads a result file of PTS 5 to 10, or of ours. Anything else is a Failure with `name`, place and cause.
ResultFile parse_pts(std::string_view xml, std::string_view name);

/// `path`, or the result file in it where it is a folder.
std::filesystem::path result_file_at(const std::filesystem::path& path);

/// The file `xml`, with all that it holds, and with the columns of `added` after its own. An empty `xml`
/// starts a new file. Text must have passed through storable().
std::string with_columns(std::string_view xml, const ResultFile& added);

/// Text as one line of what XML can hold.
std::string storable(std::string_view text);

}  // namespace odc
