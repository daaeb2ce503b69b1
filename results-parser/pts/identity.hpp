#pragma once

// How rows are named in a result file. The profiles and `odc run` both take the names from here.

#include <span>
#include <string>

#include "results-parser/record/result_file.hpp"

namespace odc {

constexpr std::string_view profile_prefix = "odc-";
/// The same for ever: PTS would part all of a family's rows from their history if it changed.
constexpr std::string_view app_version = "1.0";

/// "Metric: fp32", and from the second on with the version. No title, so that titles are free to change.
std::string description_of(const Descriptor& metric);

/// A metric's row, with `columns` absent entries.
Row empty_row(const Descriptor& metric, std::size_t columns);

/// What a row with that name measures. `known` adds what a file does not tell, such as a title.
Descriptor descriptor_of(const RowIdentity& identity, Direction direction, std::span<const Descriptor> known);

/// Whether the row is from one of our profiles, though it may name no metric.
bool is_our_profile(std::string_view profile);

}  // namespace odc
