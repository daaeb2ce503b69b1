#pragma once

// What a row's figure hides: its other shapes, and what the driver tells of their kernels.

#include <string>
#include <vector>

#include "results-parser/statistics/comparison.hpp"

namespace odc {

/// The logarithm of a shape's best figure in any trial, turned so that more is better.
std::optional<double> best_of(const Descriptor& metric, const Entry& entry, std::string_view name);

struct SlowerShape {
    std::string name;
    double factor;
};

/// The shapes that are several times slower than in the baseline, and so much more than the row itself is.
/// The slowest first.
std::vector<SlowerShape> slower_shapes(const Descriptor& metric, const Cell& baseline, const Cell& cell);

/// The shape that won the entry's last trial. Null where the file does not tell.
const ShapeRecord* winner_of(const Entry& entry);

}  // namespace odc
