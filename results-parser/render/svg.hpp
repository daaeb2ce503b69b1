#pragma once

#include <string>
#include <vector>

#include "results-parser/statistics/comparison.hpp"

namespace odc {

struct ChartFile {
    std::string name;  // "fp32.svg"; no two are the same
    std::string svg;
};

/// summary.svg, where there are columns to compare, and a chart for each row. None needs another file.
std::vector<ChartFile> to_svgs(const Comparison& comparison);

}  // namespace odc
