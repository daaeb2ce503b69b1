#include <algorithm>

#include "results-parser/render/html/sections.hpp"
#include "results-parser/render/phrases.hpp"
#include "results-parser/statistics/shapes.hpp"

namespace odc {
namespace {

/// A chart's footnotes. Columns that have the same one share its number.
class Footnotes {
public:
    /// Extends the marks behind each column's label. A note that all columns have needs none.
    void add(const std::vector<std::string>& note_by_column, std::vector<std::string>& marks) {
        const bool is_common =
            std::equal(note_by_column.begin() + 1, note_by_column.end(), note_by_column.begin());
        for (std::size_t column = 0; column < marks.size(); ++column) {
            if (const std::string& note = note_by_column[column]; !note.empty()) {
                const auto place = std::ranges::find(notes_, note) - notes_.begin();
                if (place == std::ssize(notes_)) {
                    notes_.push_back(note);
                }
                if (!is_common) {
                    marks[column] += (marks[column].empty() ? "" : ",") + std::to_string(place + 1);
                }
            }
        }
    }

    Html list() const {
        Html items;
        for (const std::string& note : notes_) {
            items += html("<li>{}</li>", note);
        }
        return notes_.empty() ? Html() : html("<ol class='footnotes'>{}</ol>", items);
    }

private:
    std::vector<std::string> notes_;
};

/// The shapes that won a trial, where there was a choice.
std::string shape_note(const Cell& cell) {
    const Entry& entry = *cell.entry;
    std::string winners;
    for (const Trial& trial : entry.trials) {
        if (trial.winner && entry.shapes.size() > 1 && cell.is_measured()) {
            append_once(winners, entry.shapes[*trial.winner].name);
        }
    }
    return winners.empty() ? "" : "Fastest shape: " + winners;
}

std::string accuracy_note(const Cell& cell) {
    const ShapeRecord* const winner = winner_of(*cell.entry);
    return winner != nullptr && winner->facts.contains(fact::worst_ulp)
               ? formatted("Worst error at that width: {:.2f} ULP", winner->facts.at(fact::worst_ulp))
               : "";
}

std::string compiler_note(const Cell& cell) {
    const CompilerUse& use = cell.entry->compiler;
    return use.options.empty() ? ""
                               : formatted("({}) {} options: {}", use.language, use.command, use.options);
}

std::string limit_note(const Cell& cell) {
    return share_of_limit(cell) ? formatted("The hardware's limit, outlined if it is near, is {}: {}",
                                            decimal(cell.entry->limit->value), cell.entry->limit->basis)
                                : "";
}

Html track(const Bar& bar, std::size_t column) {
    return html("<div class='track {}'>{}<b style='width:{:.2f}%'></b>{}</div>", colour_class(column),
                bar.limit ? html("<u style='width:{:.2f}%'></u>", *bar.limit) : Html(), bar.length,
                bar.whisker ? html("<i style='{}'></i>", style_of(*bar.whisker)) : Html());
}

Html verdict_of(const Comparison& comparison, const ComparedRow& row, std::size_t column) {
    const std::string_view verdict = label(row.cells[column].verdict());
    return html("<span class='{}'>{}{}</span>", class_of(verdict), sign_of(verdict),
                full_verdict(comparison, row, column));
}

Html column_line(const Comparison& comparison, const ComparedRow& row, std::size_t column,
                 const std::string& marks, const Bar& bar) {
    const Cell& cell = row.cells[column];
    const Html name = html("<span>{}{}</span>", comparison.label(column),
                           marks.empty() ? Html() : html(" <sup>{}</sup>", marks));
    if (!cell.is_measured()) {
        const std::string_view outcome = label(cell.entry->outcome);
        return html("<div class='entry'>{}<div class='absence {}'>{}{}</div></div>\n", name,
                    class_of(outcome), sign_of(outcome), absence_text(*cell.entry));
    }
    return html(
        "<div class='entry'><div class='heading'>{}<b>{}</b></div>{}"
        "<small class='heading'><span>{}</span>{}</small></div>\n",
        name, cell.shown.mean, track(bar, column), precision_text(cell), verdict_of(comparison, row, column));
}

Html result_card(const Comparison& comparison, const ComparedRow& row) {
    Footnotes footnotes;
    std::vector<std::string> marks(row.cells.size());
    std::vector<std::string> notes(row.cells.size());
    for (const auto note_of : {compiler_note, limit_note, shape_note, accuracy_note}) {
        std::ranges::transform(row.cells, notes.begin(), note_of);
        footnotes.add(notes, marks);
    }
    for (std::size_t column = 0; column < notes.size(); ++column) {
        notes[column] = notes_text(comparison, row, column);
    }
    footnotes.add(notes, marks);
    const std::vector<Bar> bars = bars_of(row);
    Html lines;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        lines += column_line(comparison, row, column, marks[column], bars[column]);
    }

    const Descriptor& metric = row.metric();
    const bool starts_with_id = metric.is_ours && !metric.definition.empty();
    const std::string about =
        starts_with_id ? formatted("{}: {}", metric.id, metric.definition) : metric.definition;
    return html(
        "<section class='card' id='{}'><div class='heading'><h3>{}</h3><span>{}</span></div>"
        "<p><small>{}</small></p>\n{}{}{}</section>\n",
        anchor_of(comparison, row), title_of(row), scale_text(metric), about, lines,
        shapes_table(comparison, row), footnotes.list());
}

}  // namespace

void add_results(const Comparison& comparison, Html& body) {
    constexpr std::size_t usual_cell_bytes = 600;
    body.markup.reserve(body.markup.size() +
                        comparison.rows.size() * comparison.file->columns.size() * usual_cell_bytes);
    for (auto row = comparison.rows.begin(); row != comparison.rows.end();) {
        const std::string& family = row->metric().family;
        body += html("<h2>{}</h2>\n<div class='cards'>\n", family);
        for (; row != comparison.rows.end() && row->metric().family == family; ++row) {
            body += result_card(comparison, *row);
        }
        body += html("</div>\n");
    }
}

}  // namespace odc
