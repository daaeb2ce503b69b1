#include "results-parser/render/formats.hpp"

#include <cmath>
#include <map>

#include "results-parser/render/caveats.hpp"
#include "results-parser/render/phrases.hpp"
#include "results-parser/render/table.hpp"

namespace odc {
namespace {

using Line = std::vector<std::string>;

struct AlignedTable {
    Table lines;
    std::string alignment;
};

std::string unit_text(const Row& row) {
    return row.metric.unit + (row.metric.direction == Direction::less_is_better ? " (less is better)" : "");
}

/// A line for each row and column. A single column has no label to repeat and nothing to be compared with.
AlignedTable results_table(const Comparison& comparison) {
    const bool is_single = comparison.file->columns.size() == 1;
    AlignedTable table =
        is_single ? AlignedTable{{{"Result", "Mean", "SE", "N", "Unit"}}, "lrrrl"}
                  : AlignedTable{{{"Result", "Column", "Mean", "SE", "N", "Change", "Interval", "Verdict"}},
                                 "llrrrrrl"};
    for (const ComparedRow& row : comparison.rows) {
        const std::string unit = unit_text(*row.row);
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const Cell& cell = row.cells[column];
            Line& line = table.lines.emplace_back(Line{row.name});
            if (!is_single) {
                line = {column == 0 ? row.name : (column == 1 && !unit.empty() ? "  " + unit : ""),
                        comparison.label(column)};
            }
            if (!cell.is_measured()) {
                line.push_back(absence_text(*cell.entry));
                continue;
            }
            line.insert(line.end(), {cell.shown.mean, cell.shown.standard_error,
                                     std::to_string(cell.sample.trials.size())});
            if (is_single) {
                line.push_back(unit);
            } else {
                line.insert(line.end(), {cell.change ? percent_text(cell.change->estimate) : "",
                                         interval_text(cell.change.value_or(Change())),
                                         verdict_text(comparison, row, column)});
            }
        }
    }
    return table;
}

/// A long name goes on over lines of its own, above its figures.
Table with_names_wrapped(const Table& lines) {
    constexpr std::size_t widest = 40;
    Table table;
    for (const Line& line : lines) {
        Line rest = line;
        if (line.front().size() > widest) {
            std::vector<std::string> pieces = split(wrapped(line.front(), 0, " ", widest), "\n");
            rest.front() = pieces.back();
            pieces.pop_back();
            for (std::string& piece : pieces) {
                table.push_back({std::move(piece)});
            }
        }
        table.push_back(std::move(rest));
    }
    return table;
}

AlignedTable scores_table(const Comparison& comparison) {
    AlignedTable table{{{"Geometric mean, above 1 is better", "Rows"}}, "lr"};
    for (const Column& column : comparison.file->columns) {
        table.lines.front().push_back(column.label);
        table.alignment += 'r';
    }
    for (const Score& score : comparison.scores) {
        Line& line = table.lines.emplace_back(
            Line{&score == &comparison.scores.back() ? "Overall" : score.family, std::to_string(score.rows)});
        for (const double factor : score.columns) {
            line.push_back(factor_text(factor));
        }
    }
    return table;
}

/// "fp32 +12.0%, fp64 +8.1%". Only real differences get their figure.
std::string tally_text(const Tally& tally, std::size_t column) {
    std::vector<std::string> names;
    for (const ComparedRow* const row : tally.rows) {
        const Cell& cell = row->cells[column];
        const bool is_real = cell.verdict == Verdict::better || cell.verdict == Verdict::worse;
        names.push_back(is_real ? row->name + " " + percent_text(cell.change->estimate) : row->name);
    }
    return joined(names, ", ");
}

/// What the binaries had to say about their results, each note once: "PoCL 3.1, fp16, fp32: ...".
std::vector<std::string> notes_of(const Comparison& comparison) {
    std::vector<std::string> notes;
    for (std::size_t column = 0; column < comparison.file->columns.size(); ++column) {
        std::map<std::string, std::vector<std::string>> rows_by_note;
        for (const ComparedRow& row : comparison.rows) {
            if (const std::string& note = row.cells[column].entry->notes; !note.empty()) {
                rows_by_note[note].push_back(row.name);
            }
        }
        for (const auto& [note, rows] : rows_by_note) {
            const bool is_on_all = rows.size() > 1 && rows.size() == comparison.rows.size();
            notes.push_back(formatted("{}, {}: {}", comparison.label(column),
                                      is_on_all ? "all results" : joined(rows, ", "), note));
        }
    }
    return notes;
}

std::string csv_number(bool is_known, double value) {
    return is_known && std::isfinite(value) ? formatted("{:.6g}", value) : "";
}

}  // namespace

std::string to_text(const Comparison& comparison) {
    std::string text = comparison.file->columns.size() == 1 ? comparison.label(0) + "\n\n" : "";
    const AlignedTable results = results_table(comparison);
    text += aligned(with_names_wrapped(results.lines), results.alignment);
    if (const std::vector<std::string> notes = notes_of(comparison); !notes.empty()) {
        text += "\nNotes\n";
        for (const std::string& note : notes) {
            text += wrapped("  " + note, 4);
        }
    }
    if (!comparison.scores.empty()) {
        const AlignedTable scores = scores_table(comparison);
        text += '\n' + aligned(scores.lines, scores.alignment);
    }
    // The answer comes last, where a terminal leaves it on the screen.
    for (const std::size_t column : comparison.challengers()) {
        text += formatted("\n{} against {}\n", comparison.label(column),
                          comparison.label(comparison.criteria.baseline));
        for (const Tally& tally : tallies(comparison, column)) {
            text += wrapped(
                formatted("  {} {}: {}", tally.rows.size(), tally.label, tally_text(tally, column)), 4, ", ");
        }
    }
    std::vector<std::string> remarks = caveats(comparison);
    remarks.push_back(method_text(comparison));
    for (const std::string& remark : remarks) {
        text += remark.empty() ? "" : '\n' + wrapped(remark, 0);
    }
    return text;
}

std::string to_markdown(const Comparison& comparison) {
    const std::string baseline = markdown_text(comparison.label(comparison.criteria.baseline));
    std::string text = comparison.challengers().empty() ? formatted("### {}\n\n", baseline) : "";
    for (const std::size_t column : comparison.challengers()) {
        text += formatted("### {} against {}\n\n", markdown_text(comparison.label(column)), baseline);
        for (const Tally& tally : tallies(comparison, column)) {
            text += formatted("- **{} {}**: {}\n", tally.rows.size(), tally.label,
                              markdown_text(tally_text(tally, column)));
        }
        text += '\n';
    }
    for (const std::string& caveat : caveats(comparison)) {
        text += formatted("> {}\n\n", markdown_text(caveat));
    }
    const AlignedTable results = results_table(comparison);
    text += markdown_table(results.lines, results.alignment);
    if (!comparison.scores.empty()) {
        const AlignedTable scores = scores_table(comparison);
        text += '\n' + markdown_table(scores.lines, scores.alignment);
    }
    for (const std::string& note : notes_of(comparison)) {
        text += formatted("\nNote on {}\n", markdown_text(note));
    }
    const std::string method = method_text(comparison);
    return method.empty() ? text : formatted("{}\n{}\n", text, method);
}

std::string to_csv(const Comparison& comparison) {
    Table table{{"family", "result", "unit", "better", "column", "outcome", "mean", "se", "n",
                 "change_percent", "low_percent", "high_percent", "verdict", "notes", "settings"}};
    std::vector<std::string> settings;
    for (std::size_t column = 0; column < comparison.file->columns.size(); ++column) {
        settings.push_back(distinct_settings(*comparison.file, column));
    }
    for (const ComparedRow& row : comparison.rows) {
        const Direction direction = row.metric().direction;
        const char* const better = direction == Direction::more_is_better ? "more" : "less";
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const Cell& cell = row.cells[column];
            const Entry& entry = *cell.entry;
            const Change change = cell.change.value_or(Change());
            const double margin = change.margin.value_or(0);
            table.push_back({row.metric().family, row.name, row.metric().unit,
                             direction == Direction::unknown ? "" : better, comparison.label(column),
                             std::string(label(entry.outcome)), cell.shown.mean, cell.shown.standard_error,
                             std::to_string(cell.sample.trials.size()),
                             csv_number(cell.change.has_value(), percent(change.estimate)),
                             csv_number(change.margin.has_value(), percent(change.estimate - margin)),
                             csv_number(change.margin.has_value(), percent(change.estimate + margin)),
                             std::string(cell.verdict == Verdict::none ? "" : label(cell.verdict)),
                             cell.is_measured() ? entry.notes : entry.cause, settings[column]});
        }
    }
    for (const Score& score : comparison.scores) {
        for (std::size_t column = 0; column < score.columns.size(); ++column) {
            table.push_back({&score == &comparison.scores.back() ? "Overall" : score.family, "geometric mean",
                             "times the baseline", "more", comparison.label(column), "derived",
                             csv_number(true, score.columns[column]), "", std::to_string(score.rows)});
        }
    }
    return csv_table(table, "llllllrrrrrrlll");
}

}  // namespace odc
