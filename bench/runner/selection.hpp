#pragma once

// What --baseline, --columns, --rows and --title make of a result file. Each throws a Failure that lists the
// choices where a name means nothing, or several things.

#include "results-parser/statistics/comparison.hpp"
#include "runner/arguments.hpp"

namespace odc {

/// The column with that label or driver, or with that as a part of either, in any case.
std::size_t choose_column(const ResultFile& file, std::string_view wanted);

/// Leaves `file` with the columns that are asked for, and compares them.
Comparison chosen_comparison(ResultFile& file, const Arguments& arguments);

}  // namespace odc
