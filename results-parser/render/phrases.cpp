#include "results-parser/render/phrases.hpp"

#include <algorithm>
#include <cmath>

#include "results-parser/statistics/gate.hpp"

namespace odc {

std::string counted(std::size_t count, std::string_view noun) {
    return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string percent_text(double log_ratio) {
    const double change = percent(log_ratio);
    if (change >= 1e9) {
        return "+inf%";
    }
    return std::abs(change) < 0.05 ? "0.0%" : formatted("{:+.{}f}%", change, change < 1000 ? 1 : 0);
}

std::string interval_text(const Change& change) {
    return change.margin ? formatted("{} to {}", percent_text(change.estimate - *change.margin),
                                     percent_text(change.estimate + *change.margin))
                         : "";
}

std::string factor_text(double factor, std::string_view times) {
    return formatted("{}{}", factor < 100 ? decimal(factor, 3) : formatted("{:.0f}", factor), times);
}

std::string absence_text(const Entry& entry) {
    return formatted("{}{}{}", label(entry.outcome), entry.cause.empty() ? "" : ": ", entry.cause);
}

std::string_view direction_text(Direction direction) {
    if (direction == Direction::unknown) {
        return "";
    }
    return direction == Direction::more_is_better ? "More Is Better" : "Fewer Is Better";
}

std::string verdict_text(const Comparison& comparison, const ComparedRow& row, std::size_t column) {
    const Cell& cell = row.cells[column];
    if (!cell.is_measured() || row.cells.size() == 1) {
        return "";
    }
    if (column == comparison.criteria.baseline) {
        return "baseline";
    }
    if (cell.verdict != Verdict::none) {
        return std::string(label(cell.verdict));
    }
    std::string_view why = "no baseline";
    if (cell.change) {
        why = cell.change->margin ? "no direction" : "N = 1";
    } else if (row.cells[comparison.criteria.baseline].is_measured()) {
        why = "not above 0";
    }
    return formatted("{} ({})", label(cell.verdict), why);
}

std::optional<double> share_of_limit(const Cell& cell) {
    const double limit = cell.entry->limit ? cell.entry->limit->value : 0;
    return cell.is_measured() && limit > 0 ? std::optional(cell.sample.mean / limit) : std::nullopt;
}

std::string share_text(const Cell& cell) {
    const std::optional<double> share = share_of_limit(cell);
    return share ? formatted("{:.1f}%", 100 * *share) : "";
}

std::vector<Tally> tallies(const Comparison& comparison, std::size_t column) {
    std::vector<Tally> all{{label(Verdict::better)},      {label(Verdict::worse)},
                           {label(Verdict::same)},        {label(Verdict::inconclusive)},
                           {label(Verdict::none)},        {label(Outcome::wrong)},
                           {label(Outcome::failed)},      {label(Outcome::not_a_number)},
                           {label(Outcome::unsupported)}, {label(Outcome::absent)}};
    for (const ComparedRow& row : comparison.rows) {
        const Cell& cell = row.cells[column];
        const std::string_view own = cell.is_measured() ? label(cell.verdict) : label(cell.entry->outcome);
        std::find_if(all.begin(), all.end(), [&](const Tally& each) {
            return each.label == own;
        })->rows.push_back(&row);
    }
    std::erase_if(all, [](const Tally& tally) { return tally.rows.empty(); });
    const auto size = [&](const ComparedRow* row) {
        return std::abs(row->cells[column].change.value_or(Change()).estimate);
    };
    for (Tally& tally : all) {
        std::stable_sort(
            tally.rows.begin(), tally.rows.end(),
            [&](const ComparedRow* first, const ComparedRow* second) { return size(first) > size(second); });
    }
    return all;
}

void require_no_regression(const Comparison& comparison) {
    const Gate gate = gate_of(comparison);
    const std::string& baseline = comparison.label(comparison.criteria.baseline);
    std::string lines;
    for (const auto& [row, column] : gate.regressions) {
        const Cell& cell = row->cells[column];
        lines += formatted(
            "\n  {}, {}: {}", comparison.label(column), row->name,
            cell.is_measured() ? "worse, " + percent_text(cell.change->estimate) : absence_text(*cell.entry));
    }
    if (!lines.empty()) {
        throw Failure(
            Exit::regression,
            formatted("{} against '{}':{}", counted(gate.regressions.size(), "regression"), baseline, lines));
    }
    if (comparison.challengers().empty()) {
        throw Failure(Exit::usage, "nothing could be compared: there is only one column");
    }
    if (!gate.not_compared.empty()) {
        throw Failure(
            Exit::usage,
            formatted("nothing could be compared: '{}' and '{}' share no row with two or more trials each",
                      baseline, comparison.label(gate.not_compared.front())));
    }
}

std::string method_text(const Comparison& comparison) {
    return comparison.comparisons == 0
               ? ""
               : formatted(
                     "The intervals hold together with {0:g}% confidence over {1}. Better or worse: the "
                     "interval excludes zero and the change is over {2:g}%. Same: the whole interval is "
                     "within {2:g}%. Inconclusive: more trials are needed to tell.",
                     100 * (1 - false_alarm_rate), counted(comparison.comparisons, "comparison"),
                     comparison.criteria.threshold_percent);
}

}  // namespace odc
