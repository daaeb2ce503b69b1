#include "runner/selection.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>

#include "results-parser/pts/identity.hpp"
#include "results-parser/record/facts.hpp"
#include "results-parser/record/names.hpp"

namespace odc {
namespace {

/// The items of options that take lists. A name of the file's stays whole, even with a comma in it.
std::vector<std::string> items_in(const std::vector<std::string>& options,
                                  const std::function<bool(const std::string&)>& is_name) {
    std::vector<std::string> items;
    for (const std::string& option : options) {
        items.append_range(is_name(option) ? std::vector{option} : split(option, ","));
    }
    if (items.empty() && !options.empty()) {
        throw Failure(Exit::usage, "--rows and --columns take at least one name");
    }
    return items;
}

/// Returns where each column has come from.
std::vector<std::size_t> keep_columns(ResultFile& file, const std::vector<std::string>& options) {
    const auto is_label = [&](const std::string& text) { return find_column(file, text).has_value(); };
    const auto is_one_item = [&](const std::string& text) {
        return is_label(text) || is_label(text.substr(0, text.rfind('=')));
    };
    ResultFile chosen{file.title};
    std::vector<std::size_t> sources;
    for (const std::string& item : items_in(options, is_one_item)) {
        const std::size_t sign = is_label(item) ? std::string::npos : item.rfind('=');
        sources.push_back(choose_column(file, item.substr(0, sign)));
        Column column = file.columns[sources.back()];
        column.label = sign == std::string::npos ? column.label : storable(item.substr(sign + 1));
        if (column.label.empty() || find_column(chosen, column.label)) {
            throw Failure(Exit::usage,
                          formatted("--columns '{}': each column needs a label of its own", one_line(item)));
        }
        chosen.columns.push_back(std::move(column));
    }
    for (const Row& row : file.rows) {
        Row kept{row.metric, row.identity};
        for (const std::size_t source : sources) {
            kept.entries.push_back(row.entries[source]);
        }
        if (std::ranges::any_of(kept.entries,
                                [](const Entry& entry) { return entry.outcome != Outcome::absent; })) {
            chosen.rows.push_back(std::move(kept));
        }
    }
    file = std::move(chosen);
    return sources;
}

/// The row's own name, its metric's and its family's.
std::vector<std::string> names_of(const ComparedRow& row) {
    const Descriptor& metric = row.metric();
    std::vector<std::string> names{row.name, metric.id, metric.family};
    if (metric.suite.starts_with(profile_prefix)) {
        const std::string family = metric.suite.substr(profile_prefix.size());
        names.push_back(family.substr(0, family.rfind('-')));
    }
    return names;
}

void keep_named_rows(Comparison& comparison, const std::vector<std::string>& options) {
    std::vector<std::string> known;
    for (const ComparedRow& row : comparison.rows) {
        known.append_range(names_of(row));
    }
    const auto is_among = [](const std::vector<std::string>& names, const std::string& name) {
        return std::ranges::any_of(
            names, [&](const std::string& each) { return boost::algorithm::iequals(each, name); });
    };
    const std::vector<std::string> wanted =
        items_in(options, [&](const std::string& text) { return is_among(known, text); });
    for (const std::string& name : wanted) {
        if (!is_among(known, name)) {
            throw Failure(Exit::usage, formatted("the results have no metric or family '{}'.{}",
                                                 one_line(name), suggestion(name, known)));
        }
    }
    keep_rows(comparison, [&](const ComparedRow& row) {
        return std::ranges::any_of(names_of(row),
                                   [&](const std::string& name) { return is_among(wanted, name); });
    });
}

}  // namespace

std::size_t choose_column(const ResultFile& file, std::string_view wanted) {
    const std::string name = one_line(wanted);
    if (const std::optional<std::size_t> exact = find_column(file, name)) {
        return *exact;
    }
    std::vector<std::string> labels;
    std::vector<std::vector<std::string>> names;
    for (const Column& column : file.columns) {
        labels.push_back(column.label);
        names.push_back({column.label});
    }
    std::vector<std::size_t> found = choices_matching(name, names);
    if (found.empty()) {
        std::ranges::transform(file.columns, names.begin(),
                               [](const Column& column) { return std::vector{driver_of(column)}; });
        found = choices_matching(name, names);
    }
    if (found.size() != 1) {
        throw Failure(Exit::usage,
                      formatted("{} '{}'.{} The columns are:\n  {}",
                                found.empty() ? "no column matches" : "several columns match", name,
                                found.empty() ? suggestion(name, labels) : "", joined(labels, "\n  ")));
    }
    return found.front();
}

Comparison chosen_comparison(ResultFile& file, const Arguments& arguments) {
    // A column can be the baseline by its old label too.
    const std::optional<std::size_t> by_old_label = find_column(file, arguments.baseline.value_or(""));
    std::size_t baseline = 0;
    std::vector<std::size_t> sources;
    if (!arguments.columns.empty()) {
        sources = keep_columns(file, arguments.columns);
    }
    if (arguments.baseline) {
        const auto renamed = std::ranges::find(sources, by_old_label);
        baseline = renamed != sources.end() && !find_column(file, *arguments.baseline)
                       ? static_cast<std::size_t>(renamed - sources.begin())
                       : choose_column(file, *arguments.baseline);
    }
    Comparison comparison = compare(file, {baseline, arguments.threshold});
    comparison.title = storable(arguments.title);
    if (!arguments.rows.empty()) {
        keep_named_rows(comparison, arguments.rows);
    }
    return comparison;
}

}  // namespace odc
