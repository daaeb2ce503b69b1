#include <algorithm>
#include <unordered_map>

#include "results-parser/record/facts.hpp"
#include "results-parser/render/html/sections.hpp"

namespace odc {
namespace {

struct FactLine {
    std::string name;
    std::vector<std::string> values;  // one for each column
};

std::vector<FactLine> fact_lines(const ResultFile& file, std::vector<Fact> (*facts_of)(const Column&)) {
    std::vector<FactLine> lines;
    std::unordered_map<std::string, std::size_t> places;
    for (std::size_t column = 0; column < file.columns.size(); ++column) {
        for (Fact& fact : facts_of(file.columns[column])) {
            const auto place = places.try_emplace(fact.name, lines.size());
            if (place.second) {
                require_manageable(lines.size() + 1, file.columns.size(), 0);
                lines.push_back({fact.name, std::vector<std::string>(file.columns.size())});
            }
            lines[place.first->second].values[column] = std::move(fact.value);
        }
    }
    return lines;
}

/// Neighbours with the same value share a cell.
Html fact_line(const FactLine& line, std::size_t baseline) {
    Html cells;
    bool differs = false;
    for (auto first = line.values.begin(); first != line.values.end();) {
        const auto last =
            std::find_if(first, line.values.end(), [&](const std::string& value) { return value != *first; });
        const bool is_marked = *first != line.values[baseline];
        differs = differs || is_marked;
        cells += html("<td colspan='{}' class='{}'>{}</td>", last - first, is_marked ? "differs" : "",
                      first->empty() ? "\u2013" : *first);
        first = last;
    }
    return html("<tr class='{}'><th>{}{}</th>{}</tr>\n", differs ? "differs" : "", differs ? "\u2260 " : "",
                line.name, cells);
}

Html fact_table(const Comparison& comparison, const std::vector<FactLine>& lines) {
    Html heading;
    for (std::size_t column = 0; column < comparison.file->columns.size(); ++column) {
        heading += html("<th style='width:{}%'>{}</th>", 84 / comparison.file->columns.size(),
                        column_name(column, comparison.label(column)));
    }
    Html body;
    for (const FactLine& line : lines) {
        body += fact_line(line, comparison.criteria.baseline);
    }
    return html(
        "<div class='scroll'><table "
        "class='facts{}'><thead><tr><th></th>{}</tr></thead><tbody>\n{}</tbody></table></div>",
        comparison.file->columns.size() > 3 ? " wide" : "", heading, body);
}

}  // namespace

Html systems_section(const Comparison& comparison) {
    const std::vector<FactLine> components = fact_lines(*comparison.file, components_of);
    const std::vector<FactLine> details = fact_lines(*comparison.file, details_of);
    if (components.empty() && details.empty()) {
        return {};
    }
    const Html heading = comparison.challengers().empty()
                             ? html("System")
                             : html("Systems <small>&#8800; marks what differs from the baseline</small>");
    const Html more = details.empty() ? Html()
                                      : html("<details><summary>More details</summary>{}</details>",
                                             fact_table(comparison, details));
    return html("<h2>{}</h2>\n<div class='card'>{}{}</div>\n", heading, fact_table(comparison, components),
                more);
}

}  // namespace odc
