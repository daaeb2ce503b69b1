#include "results-parser/phrases.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "results-parser/facts.hpp"

namespace odc {
namespace {

using Labels = std::vector<std::string>;

std::string device_caveat(const Comparison& comparison) {
    std::map<std::string, Labels> by_device;
    for (const Column& column : comparison.file->columns) {
        if (const std::string device = device_of(column); !device.empty()) {
            by_device[device].push_back(column.label);
        }
    }
    std::vector<std::string> places;
    places.reserve(by_device.size());
    for (const auto& [device, labels] : by_device) {
        places.push_back(formatted("{} on {}", joined(labels, ", "), device));
    }
    const std::vector<Column>& columns = comparison.file->columns;
    const bool is_unsure = std::any_of(columns.begin(), columns.end(), [](const Column& column) {
        return !field(column.details, detail_key::device_match).empty();
    });
    if (places.size() < 2 && (!is_unsure || columns.size() < 2)) {
        return "";
    }
    return formatted("{}, so a difference may be the hardware's and not the driver's: {}.",
                     is_unsure ? "The drivers do not tell whether they ran on the same device"
                               : "The columns name different devices",
                     joined(places, "; "));
}

std::string interleaving_caveat(const Comparison& comparison) {
    const Column& baseline = comparison.file->columns[comparison.criteria.baseline];
    Labels apart;
    for (const std::size_t column : comparison.challengers()) {
        if (!were_interleaved(baseline, comparison.file->columns[column])) {
            apart.push_back(comparison.label(column));
        }
    }
    return apart.empty() ? ""
                         : formatted(
                               "Not interleaved with {}: {}. A change in heat or load between the runs "
                               "would look like a difference.",
                               baseline.label, joined(apart, ", "));
}

std::string version_caveat(const Comparison& comparison) {
    std::map<std::string_view, std::set<std::string>> versions;
    for (const Row& row : comparison.file->rows) {
        const std::string_view test = without_version(row.identity.profile);
        const std::string version = row.identity.profile.substr(0, row.identity.profile.rfind('.'));
        const bool version_says_all = version.ends_with(row.identity.app_version);
        if (!test.empty()) {
            versions[test].insert(version_says_all ? version : version + " of " + row.identity.app_version);
        }
    }
    std::vector<std::string> clashes;
    for (const auto& test : versions) {
        if (test.second.size() > 1) {
            clashes.push_back(joined({test.second.begin(), test.second.end()}, " and "));
        }
    }
    return clashes.empty()
               ? ""
               : formatted("Rows of different versions do different work, and are not compared: {}.",
                           joined(clashes, "; "));
}

std::string smoke_caveat(const Comparison& comparison) {
    const std::vector<Row>& rows = comparison.file->rows;
    const bool has_smoke = std::any_of(rows.begin(), rows.end(), [](const Row& row) {
        return is_our_profile(row.identity.profile) && row.identity.arguments == smoke_arguments;
    });
    return has_smoke ? "Smoke rows ran on tiny sizes. They show that a metric works, not how fast it is, and "
                       "are not compared with full rows."
                     : "";
}

}  // namespace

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
    return formatted("{}{}{}", label(entry.outcome), entry.reason.empty() ? "" : ": ", entry.reason);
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
    const double limit = parse_number(cell.entry->limit).value_or(0);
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

std::vector<std::string> caveats(const Comparison& comparison) {
    std::vector<std::string> all{smoke_caveat(comparison), device_caveat(comparison),
                                 interleaving_caveat(comparison), version_caveat(comparison)};
    std::erase(all, "");
    return all;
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
