#pragma once

// What the charts show and where, for the page and the SVG files alike. Places are percentages of a chart's
// width.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "results-parser/statistics/comparison.hpp"

namespace odc {

struct Stretch {
    double left = 0;
    double width = 0;
};

/// A row in which a column is far from the baseline.
struct Gap {
    const ComparedRow* row;
    bool is_decided;
    bool is_gain;
    Stretch bar;
    std::optional<Stretch> interval;
    bool runs_off_left = false;
    bool runs_off_right = false;
};

/// The largest gaps, the largest first, on a logarithmic scale on which better is to the right.
struct GapChart {
    std::vector<Gap> gaps;
    std::size_t left_out = 0;
    double zero = 0;
};

/// Has all real differences and the undecided ones of over 10%, as far as there is room.
GapChart gaps_of(const Comparison& comparison, std::size_t column);
/// What stands in for a chart without gaps.
std::string no_gaps_text(const Comparison& comparison, std::size_t column);
/// "Logarithmic scale; 14 of 20 shown", and what the marks mean.
std::string caption_of(const GapChart& chart);

/// A cell's mean in the chart of its row.
struct Bar {
    double length = 0;
    std::optional<Stretch> whisker;  // one SE either way
    std::optional<double> limit;
};

std::vector<Bar> bars_of(const ComparedRow& row);

}  // namespace odc
