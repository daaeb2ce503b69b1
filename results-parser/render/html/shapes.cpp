#include "results-parser/statistics/shapes.hpp"

#include <algorithm>
#include <cmath>

#include "results-parser/render/html/sections.hpp"

namespace odc {
namespace {

Html shape_cell(const Descriptor& metric, const Entry& entry, const std::string& name) {
    const auto record = std::ranges::find(entry.shapes, name, &ShapeRecord::name);
    std::optional<double> best = best_of(metric, entry, name);
    if (record == entry.shapes.end() || record->outcome != Outcome::measured) {
        const std::string_view outcome = record == entry.shapes.end() ? "" : label(record->outcome);
        return html("<td class='number {}'>{}</td>", class_of(outcome), outcome);
    }
    // A shape that was right beside a wrong one has its figure in the failed trial.
    const auto index = static_cast<std::size_t>(record - entry.shapes.begin());
    if (!best && entry.failed_trial && index < entry.failed_trial->shape_values.size() &&
        entry.failed_trial->shape_values[index] > 0) {
        best = gain(metric, std::log(*entry.failed_trial->shape_values[index]));
    }
    return html("<td class='number'>{}</td>", best ? decimal(std::exp(gain(metric, *best))) : "");
}

}  // namespace

Html shapes_table(const Comparison& comparison, const ComparedRow& row) {
    const Cell& baseline = row.cells[comparison.criteria.baseline];
    bool has_changed = false;
    std::vector<std::string> names;
    for (const Cell& cell : row.cells) {
        has_changed |= (cell.change && cell.change->is_difference()) ||
                       is_broken(cell.entry->outcome) != is_broken(baseline.entry->outcome) ||
                       !slower_shapes(row.metric(), baseline, cell).empty();
        for (const ShapeRecord& shape : cell.entry->shapes) {
            if (shape.outcome != Outcome::unsupported && !std::ranges::contains(names, shape.name)) {
                names.push_back(shape.name);
            }
        }
    }
    if (!has_changed || names.size() < 2) {
        return {};
    }
    Html heading;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        heading += html("<th class='number'>{}</th>", comparison.label(column));
    }
    Html lines;
    for (const std::string& name : names) {
        Html cells;
        for (const Cell& cell : row.cells) {
            cells += shape_cell(row.metric(), *cell.entry, name);
        }
        lines += html("<tr><th>{}</th>{}</tr>", name, cells);
    }
    return html(
        "<div class='scroll'><table class='shapes'><thead><tr><th>Each shape's best "
        "run</th>{}</tr></thead><tbody>{}</tbody></table></div>\n",
        heading, lines);
}

}  // namespace odc
