#include "results-parser/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "results-parser/phrases.hpp"

namespace odc {
namespace {

std::vector<Cell> measured_cells(const Row& row) {
    std::vector<Cell> cells;
    cells.reserve(row.entries.size());
    for (const Entry& entry : row.entries) {
        cells.push_back({&entry, entry.outcome == Outcome::measured ? sample_of(entry) : Sample()});
        // PTS stores 2.000 as 2, but our binaries always print four digits.
        if (Sample& sample = cells.back().sample; is_our_profile(row.identity.profile)) {
            sample.last_digit = std::min(sample.last_digit, sample.mean / 1000);
        }
    }
    return cells;
}

Duel duel_of(const ResultFile& file, const std::vector<Cell>& cells, std::size_t baseline,
             std::size_t column) {
    return {cells[baseline].sample, cells[column].sample,
            were_interleaved(file.columns[baseline], file.columns[column])};
}

bool has_ratio(const Duel& duel) {
    return duel.baseline.mean > 0 && duel.other.mean > 0;
}

bool is_error(const Metric* metric) {
    return metric != nullptr && metric->unit.quantity == Quantity::error;
}

ComparedRow named(const Row& row) {
    const RowIdentity& identity = row.identity;
    const std::string id = metric_id(identity);
    const std::string title = identity.title.empty() ? identity.profile : identity.title;
    if (id.empty()) {
        return {&row, nullptr, identity.description.empty() ? title : title + ": " + identity.description,
                title};
    }
    return {&row, find_metric(id), identity.arguments == smoke_arguments ? id + " (smoke)" : id, title};
}

/// Adds to the names that rows share whatever differs between those rows.
void tell_apart(std::vector<ComparedRow>& rows) {
    using Suffix = std::string (*)(const RowIdentity&);
    const std::initializer_list<Suffix> suffixes{
        [](const RowIdentity& row) { return row.scale; },
        [](const RowIdentity& row) { return row.app_version.empty() ? "" : "version " + row.app_version; },
        [](const RowIdentity& row) { return row.profile; },
        [](const RowIdentity& row) { return row.arguments; }};
    for (const Suffix suffix : suffixes) {
        std::unordered_map<std::string, std::string> first_suffix;
        std::unordered_map<std::string, bool> differs;
        for (const ComparedRow& row : rows) {
            const std::string own = suffix(row.row->identity);
            differs[row.name] |= first_suffix.try_emplace(row.name, own).first->second != own;
        }
        if (first_suffix.size() == rows.size()) {
            return;
        }
        for (ComparedRow& row : rows) {
            if (const std::string own = suffix(row.row->identity); differs[row.name] && !own.empty()) {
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

/// Ours in the catalogue's order, then the others by family, in the order of the file.
void put_in_order(std::vector<ComparedRow>& rows) {
    std::unordered_map<std::string, std::size_t> ranks;
    for (const Family& family : families()) {
        ranks.try_emplace(std::string(family.title), ranks.size());
    }
    for (const ComparedRow& row : rows) {
        ranks.try_emplace(row.family, ranks.size());
    }
    const auto rank = [&](const ComparedRow& row) {
        const std::ptrdiff_t place =
            row.metric == nullptr ? std::ssize(metrics()) : row.metric - metrics().data();
        return std::pair(ranks.at(row.family), place);
    };
    std::stable_sort(rows.begin(), rows.end(), [&](const ComparedRow& first, const ComparedRow& second) {
        return rank(first) < rank(second);
    });
}

/// A test that fails under PTS before it has printed anything leaves a row without a unit, which lines up
/// with none of those that it would have given. Its failure stands for all of them.
void spread_early_failures(std::vector<ComparedRow>& rows) {
    const auto run_of = [](const RowIdentity& row, const std::string& description) {
        return line_up_key({row.profile, row.title, row.app_version, row.arguments, description, ""});
    };
    std::unordered_map<std::string, const Row*> early_failures;
    for (const ComparedRow& row : rows) {
        if (std::none_of(row.cells.begin(), row.cells.end(),
                         [](const Cell& cell) { return cell.is_measured(); }) &&
            row.metric == nullptr) {
            early_failures.try_emplace(run_of(row.row->identity, ""), row.row);
        }
    }
    if (early_failures.empty()) {
        return;
    }
    for (ComparedRow& row : rows) {
        const auto found = early_failures.find(run_of(row.row->identity, ""));
        if (found == early_failures.end() ||
            !row.row->identity.description.starts_with(found->second->identity.description)) {
            continue;
        }
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const Entry& failure = found->second->entries[column];
            if (row.cells[column].entry->outcome == Outcome::absent && failure.outcome == Outcome::failed) {
                row.cells[column].entry = &failure;
            }
        }
    }
}

bool counts_towards_score(const ComparedRow& row) {
    // An error can differ a thousandfold, and would drown every speed in the mean.
    return !is_error(row.metric) && row.row->direction != Direction::unknown &&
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
        if (scores.empty() || scores.back().family != row.family) {
            scores.push_back({row.family, 0, std::vector<double>(columns)});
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

Backdrop backdrop_of(const ResultFile& file, std::size_t baseline) {
    std::vector<std::vector<double>> spreads(file.columns.size());
    for (const Row& row : file.rows) {
        const std::vector<Cell> cells = measured_cells(row);
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const Duel duel = duel_of(file, cells, baseline, column);
            if (column != baseline && has_ratio(duel) && duel.trials() > 1) {
                spreads[column].push_back(spread_of(duel));
            }
        }
    }
    Backdrop backdrop;
    for (const std::vector<double>& column : spreads) {
        backdrop.comparisons += column.size();
        backdrop.typical_spread.push_back(typical_spread(column));
    }
    return backdrop;
}

std::vector<Cell> compare_row(const ResultFile& file, const Row& row, const Criteria& criteria,
                              const Backdrop& backdrop) {
    std::vector<Cell> cells = measured_cells(row);
    const bool is_exact = is_error(find_metric(metric_id(row.identity)));
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const Duel duel = duel_of(file, cells, criteria.baseline, column);
        if (column != criteria.baseline && has_ratio(duel)) {
            const Change change =
                estimate_change(duel, backdrop.comparisons, is_exact ? 0 : backdrop.typical_spread[column]);
            cells[column].change = change;
            cells[column].verdict = judge(change, row.direction, criteria.threshold_percent);
        }
    }
    return cells;
}

Comparison compare(const ResultFile& file, const Criteria& criteria) {
    const Backdrop backdrop = backdrop_of(file, criteria.baseline);
    Comparison comparison{&file, criteria, backdrop.comparisons};
    for (const Row& row : file.rows) {
        ComparedRow& compared = comparison.rows.emplace_back(named(row));
        compared.cells = compare_row(file, row, criteria, backdrop);
        const int decimals = shown_decimals(row);
        for (Cell& cell : compared.cells) {
            cell.shown = cell.is_measured() ? figures_of(*cell.entry, cell.sample, decimals) : Figures();
        }
    }
    put_in_order(comparison.rows);
    tell_apart(comparison.rows);
    spread_early_failures(comparison.rows);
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
    return row.row->direction == Direction::less_is_better ? -change.estimate : change.estimate;
}

void require_no_regression(const Comparison& comparison) {
    const std::size_t baseline = comparison.criteria.baseline;
    std::vector<std::string> regressions;
    std::string not_compared = comparison.challengers().empty() ? "there is only one column" : "";
    for (const std::size_t column : comparison.challengers()) {
        bool has_verdict = false;
        for (const ComparedRow& row : comparison.rows) {
            const Cell& cell = row.cells[column];
            has_verdict |= cell.verdict != Verdict::none;
            const Outcome outcome = cell.entry->outcome;
            const bool is_lost =
                row.cells[baseline].is_measured() &&
                (outcome == Outcome::failed || outcome == Outcome::wrong || outcome == Outcome::not_a_number);
            if (is_lost || cell.verdict == Verdict::worse) {
                regressions.push_back(formatted(
                    "  {}, {}: {}", comparison.label(column), row.name,
                    is_lost ? absence_text(*cell.entry) : "worse, " + percent_text(cell.change->estimate)));
            }
        }
        if (!has_verdict) {
            not_compared = formatted("'{}' and '{}' share no row with two or more trials each",
                                     comparison.label(baseline), comparison.label(column));
        }
    }
    if (!regressions.empty()) {
        throw Failure(Exit::regression,
                      formatted("{} against '{}':\n{}", counted(regressions.size(), "regression"),
                                comparison.label(baseline), joined(regressions, "\n")));
    }
    if (!not_compared.empty()) {
        throw Failure(Exit::usage, "nothing could be compared: " + not_compared);
    }
}

}  // namespace odc
