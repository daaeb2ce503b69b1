#include "results-parser/statistics/shapes.hpp"

#include <algorithm>
#include <cmath>

namespace odc {

std::optional<double> best_of(const Descriptor& metric, const Entry& entry, std::string_view name) {
    const auto shape = static_cast<std::size_t>(std::ranges::find(entry.shapes, name, &ShapeRecord::name) -
                                                entry.shapes.begin());
    std::optional<double> best;
    for (const Trial& trial : entry.trials) {
        if (shape < trial.shape_values.size() && trial.shape_values[shape] > 0) {
            best = std::max(best.value_or(-HUGE_VAL), gain(metric, std::log(*trial.shape_values[shape])));
        }
    }
    return best;
}

std::vector<SlowerShape> slower_shapes(const Descriptor& metric, const Cell& baseline, const Cell& cell) {
    // A shape that is far behind has had only a few runs, which a slow spell can halve.
    const double several_times = std::log(2.5);
    std::vector<SlowerShape> slower;
    if (!cell.change || cell.entry->shapes.size() < 2) {
        return slower;
    }
    const double loss_of_row = std::max(0.0, -gain(metric, cell.change->estimate));
    for (const ShapeRecord& shape : cell.entry->shapes) {
        const std::optional<double> before = best_of(metric, *baseline.entry, shape.name);
        const std::optional<double> after = best_of(metric, *cell.entry, shape.name);
        if (before && after && *before - *after > several_times + loss_of_row) {
            slower.push_back({shape.name, std::exp(*before - *after)});
        }
    }
    std::ranges::stable_sort(slower, std::greater(), &SlowerShape::factor);
    return slower;
}

const ShapeRecord* winner_of(const Entry& entry) {
    return entry.trials.empty() || !entry.trials.back().winner ? nullptr
                                                               : &entry.shapes[*entry.trials.back().winner];
}

}  // namespace odc
