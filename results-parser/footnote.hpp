#pragma once

#include "results-parser/result_file.hpp"

namespace odc {

/// Under PTS a metric without a result has no row, and all that our profiles can leave is one footnote for
/// the family: "device: NAME, driver NAME; fp16: unsupported: REASON; fp32: note: TEXT". This hands each part
/// to the column or the row that it is about.
void apply_footnotes(ResultFile& file);

}  // namespace odc
