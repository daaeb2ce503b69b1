#pragma once

#include "results-parser/statistics/comparison.hpp"

namespace odc {

/// What --fail-on-regression finds.
struct Gate {
    struct Regression {
        const ComparedRow* row;
        std::size_t column;
    };

    /// Cells that are worse, or that have lost the value that the baseline has.
    std::vector<Regression> regressions;
    /// Columns without a single verdict, which must not pass for want of a regression.
    std::vector<std::size_t> not_compared;
};

Gate gate_of(const Comparison& comparison);

}  // namespace odc
