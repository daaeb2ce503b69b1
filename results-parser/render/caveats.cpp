#include "results-parser/render/caveats.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "results-parser/record/facts.hpp"

namespace odc {
namespace {

using Labels = std::vector<std::string>;

std::string device_caveat(const Comparison& comparison) {
    // Not every column tells its card's address, so addresses count only where all do.
    constexpr std::string_view address = " at ";
    const std::vector<Column>& columns = comparison.file->columns;
    const bool have_addresses = std::ranges::all_of(
        columns, [&](const Column& column) { return device_of(column).contains(address); });
    std::map<std::string, Labels> by_device;
    for (const Column& column : comparison.file->columns) {
        if (const std::string device = device_of(column); !device.empty()) {
            by_device[have_addresses ? device : device.substr(0, device.find(address))].push_back(
                column.label);
        }
    }
    std::vector<std::string> places;
    places.reserve(by_device.size());
    for (const auto& [device, labels] : by_device) {
        places.push_back(formatted("{} on {}", joined(labels, ", "), device));
    }
    const bool is_unsure = std::ranges::any_of(columns, [](const Column& column) {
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
        versions[row.metric.id].insert(row.metric.version);
    }
    std::string clashes;
    for (const auto& [id, own] : versions) {
        if (own.size() > 1) {
            append_once(clashes,
                        formatted("{} at versions {}", id, joined({own.begin(), own.end()}, " and ")));
        }
    }
    return clashes.empty()
               ? ""
               : formatted("Rows of different versions do different work, and are not compared: {}.",
                           clashes);
}

std::string smoke_caveat(const Comparison& comparison) {
    const std::vector<Row>& rows = comparison.file->rows;
    return std::ranges::any_of(rows, [](const Row& row) { return row.metric.is_smoke; })
               ? "Smoke rows ran on tiny sizes. They show that a metric works, not how fast it is, and "
                 "are not compared with full rows."
               : "";
}

std::string settings_caveat(const Comparison& comparison) {
    std::vector<std::string> parts;
    bool differ = false;
    for (std::size_t column = 0; column < comparison.file->columns.size(); ++column) {
        const std::string own = distinct_settings(*comparison.file, column);
        differ = differ || !own.empty();
        parts.push_back(
            formatted("{} has {}", comparison.label(column), own.empty() ? "none of these" : own));
    }
    return differ ? formatted("The columns' settings differ: {}.", joined(parts, "; ")) : "";
}

std::string unfinished_caveat(const Comparison& comparison) {
    Labels labels;
    for (const Column& column : comparison.file->columns) {
        if (is_unfinished(column)) {
            labels.push_back(column.label);
        }
    }
    return labels.empty()
               ? ""
               : formatted("The run of {} was cut short, or is still going on. odc run --resume finishes it.",
                           joined(labels, ", "));
}

std::string broken_driver_caveat(const Comparison& comparison) {
    std::string broken;
    for (const Column& column : comparison.file->columns) {
        append_once(broken, field(column.details, detail_key::broken_drivers));
    }
    return broken.empty() ? "" : formatted("Not measured: {}.", broken);
}

}  // namespace

std::string distinct_settings(const ResultFile& file, std::size_t column) {
    std::vector<std::string> own = split(field(file.columns[column].details, detail_key::settings), " ");
    std::erase_if(own, [&](const std::string& setting) {
        return std::ranges::all_of(file.columns, [&](const Column& other) {
            return formatted(" {} ", field(other.details, detail_key::settings))
                .contains(formatted(" {} ", setting));
        });
    });
    return joined(own, " ");
}

std::vector<std::string> caveats(const Comparison& comparison) {
    std::vector<std::string> all;
    for (const auto caveat : {unfinished_caveat, broken_driver_caveat, smoke_caveat, device_caveat,
                              settings_caveat, interleaving_caveat, version_caveat}) {
        all.push_back(caveat(comparison));
    }
    std::erase(all, "");
    return all;
}

}  // namespace odc
