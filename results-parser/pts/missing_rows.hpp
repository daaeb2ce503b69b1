#pragma once

// PTS has no row for a metric that gave no value. These put one there, with the outcome.

#include <span>

#include "results-parser/record/result_file.hpp"

namespace odc {

/// In the columns that PTS ran from our profiles, turns the footnotes into outcomes, notes and the device.
void apply_footnotes(ResultFile& file, std::span<const Descriptor> known);

/// A test that fails before it has printed anything leaves a row that lines up with none of those that it
/// would have given. Moves the failure into each of those that the file has.
void spread_early_failures(ResultFile& file);

}  // namespace odc
