#include "results-parser/statistics/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

namespace odc {
namespace {

std::vector<Cell> measured_cells(const Row& row) {
    std::vector<Cell> cells;
    cells.reserve(row.entries.size());
    for (const Entry& entry : row.entries) {
        cells.push_back(
            {&entry, entry.outcome == Outcome::measured ? sample_of(entry, row.metric) : Sample()});
        // PTS stores 2.000 as 2, but our binaries always print four digits.
        if (Sample& sample = cells.back().sample; row.metric.is_ours) {
            sample.last_digit = std::min(sample.last_digit, sample.mean / 1000);
        }
    }
    return cells;
}

/// Nothing where the two have no ratio.
std::optional<Evidence> evidence_in(const Comparison& comparison, const Row& row,
                                    const std::vector<Cell>& cells, std::size_t column) {
    const std::size_t baseline = comparison.criteria.baseline;
    if (column == baseline || cells[baseline].sample.mean <= 0 || cells[column].sample.mean <= 0) {
        return std::nullopt;
    }
    const std::vector<Column>& columns = comparison.file->columns;
    const bool are_negligible =
        std::max(std::ranges::max(cells[baseline].sample.trials),
                 std::ranges::max(cells[column].sample.trials)) <= row.metric.negligible;
    return evidence_of(cells[baseline].sample, cells[column].sample,
                       were_interleaved(columns[baseline], columns[column]),
                       row.metric.is_error || are_negligible);
}

Change change_of(const Evidence& evidence, const Comparison& comparison, const Row& row,
                 const std::vector<Cell>& cells, std::size_t column) {
    Change change = judge(evidence, comparison.noise[column], row.metric.direction,
                          comparison.criteria.threshold_percent);
    // A negligible figure is judged as if it were larger. A real difference is still told at its true size.
    const Sample& before = cells[comparison.criteria.baseline].sample;
    const Sample& after = cells[column].sample;
    if (change.is_difference() && std::min(before.mean, after.mean) < row.metric.negligible) {
        const double whole = std::log(after.mean / before.mean);
        *change.margin += std::abs(whole - std::exchange(change.estimate, whole));
    }
    return change;
}

/// Only the baseline and this column count, so that adding another changes none of these verdicts.
void judge_column(Comparison& comparison, std::size_t column) {
    std::vector<Evidence> all;
    std::vector<ComparedRow*> rows;
    for (ComparedRow& row : comparison.rows) {
        if (const std::optional<Evidence> evidence = evidence_in(comparison, *row.row, row.cells, column)) {
            all.push_back(*evidence);
            rows.push_back(&row);
        }
    }
    const auto has_peeked = [&](std::size_t each) {
        return !field(comparison.file->columns[each].details, detail_key::peeked).empty();
    };
    const double threshold = comparison.criteria.threshold_percent;
    comparison.noise[column] =
        pool(all, has_peeked(column) || has_peeked(comparison.criteria.baseline), threshold);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        std::optional<Change>& change = rows[index]->cells[column].change;
        change = change_of(all[index], comparison, *rows[index]->row, rows[index]->cells, column);
        comparison.comparisons += change->margin ? 1U : 0U;
    }
}

std::string name_of(const Descriptor& metric) {
    return metric.is_ours ? metric.id + (metric.is_smoke ? " (smoke)" : "") : metric.title;
}

/// Adds to the names that rows share whatever differs between those rows.
void tell_apart(std::vector<ComparedRow>& rows) {
    using Suffix = std::string (*)(const Row&);
    const std::initializer_list<Suffix> suffixes{
        [](const Row& row) { return row.metric.version.empty() ? "" : "version " + row.metric.version; },
        [](const Row& row) { return row.metric.unit; }, [](const Row& row) { return row.metric.id; },
        [](const Row& row) { return row.identity.arguments; }};
    for (const Suffix suffix : suffixes) {
        std::unordered_map<std::string, std::string> first_suffix;
        std::unordered_map<std::string, bool> differs;
        for (const ComparedRow& row : rows) {
            const std::string own = suffix(*row.row);
            differs[row.name] |= first_suffix.try_emplace(row.name, own).first->second != own;
        }
        if (first_suffix.size() == rows.size()) {
            return;
        }
        for (ComparedRow& row : rows) {
            if (const std::string own = suffix(*row.row); differs[row.name] && !own.empty()) {
                row.name += formatted(" ({})", own);
            }
        }
    }
    std::unordered_map<std::string, int> uses;
    for (ComparedRow& row : rows) {
        if (const int use = ++uses[row.name]; use > 1) {
            row.name += formatted(" #{}", use);
        }
    }
}

/// A family's rows stand together. Families go by the rank of their first row, and then by the file's order.
void put_in_order(std::vector<ComparedRow>& rows) {
    std::ranges::stable_sort(rows, [](const ComparedRow& first, const ComparedRow& second) {
        return first.metric().rank < second.metric().rank;
    });
    std::unordered_map<std::string_view, std::size_t> places;
    for (const ComparedRow& row : rows) {
        places.try_emplace(row.metric().family, places.size());
    }
    std::ranges::stable_sort(rows, [&](const ComparedRow& first, const ComparedRow& second) {
        return places.at(first.metric().family) < places.at(second.metric().family);
    });
}

bool counts_towards_score(const ComparedRow& row) {
    // An error, or a figure that can be next to nothing, can differ a thousandfold and drown every speed.
    return !row.metric().is_error && row.metric().negligible == 0 &&
           row.metric().direction != Direction::unknown &&
           std::ranges::all_of(row.cells, [](const Cell& cell) { return cell.sample.mean > 0; });
}

std::vector<Score> scores_of(const std::vector<ComparedRow>& rows, std::size_t columns) {
    std::vector<Score> scores;
    if (columns < 2) {
        return scores;
    }
    Score overall{"", 0, std::vector<double>(columns)};
    for (const ComparedRow& row : rows) {
        if (!counts_towards_score(row)) {
            continue;
        }
        if (scores.empty() || scores.back().family != row.metric().family) {
            scores.push_back({row.metric().family, 0, std::vector<double>(columns)});
        }
        for (Score* const score : {&scores.back(), &overall}) {
            ++score->rows;
            for (std::size_t column = 0; column < columns; ++column) {
                score->columns[column] +=
                    gain(row.metric(), row.cells[column].change.value_or(Change()).estimate);
            }
        }
    }
    if (overall.rows > 0) {
        scores.push_back(overall);
    }
    for (Score& score : scores) {
        for (double& sum : score.columns) {
            sum = std::exp(sum / static_cast<double>(score.rows));
        }
    }
    return scores;
}

}  // namespace

std::vector<std::size_t> Comparison::challengers() const {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < file->columns.size(); ++column) {
        if (column != criteria.baseline) {
            columns.push_back(column);
        }
    }
    return columns;
}

std::vector<ComparedRow> named_rows(const ResultFile& file) {
    std::vector<ComparedRow> rows;
    rows.reserve(file.rows.size());
    for (const Row& row : file.rows) {
        rows.push_back({&row, name_of(row.metric)});
    }
    put_in_order(rows);
    tell_apart(rows);
    return rows;
}

Comparison compare(const ResultFile& file, const Criteria& criteria) {
    Comparison comparison{
        .file = &file, .criteria = criteria, .noise = std::vector<PooledNoise>(file.columns.size())};
    comparison.rows = named_rows(file);
    for (ComparedRow& row : comparison.rows) {
        row.cells = measured_cells(*row.row);
        const int decimals = shown_decimals(*row.row);
        for (Cell& cell : row.cells) {
            cell.shown = cell.is_measured() ? figures_of(*cell.entry, cell.sample, decimals) : Figures();
        }
    }
    for (const std::size_t column : comparison.challengers()) {
        judge_column(comparison, column);
    }
    comparison.scores = scores_of(comparison.rows, file.columns.size());
    return comparison;
}

void keep_rows(Comparison& comparison, const std::function<bool(const ComparedRow&)>& is_wanted) {
    std::erase_if(comparison.rows, std::not_fn(is_wanted));
    comparison.scores = scores_of(comparison.rows, comparison.file->columns.size());
}

std::vector<Cell> compare_again(const Row& row, const Comparison& earlier) {
    std::vector<Cell> cells = measured_cells(row);
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (const std::optional<Evidence> evidence = evidence_in(earlier, row, cells, column)) {
            cells[column].change = change_of(*evidence, earlier, row, cells, column);
        }
    }
    return cells;
}

std::vector<const ComparedRow*> by_size_of_change(const Comparison& comparison, std::size_t column) {
    std::vector<const ComparedRow*> rows;
    for (const ComparedRow& row : comparison.rows) {
        if (row.cells[column].change) {
            rows.push_back(&row);
        }
    }
    std::ranges::stable_sort(
        rows, {}, [&](const ComparedRow* row) { return -std::abs(row->cells[column].change->estimate); });
    return rows;
}

bool were_interleaved(const Column& first, const Column& second) {
    const std::string run = field(first.details, detail_key::run);
    return !run.empty() && run == field(second.details, detail_key::run);
}

double gain(const Descriptor& metric, double log_ratio) {
    return metric.direction == Direction::less_is_better ? -log_ratio : log_ratio;
}

}  // namespace odc
