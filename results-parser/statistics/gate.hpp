#pragma once

#include "results-parser/statistics/comparison.hpp"

namespace odc {

/// An undecided row that looks more than this much worse keeps the gate from passing.
constexpr double suspect_percent = 25;

/// Whether a cell is such a one.
bool is_suspect(const Descriptor& metric, const Cell& baseline, const Cell& cell);

/// What --fail-on-regression finds.
struct Gate {
    struct Finding {
        const ComparedRow* row;
        std::size_t column;
    };

    /// Cells that are worse, that have broken, or that have lost what the baseline has.
    std::vector<Finding> regressions;
    /// Cells that may hide a regression: suspect ones, and those that were not measured like the baseline's.
    std::vector<Finding> doubts;
    bool was_cut_short = false;
    /// Columns without a single verdict, which must not pass for want of a regression.
    std::vector<std::size_t> not_compared;
};

Gate gate_of(const Comparison& comparison);

}  // namespace odc
