#include "results-parser/statistics/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace odc {
namespace {

std::vector<Cell> measured_cells(const Row& row) {
    std::vector<Cell> cells;
    cells.reserve(row.entries.size());
    for (const Entry& entry : row.entries) {
        cells.push_back({&entry, entry.outcome == Outcome::measured ? sample_of(entry) : Sample()});
        // PTS stores 2.000 as 2, but our binaries always print four digits.
        if (Sample& sample = cells.back().sample; row.metric.is_ours) {
            sample.last_digit = std::min(sample.last_digit, sample.mean / 1000);
        }
    }
    return cells;
}

SamplePair pair_of(const ResultFile& file, const std::vector<Cell>& cells, std::size_t baseline,
                   std::size_t column) {
    return {cells[baseline].sample, cells[column].sample,
            were_interleaved(file.columns[baseline], file.columns[column])};
}

bool has_ratio(const SamplePair& pair) {
    return pair.baseline.mean > 0 && pair.other.mean > 0;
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
    std::stable_sort(rows.begin(), rows.end(), [](const ComparedRow& first, const ComparedRow& second) {
        return first.metric().rank < second.metric().rank;
    });
    std::unordered_map<std::string_view, std::size_t> places;
    for (const ComparedRow& row : rows) {
        places.try_emplace(row.metric().family, places.size());
    }
    std::stable_sort(rows.begin(), rows.end(), [&](const ComparedRow& first, const ComparedRow& second) {
        return places.at(first.metric().family) < places.at(second.metric().family);
    });
}

bool counts_towards_score(const ComparedRow& row) {
    // An error can differ a thousandfold, and would drown every speed in the mean.
    return !row.metric().is_error && row.metric().direction != Direction::unknown &&
           std::all_of(row.cells.begin(), row.cells.end(),
                       [](const Cell& cell) { return cell.sample.mean > 0; });
}

std::vector<Score> scores_of(const std::vector<ComparedRow>& rows, std::size_t columns) {
    std::vector<Score> scores;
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
                score->columns[column] += gain(row, row.cells[column].change.value_or(Change()));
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

PooledNoise pooled_noise_of(const ResultFile& file, std::size_t baseline) {
    std::vector<std::vector<double>> spreads(file.columns.size());
    for (const Row& row : file.rows) {
        const std::vector<Cell> cells = measured_cells(row);
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const SamplePair pair = pair_of(file, cells, baseline, column);
            if (column != baseline && has_ratio(pair) && pair.trials() > 1) {
                spreads[column].push_back(error_of_one_trial(pair));
            }
        }
    }
    PooledNoise pooled;
    for (const std::vector<double>& column : spreads) {
        pooled.comparisons += column.size();
        pooled.typical_spread.push_back(typical_spread(column));
    }
    return pooled;
}

std::vector<Cell> compare_row(const ResultFile& file, const Row& row, const Criteria& criteria,
                              const PooledNoise& pooled) {
    std::vector<Cell> cells = measured_cells(row);
    const bool is_exact = row.metric.is_error;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const SamplePair pair = pair_of(file, cells, criteria.baseline, column);
        if (column != criteria.baseline && has_ratio(pair)) {
            const Change change =
                estimate_change(pair, pooled.comparisons, is_exact ? 0 : pooled.typical_spread[column]);
            cells[column].change = change;
            cells[column].verdict = judge(change, row.metric.direction, criteria.threshold_percent);
        }
    }
    return cells;
}

Comparison compare(const ResultFile& file, const Criteria& criteria) {
    const PooledNoise pooled = pooled_noise_of(file, criteria.baseline);
    Comparison comparison{&file, criteria, pooled.comparisons};
    comparison.rows.reserve(file.rows.size());
    for (const Row& row : file.rows) {
        ComparedRow& compared = comparison.rows.emplace_back(ComparedRow{&row, name_of(row.metric)});
        compared.cells = compare_row(file, row, criteria, pooled);
        const int decimals = shown_decimals(row);
        for (Cell& cell : compared.cells) {
            cell.shown = cell.is_measured() ? figures_of(*cell.entry, cell.sample, decimals) : Figures();
        }
    }
    put_in_order(comparison.rows);
    tell_apart(comparison.rows);
    if (file.columns.size() > 1) {
        comparison.scores = scores_of(comparison.rows, file.columns.size());
    }
    return comparison;
}

bool were_interleaved(const Column& first, const Column& second) {
    const std::string run = field(first.details, detail_key::run);
    return !run.empty() && run == field(second.details, detail_key::run);
}

double gain(const ComparedRow& row, const Change& change) {
    return row.metric().direction == Direction::less_is_better ? -change.estimate : change.estimate;
}

}  // namespace odc
