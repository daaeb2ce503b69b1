#include <cmath>

#include "results-parser/render/caveats.hpp"
#include "results-parser/render/formats.hpp"
#include "results-parser/render/phrases.hpp"
#include "results-parser/render/table.hpp"

namespace odc {
namespace {

std::string csv_number(bool is_known, double value) {
    return is_known && std::isfinite(value) ? formatted("{:.6g}", value) : "";
}

}  // namespace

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
                             csv_number(is_bounded(change), percent(change.estimate - margin)),
                             csv_number(is_bounded(change), percent(change.estimate + margin)),
                             std::string(cell.verdict() == Verdict::none ? "" : label(cell.verdict())),
                             cell.is_measured() ? notes_text(comparison, row, column) : entry.cause,
                             settings[column]});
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
