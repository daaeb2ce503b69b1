#include "results-parser/statistics/gate.hpp"

#include <algorithm>
#include <cmath>

namespace odc {
namespace {

/// A fault that the baseline has too is no regression, unless it has spread or now gives wrong results.
bool has_broken(const Entry& baseline, const Entry& entry) {
    const auto has_spread_to = [&](const ShapeRecord& shape) {
        return is_broken(shape.outcome) &&
               std::ranges::any_of(baseline.shapes, [&](const ShapeRecord& before) {
                   return before.name == shape.name && before.outcome == Outcome::measured;
               });
    };
    return is_broken(entry.outcome) &&
           (baseline.outcome != entry.outcome || std::ranges::any_of(entry.shapes, has_spread_to));
}

bool has_lost(const Entry& baseline, const Entry& entry) {
    const bool had_result = baseline.outcome == Outcome::measured || baseline.outcome == Outcome::passed;
    return had_result ? entry.outcome != baseline.outcome
                      : baseline.outcome == Outcome::not_a_number && entry.outcome == Outcome::absent;
}

/// Whether the column has the row's metric at another version, or at another size.
bool has_twin(const ResultFile& file, const Row& row, std::size_t column) {
    return std::ranges::any_of(file.rows, [&](const Row& other) {
        return other.metric.id == row.metric.id && other.entries[column].outcome != Outcome::absent &&
               (other.metric.version != row.metric.version || other.metric.is_smoke != row.metric.is_smoke);
    });
}

}  // namespace

bool is_suspect(const Descriptor& metric, const Cell& baseline, const Cell& cell) {
    if (!cell.is_measured() || !baseline.is_measured() || metric.direction == Direction::unknown ||
        (cell.verdict() != Verdict::inconclusive && cell.verdict() != Verdict::none)) {
        return false;
    }
    const auto looks_worse = [&](double before, double after) {
        return -gain(metric, 100 * (after - before) / std::abs(before)) > suspect_percent;
    };
    const auto best_of = [&](const Cell& each) {
        return std::ranges::max(each.sample.judged, {}, [&](double trial) { return gain(metric, trial); });
    };
    // The best trials too, so that slow ones of the baseline's can't make a loss look smaller.
    return (cell.change && looks_worse(1, std::exp(cell.change->estimate))) ||
           looks_worse(best_of(baseline), best_of(cell));
}

Gate gate_of(const Comparison& comparison) {
    const ResultFile& file = *comparison.file;
    Gate gate{.was_cut_short = std::ranges::any_of(file.columns, is_unfinished)};
    for (const std::size_t column : comparison.challengers()) {
        bool has_verdict = false;
        for (const ComparedRow& row : comparison.rows) {
            const Cell& baseline = row.cells[comparison.criteria.baseline];
            const Cell& cell = row.cells[column];
            const Entry& entry = *cell.entry;
            has_verdict |= cell.verdict() != Verdict::none ||
                           (entry.outcome == Outcome::passed && baseline.entry->outcome == Outcome::passed);
            const bool is_lost = has_lost(*baseline.entry, entry);
            const bool is_excused = is_lost && entry.outcome == Outcome::absent &&
                                    (is_unfinished(file.columns[column]) || has_twin(file, *row.row, column));
            if (is_excused || is_suspect(row.metric(), baseline, cell)) {
                gate.doubts.push_back({&row, column});
            } else if (is_lost || has_broken(*baseline.entry, entry) || cell.verdict() == Verdict::worse) {
                gate.regressions.push_back({&row, column});
            }
        }
        if (!has_verdict) {
            gate.not_compared.push_back(column);
        }
    }
    return gate;
}

}  // namespace odc
