#include "results-parser/statistics/gate.hpp"

namespace odc {

Gate gate_of(const Comparison& comparison) {
    Gate gate;
    for (const std::size_t column : comparison.challengers()) {
        bool has_verdict = false;
        for (const ComparedRow& row : comparison.rows) {
            const Cell& cell = row.cells[column];
            has_verdict |= cell.verdict != Verdict::none;
            const Outcome outcome = cell.entry->outcome;
            const bool is_lost =
                row.cells[comparison.criteria.baseline].is_measured() &&
                (outcome == Outcome::failed || outcome == Outcome::wrong || outcome == Outcome::not_a_number);
            if (is_lost || cell.verdict == Verdict::worse) {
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
