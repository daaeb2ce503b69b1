#include "runner/resumption.hpp"

#include <algorithm>

#include "runner/machine.hpp"

namespace odc {
namespace {

constexpr std::string_view trials_option = "--trials";
constexpr std::string_view smoke_option = "--smoke";

[[noreturn]] void refuse(const std::string& reason) {
    throw Failure(
        Exit::usage,
        formatted("can't resume: {}. Without --resume, a run under another --label adds columns of its own.",
                  reason));
}

/// Why `now` would not measure what `earlier` did. Empty if it would.
std::string difference(const Column& earlier, const Column& now) {
    const auto both = [&](const char* key) {
        return std::pair(field(earlier.details, key), field(now.details, key));
    };
    if (const auto [old_build, build] = both(detail_key::driver_build); old_build != build) {
        return old_build.empty() ? "the file does not tell its driver's build"
                                 : formatted("its driver's build was {}, and is now {}", old_build, build);
    }
    if (const auto [old_device, device] = both(detail_key::device); old_device != device) {
        return formatted("its device was {}, and is now {}", old_device, device);
    }
    if (const auto [old_settings, settings] = both(detail_key::settings);
        !are_same_settings(old_settings, settings)) {
        return formatted("its settings were '{}', and are now '{}'", old_settings, settings);
    }
    return "";
}

}  // namespace

std::string plan_text(const Arguments& arguments, const std::vector<const Metric*>& chosen) {
    std::string text;
    for (const Metric* const metric : chosen) {
        text += formatted("{} ", metric->id);
    }
    text += arguments.trials ? formatted("{} {} ", trials_option, *arguments.trials) : "";
    return one_line(text.append(arguments.smoke ? smoke_option : ""));
}

std::vector<Column> columns_to_resume(const ResultFile& earlier, const Arguments& arguments,
                                      std::vector<Configuration>& configurations) {
    std::vector<Column> columns = earlier.columns;
    std::erase_if(columns, [](const Column& column) { return !column.details.contains(detail_key::run); });
    if (columns.empty()) {
        refuse("odc run wrote none of the file's columns");
    }
    const std::optional<std::size_t> named = find_column(earlier, configurations.front().label);
    const std::string run =
        field((named ? earlier.columns[*named] : columns.back()).details, detail_key::run);
    std::erase_if(columns,
                  [&](const Column& column) { return field(column.details, detail_key::run) != run; });
    if (columns.empty()) {
        refuse(formatted("odc run did not write the column '{}'", configurations.front().label));
    }

    std::vector<Column> present = describe_columns(configurations);
    std::vector<Configuration> matched;
    for (const Column& column : columns) {
        auto found =
            std::ranges::find_if(present, [&](const Column& each) { return each.label == column.label; });
        // Drivers that the user did not name this time are known by their build.
        if (found == present.end() && arguments.drivers.empty()) {
            found = std::ranges::find_if(
                present, [&](const Column& each) { return difference(column, each).empty(); });
        }
        if (found == present.end()) {
            refuse(
                formatted("no driver is given for the column '{}'; repeat the first run's --driver and --env",
                          column.label));
        }
        if (const std::string reason = difference(column, *found); !reason.empty()) {
            refuse(formatted("the column '{}' would not get the same driver: {}", column.label, reason));
        }
        matched.push_back(configurations[static_cast<std::size_t>(found - present.begin())]);
        matched.back().label = column.label;
    }
    if (!arguments.drivers.empty() && matched.size() < configurations.size()) {
        refuse("more drivers are given than that run had");
    }
    configurations = matched;
    return columns;
}

Arguments resumed_arguments(Arguments arguments, const ResultFile& earlier, const Column& column) {
    const std::vector<std::string> plan = split(field(column.details, detail_key::unfinished), " ");
    for (auto word = plan.begin(); word != plan.end(); ++word) {
        if (*word == trials_option && word + 1 != plan.end() && !arguments.trials && !arguments.budget) {
            arguments.trials = static_cast<int>(std::clamp(parse_number(word[1]).value_or(Number()).value,
                                                           1.0, double{Arguments::most_trials}));
        }
        arguments.smoke = arguments.smoke || *word == smoke_option;
        if (find_metric(*word) != nullptr) {
            arguments.operands.push_back(*word);
        }
    }
    if (arguments.operands.empty()) {
        const std::size_t index = *find_column(earlier, column.label);
        std::vector<Descriptor> measured;
        for (const Row& row : earlier.rows) {
            if (row.entries[index].outcome != Outcome::absent && row.metric.is_ours &&
                find_metric(row.metric.id) != nullptr) {
                arguments.operands.push_back(row.metric.id);
                measured.push_back(row.metric);
            }
        }
        arguments.smoke = arguments.smoke ||
                          (!measured.empty() && std::ranges::all_of(measured, [](const Descriptor& each) {
                              return each.is_smoke;
                          }));
    }
    return arguments;
}

void require_kernels_of(const ResultFile& earlier, const Column& column,
                        const std::vector<const Metric*>& chosen) {
    std::vector<std::string> ids = split(field(column.details, detail_key::unfinished), " ");
    for (const Row& row : earlier.rows) {
        if (chosen.empty() && row.entries[*find_column(earlier, column.label)].outcome != Outcome::absent) {
            ids.push_back(row.metric.id);
        }
    }
    for (const std::string& id : ids) {
        if (id.starts_with(user_kernel_prefix) && !std::ranges::contains(chosen, id, &Metric::id)) {
            refuse(formatted("give the path of {} again", id));
        }
    }
}

}  // namespace odc
