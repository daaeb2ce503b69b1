#include "results-parser/render/phrases.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "results-parser/statistics/shapes.hpp"

namespace odc {
namespace {

std::string_view side_of(const Descriptor& metric, double log_ratio) {
    if (metric.direction == Direction::unknown) {
        return log_ratio > 0 ? "higher" : "lower";
    }
    return label(gain(metric, log_ratio) > 0 ? Verdict::better : Verdict::worse);
}

/// The interval's two ends, the worse first.
std::array<double, 2> ends_of(const Descriptor& metric, const Change& change) {
    const double towards_better = gain(metric, *change.margin);
    return {change.estimate - towards_better, change.estimate + towards_better};
}

/// "its kernel has 1024 bytes of private memory, against 0", for the shape that wins in `entry`.
std::string kernel_differences(const Entry& baseline, const Entry& entry) {
    const ShapeRecord* const own = winner_of(entry);
    const auto other = own == nullptr ? baseline.shapes.end()
                                      : std::ranges::find(baseline.shapes, own->name, &ShapeRecord::name);
    std::vector<std::string> parts;
    for (const auto& [key, words] : {std::pair{fact::private_bytes, "bytes of private memory"},
                                     {fact::local_bytes, "bytes of local memory"},
                                     {fact::largest_group, "work-items a group at most"}}) {
        // NVIDIA's driver adds up to 8 bytes of its own to every kernel's memory.
        if (other != baseline.shapes.end() && own->facts.contains(key) && other->facts.contains(key) &&
            std::abs(own->facts.at(key) - other->facts.at(key)) > 8) {
            parts.push_back(
                formatted("{:.0f} {} (baseline {:.0f})", own->facts.at(key), words, other->facts.at(key)));
        }
    }
    return parts.empty() ? "" : "its kernel has " + listed(parts);
}

}  // namespace

std::string counted(std::size_t count, std::string_view noun) {
    return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listed(std::vector<std::string> names, std::size_t most) {
    if (const std::size_t all = names.size(); all > most) {
        names.resize(most);
        names.back() = formatted("{} more", all - most + 1);
    }
    if (names.size() < 2) {
        return joined(names, "");
    }
    const std::string last = names.back();
    names.pop_back();
    return formatted("{} and {}", joined(names, ", "), last);
}

std::string factor_text(double factor) {
    if (factor >= 1e6 || factor < 1e-4) {
        return formatted("{:.1e}x", factor);
    }
    // Rounded first, or 0.9996 would get a digit more than 1.0004.
    return factor < 99.95 ? decimal(parse_number(decimal(factor, 3))->value, 3) + "x"
                          : formatted("{:.0f}x", factor);
}

std::string size_text(double log_ratio, std::optional<double> like) {
    return std::abs(like.value_or(log_ratio)) >= std::log(1.5)
               ? factor_text(std::exp(std::abs(log_ratio)))
               : formatted("{:.1f}%", std::abs(percent(log_ratio)));
}

std::string change_text(const Descriptor& metric, double log_ratio) {
    const std::string size = size_text(log_ratio);
    return size == "0.0%" ? size : formatted("{} {}", size, side_of(metric, log_ratio));
}

bool is_bounded(const Change& change) {
    return change.margin && *change.margin < std::max(std::numbers::ln10, std::abs(change.estimate));
}

std::string interval_text(const Descriptor& metric, const Change& change) {
    if (!is_bounded(change)) {
        return "";
    }
    const auto [first, second] = ends_of(metric, change);
    if (first * second <= 0) {
        return formatted("{} to {}", change_text(metric, first), change_text(metric, second));
    }
    const auto [near, far] = std::minmax(
        {first, second}, [](double left, double right) { return std::abs(left) < std::abs(right); });
    const std::string range =
        formatted("{} to {}", size_text(near, change.estimate), size_text(far, change.estimate));
    return change.verdict == Verdict::same ? formatted("{} {}", range, side_of(metric, far)) : range;
}

std::string ruled_out_text(const Descriptor& metric, const Change& change) {
    if (!is_bounded(change)) {
        return "rules out nothing yet";
    }
    std::vector<std::string> parts;
    for (const double end : ends_of(metric, change)) {
        const double outwards = end - change.estimate;
        parts.push_back(end * outwards > 0 ? formatted("over {} {}", size_text(end), side_of(metric, end))
                                           : formatted("being {}", side_of(metric, outwards)));
    }
    return "rules out " + listed(parts);
}

std::string brief_verdict(const ComparedRow& row, std::size_t column) {
    const std::optional<Change>& change = row.cells[column].change;
    if (!change || change->verdict == Verdict::same) {
        return change ? std::string(label(change->verdict)) : "";
    }
    const bool is_shown = change->margin && change->verdict != Verdict::inconclusive;
    return change_text(row.metric(), change->estimate) + (is_shown ? "" : "?");
}

std::string full_verdict(const Comparison& comparison, const ComparedRow& row, std::size_t column) {
    const Cell& cell = row.cells[column];
    if (!cell.is_measured() || row.cells.size() == 1) {
        return "";
    }
    if (column == comparison.criteria.baseline) {
        return "baseline";
    }
    const std::string_view verdict = label(cell.verdict());
    if (!cell.change) {
        return formatted(
            "{} ({})", verdict,
            row.cells[comparison.criteria.baseline].is_measured() ? "not above 0" : "no baseline");
    }
    const std::string change = change_text(row.metric(), cell.change->estimate);
    if (!cell.change->margin) {
        return formatted("{} (N = 1): looks {}", verdict, change);
    }
    if (cell.verdict() == Verdict::inconclusive) {
        return formatted("{}: looks {}; {}", verdict, change == "0.0%" ? "level" : change,
                         ruled_out_text(row.metric(), *cell.change));
    }
    return formatted("{} ({})", brief_verdict(row, column), interval_text(row.metric(), *cell.change));
}

std::string absence_text(const Entry& entry) {
    return formatted("{}{}{}", label(entry.outcome), entry.cause.empty() ? "" : ": ", entry.cause);
}

std::string scale_text(const Descriptor& metric) {
    std::string text = metric.unit;
    if (metric.direction != Direction::unknown) {
        append_once(
            text, metric.direction == Direction::more_is_better ? "More Is Better" : "Fewer Is Better", ", ");
    }
    return text;
}

std::string precision_text(const Cell& cell) {
    const std::string& error = cell.shown.standard_error;
    return formatted("{}N = {}{}", error.empty() ? "" : "SE +/- " + error + ", ", cell.sample.trials.size(),
                     share_of_limit(cell) ? formatted(", {} of the limit", share_text(cell)) : "");
}

std::string notes_text(const Comparison& comparison, const ComparedRow& row, std::size_t column) {
    const Cell& cell = row.cells[column];
    const Cell& baseline = row.cells[comparison.criteria.baseline];
    std::string notes = cell.entry->notes;
    for (const std::size_t trial : cell.sample.disturbed) {
        append_once(notes, formatted("trial {} ({}) looks disturbed", trial + 1,
                                     cell.entry->trials[trial].value.text()));
    }
    for (const auto& [name, factor] : slower_shapes(row.metric(), baseline, cell)) {
        append_once(notes, formatted("the shape '{}' is {} slower", name, factor_text(factor)));
    }
    append_once(notes, kernel_differences(*baseline.entry, *cell.entry));
    return notes;
}

std::string title_of(const ComparedRow& row) {
    const Descriptor& metric = row.metric();
    return metric.is_ours ? metric.title + row.name.substr(metric.id.size()) : row.name;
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
    std::vector<Tally> all{
        {label(Verdict::better)},       {label(Verdict::worse)},  {label(Verdict::same)},
        {label(Verdict::inconclusive)}, {label(Verdict::none)},   {label(Outcome::wrong)},
        {label(Outcome::failed)},       {label(Outcome::passed)}, {label(Outcome::not_a_number)},
        {label(Outcome::unsupported)},  {label(Outcome::absent)}};
    for (const ComparedRow& row : comparison.rows) {
        const Cell& cell = row.cells[column];
        const std::string_view own = cell.is_measured() ? label(cell.verdict()) : label(cell.entry->outcome);
        std::ranges::find_if(all, [&](const Tally& each) { return each.label == own; })->rows.push_back(&row);
    }
    std::erase_if(all, [](const Tally& tally) { return tally.rows.empty(); });
    return all;
}

std::string method_text(const Comparison& comparison) {
    return comparison.comparisons == 0
               ? ""
               : formatted(
                     "Better or worse: by over {1:g}%, with a {0:g}% risk of any false alarm in a column. "
                     "Same: "
                     "within {1:g}%, by a 90% interval. Inconclusive: neither is shown yet. A disturbed "
                     "trial counts "
                     "in the mean and SE, but not in the verdict unless the other column has trials like it.",
                     100 * false_alarm_rate, comparison.criteria.threshold_percent);
}

}  // namespace odc
