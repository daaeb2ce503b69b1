#include "results-parser/render/formats.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "results-parser/render/caveats.hpp"
#include "results-parser/render/conclusion.hpp"
#include "results-parser/render/phrases.hpp"
#include "results-parser/render/table.hpp"

namespace odc {
namespace {

using Lines = std::vector<std::string>;

/// A column of a table. Where a terminal is too narrow, those that are the least needed go.
enum Need : unsigned { precision, count, other_mean, essential };

struct Field {
    Lines lines;  // the heading first
    char side = 'l';
    Need need = essential;
};

template <typename Text>
Field field_of(const Comparison& comparison, std::string heading, char side, Need need, const Text& text_of) {
    Field field{{std::move(heading)}, side, need};
    field.lines.append_range(std::views::transform(comparison.rows, text_of));
    return field;
}

std::string mean_text(const Cell& cell) {
    return cell.is_measured() ? cell.shown.mean : std::string(label(cell.entry->outcome));
}

/// "3", or "3-8" where the columns differ.
std::string trials_text(const ComparedRow& row) {
    std::vector<std::size_t> counts;
    for (const Cell& cell : row.cells) {
        if (cell.is_measured()) {
            counts.push_back(cell.sample.trials.size());
        }
    }
    if (counts.empty()) {
        return "";
    }
    const auto fewest = std::ranges::min(counts);
    const auto most = std::ranges::max(counts);
    return fewest == most ? std::to_string(most) : formatted("{}-{}", fewest, most);
}

/// A line for each row, without the fields that are less needed than `least`.
std::vector<Field> results_fields(const Comparison& comparison, Need least) {
    const std::size_t baseline = comparison.criteria.baseline;
    std::vector<Field> fields{
        field_of(comparison, "Result", 'l', essential, [](const ComparedRow& row) { return row.name; }),
        field_of(comparison, "Unit", 'l', essential,
                 [](const ComparedRow& row) { return row.metric().unit; }),
        field_of(comparison, "N", 'r', count, trials_text)};
    std::vector<std::size_t> columns = comparison.challengers();
    columns.insert(columns.begin(), baseline);
    for (const std::size_t column : columns) {
        const std::string& label = comparison.label(column);
        fields.push_back(field_of(comparison, label, 'r', column == baseline ? essential : other_mean,
                                  [&](const ComparedRow& row) { return mean_text(row.cells[column]); }));
        fields.push_back(field_of(comparison, "SE", 'r', precision, [&](const ComparedRow& row) {
            return row.cells[column].shown.standard_error;
        }));
        if (column != baseline) {
            const bool stands_alone = least > other_mean;
            fields.push_back(field_of(
                comparison, stands_alone ? label : "Verdict", 'r', essential, [&](const ComparedRow& row) {
                    const Cell& cell = row.cells[column];
                    return cell.change || !stands_alone ? brief_verdict(row, column) : mean_text(cell);
                }));
        }
    }
    std::erase_if(fields, [&](const Field& field) { return field.need < least; });
    return fields;
}

std::vector<Field> scores_fields(const Comparison& comparison) {
    std::vector<Field> fields{{{"Geometric mean"}}, {{"Rows"}, 'r'}};
    for (const Score& score : comparison.scores) {
        fields[0].lines.push_back(&score == &comparison.scores.back() ? "Overall; above 1 is better"
                                                                      : score.family);
        fields[1].lines.push_back(std::to_string(score.rows));
    }
    for (const std::size_t column : comparison.challengers()) {
        Field& field = fields.emplace_back(Field{{comparison.label(column)}, 'r'});
        for (const Score& score : comparison.scores) {
            field.lines.push_back(factor_text(score.columns[column]));
        }
    }
    return fields;
}

std::string layout(const std::vector<Field>& fields, std::string (*lay_out)(const Table&, std::string_view)) {
    Table table(fields.front().lines.size());
    std::string alignment;
    for (const Field& field : fields) {
        alignment += field.side;
        for (std::size_t line = 0; line < table.size(); ++line) {
            table[line].push_back(field.lines[line]);
        }
    }
    return lay_out(table, alignment);
}

/// The fullest table that fits, or else the barest, in parts.
std::string results_text(const Comparison& comparison) {
    for (const Need least : {precision, count, other_mean}) {
        if (std::string text = layout(results_fields(comparison, least), folded); fits_terminal(text)) {
            return text;
        }
    }
    return layout(results_fields(comparison, essential), [](const Table& table, std::string_view alignment) {
        return in_parts(table, alignment, 3);
    });
}

/// A list below the table, with an item for each cell that `text_of` has words for. Rows of a column with the
/// same words share an item: "PoCL 3.1, fp16, fp32: ...".
template <typename Text>
Lines items_of(const Comparison& comparison, const Text& text_of) {
    Lines items;
    for (std::size_t column = 0; column < comparison.file->columns.size(); ++column) {
        std::map<std::string, std::size_t> places;
        std::vector<std::pair<Lines, std::string>> groups;
        for (const ComparedRow& row : comparison.rows) {
            if (const std::string text = text_of(row, column); !text.empty()) {
                const std::size_t place = places.try_emplace(text, groups.size()).first->second;
                groups.resize(places.size(), {{}, text});
                groups[place].first.push_back(row.name);
            }
        }
        for (const auto& [rows, text] : groups) {
            const bool is_on_all = rows.size() > 1 && rows.size() == comparison.rows.size();
            items.push_back(formatted("{}, {}: {}", comparison.label(column),
                                      is_on_all ? "all results" : joined(rows, ", "), text));
        }
    }
    return items;
}

struct List {
    std::string_view heading;
    Lines items;
};

std::vector<List> lists_of(const Comparison& comparison) {
    const auto cause = [](const ComparedRow& row, std::size_t column) {
        const Entry& entry = *row.cells[column].entry;
        return entry.cause.empty() ? "" : absence_text(entry);
    };
    const auto doubt = [](const ComparedRow& row, std::size_t column) -> std::string {
        const std::optional<Change>& change = row.cells[column].change;
        if (change && !change->margin) {
            return "no verdict from one trial";
        }
        return change && change->verdict == Verdict::inconclusive ? ruled_out_text(row.metric(), *change)
                                                                  : "";
    };
    const auto note = [&](const ComparedRow& row, std::size_t column) {
        return notes_text(comparison, row, column);
    };
    std::vector<List> lists{{"Without a figure", items_of(comparison, cause)},
                            {"Inconclusive, marked ? above", items_of(comparison, doubt)},
                            {"Notes", items_of(comparison, note)}};
    std::erase_if(lists, [](const List& list) { return list.items.empty(); });
    return lists;
}

}  // namespace

std::string conclusion_text(const Comparison& comparison) {
    std::string text;
    for (const std::string& sentence : conclusion(comparison)) {
        text += wrapped(sentence, 2);
    }
    return text;
}

std::string to_text(const Comparison& comparison) {
    Lines parts{comparison.title.empty() ? "" : wrapped(comparison.title, 0), conclusion_text(comparison)};
    for (const std::string& caveat : caveats(comparison)) {
        parts.push_back(wrapped(caveat, 0));
    }
    parts.push_back(results_text(comparison));
    for (const List& list : lists_of(comparison)) {
        std::string& text = parts.emplace_back(formatted("{}\n", list.heading));
        for (const std::string& item : list.items) {
            text += wrapped("  " + item, 4);
        }
    }
    if (!comparison.scores.empty()) {
        parts.push_back(layout(scores_fields(comparison), [](const Table& table, std::string_view alignment) {
            return in_parts(table, alignment, 2);
        }));
    }
    if (const std::string method = method_text(comparison); !method.empty()) {
        parts.push_back(wrapped(method, 0));
    }
    std::erase(parts, "");
    return joined(parts, "\n");
}

std::string to_markdown(const Comparison& comparison) {
    Lines parts{comparison.title.empty() ? "" : formatted("## {}\n", markdown_text(comparison.title)),
                markdown_text(joined(conclusion(comparison), " ")) + '\n'};
    for (const std::string& caveat : caveats(comparison)) {
        parts.push_back(formatted("> {}\n", markdown_text(caveat)));
    }
    parts.push_back(layout(results_fields(comparison, precision), markdown_table));
    for (const List& list : lists_of(comparison)) {
        std::string& text = parts.emplace_back(formatted("**{}**\n\n", list.heading));
        for (const std::string& item : list.items) {
            text += formatted("- {}\n", markdown_text(item));
        }
    }
    if (!comparison.scores.empty()) {
        parts.push_back(layout(scores_fields(comparison), markdown_table));
    }
    if (const std::string method = method_text(comparison); !method.empty()) {
        parts.push_back(method + '\n');
    }
    std::erase(parts, "");
    return joined(parts, "\n");
}

}  // namespace odc
