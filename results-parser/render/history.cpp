#include "results-parser/render/history.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "results-parser/render/phrases.hpp"

namespace odc {
namespace {

std::string finding_text(const History& history, const Finding& finding) {
    const ComparedRow& row = finding.trend->row;
    const std::string what = finding.change
                                 ? change_text(row.metric(), *finding.change) + " than the level before"
                                 : absence_text(history.entry(*finding.trend, finding.build));
    return formatted("{}, {}: {}{}", history.column(finding.build).label, row.name, what,
                     finding.change && !finding.is_certain ? ", which may be this row's noise" : "");
}

std::vector<std::string> findings_text(const History& history, bool are_certain) {
    std::vector<std::string> lines;
    for (const Finding& finding : history.findings) {
        if (finding.is_certain == are_certain) {
            lines.push_back(finding_text(history, finding));
        }
    }
    for (const std::size_t build : are_certain ? std::vector<std::size_t>() : history.not_judged) {
        const Column& column = history.column(build);
        lines.push_back(formatted("{}: {}", column.label,
                                  is_unfinished(column)
                                      ? "its run was cut short"
                                      : "no earlier build has these rows on this hardware"));
    }
    return lines;
}

/// Why rows broke.
std::vector<std::string> causes(const History& history) {
    std::vector<std::string> lines;
    for (const auto& [trend, step] : all_steps(history)) {
        if (const Entry& entry = history.entry(*trend, step->build); !entry.cause.empty()) {
            lines.push_back(formatted("{} in {}: {}", trend->row.name, history.column(step->build).label,
                                      absence_text(entry)));
        }
    }
    return lines;
}

}  // namespace

std::string step_text(const Trend& trend, const Step& step) {
    return step.is_of_level() ? change_text(trend.row.metric(), step.change)
                              : formatted("{}, was {}", label(step.to), label(step.from));
}

std::vector<RowStep> all_steps(const History& history) {
    std::vector<RowStep> steps;
    for (const Trend& trend : history.trends) {
        for (const Step& step : trend.steps) {
            steps.push_back({&trend, &step});
        }
    }
    std::ranges::stable_sort(steps, std::greater(), [](const RowStep& each) { return each.step->build; });
    return steps;
}

Table steps_table(const History& history) {
    Table table{{"Row", "Step", "First build", "After", "Since"}};
    for (const auto& [trend, step] : all_steps(history)) {
        const std::string since = step->undone_in
                                      ? formatted("{} in {}", step->is_worse ? "recovered" : "undone",
                                                  history.column(*step->undone_in).label)
                                      : (step->is_worse ? "not recovered" : "holds");
        table.push_back({trend->row.name, step_text(*trend, *step), history.column(step->build).label,
                         history.column(step->before).label, since});
    }
    return table;
}

std::vector<std::string> conclusion(const History& history) {
    const std::vector<RowStep> steps = all_steps(history);
    std::vector<std::string> lasting;
    for (const auto& [trend, step] : steps) {
        if (step->is_worse && !step->undone_in) {
            lasting.push_back(formatted("{} ({}, since {})", trend->row.name, step_text(*trend, *step),
                                        history.column(step->build).label));
        }
    }
    constexpr std::size_t most_named = 4;
    std::vector<std::string> sentences{
        formatted("{} in {} of {}.", steps.empty() ? "No step" : counted(steps.size(), "step"),
                  counted(history.columns.size(), "build"), counted(history.trends.size(), "row"))};
    if (!lasting.empty()) {
        sentences.push_back(formatted("Not recovered: {}.", listed(lasting, most_named)));
    }
    for (const bool are_certain : {true, false}) {
        if (const std::vector<std::string> lines = findings_text(history, are_certain); !lines.empty()) {
            sentences.push_back(formatted("{} the latest build: {}.", are_certain ? "Worse in" : "Open in",
                                          joined(lines, "; ")));
        }
    }
    std::vector<std::string> labels;
    std::ranges::transform(history.new_machines, std::back_inserter(labels),
                           [&](std::size_t build) { return history.column(build).label; });
    if (!labels.empty()) {
        sentences.push_back(
            formatted("The hardware changed at {}. The lines break there, and no step is counted.",
                      listed(labels, most_named)));
    }
    return sentences;
}

std::string to_text(const History& history) {
    std::string text;
    for (const std::string& sentence : conclusion(history)) {
        text += wrapped(sentence, 2);
    }
    if (const Table table = steps_table(history); table.size() > 1) {
        text += '\n' + folded(table, "lllll");
    }
    for (const std::string& cause : causes(history)) {
        text += '\n' + wrapped(cause, 2);
    }
    return text;
}

std::string to_markdown(const History& history) {
    std::string text = markdown_text(joined(conclusion(history), " ")) + '\n';
    if (const Table table = steps_table(history); table.size() > 1) {
        text += '\n' + markdown_table(table, "lllll");
    }
    for (const std::string& cause : causes(history)) {
        text += formatted("\n- {}\n", markdown_text(cause));
    }
    return text;
}

std::string to_json(const History& history) {
    using json = nlohmann::ordered_json;
    const auto label_of = [&](std::optional<std::size_t> build) {
        return build ? json(history.column(*build).label) : json();
    };
    const auto percent_of = [](std::optional<double> change) {
        return change ? json(std::round(100 * percent(*change)) / 100) : json();
    };
    json document{{"conclusion", conclusion(history)}, {"threshold_percent", history.threshold_percent},
                  {"columns", json::array()},          {"steps", json::array()},
                  {"hardware_changes", json::array()}, {"latest", json::array()}};
    for (std::size_t build = 0; build < history.columns.size(); ++build) {
        document["columns"].push_back(label_of(build));
    }
    std::vector<RowStep> steps = all_steps(history);
    std::ranges::stable_sort(steps, {}, [](const RowStep& each) { return each.step->build; });
    for (const auto& [trend, step] : steps) {
        document["steps"].push_back(
            {{"row", trend->row.name},
             {"column", label_of(step->build)},
             {"previous_column", label_of(step->before)},
             {"change_percent", percent_of(step->is_of_level() ? std::optional(step->change) : std::nullopt)},
             {"outcome", label(step->to)},
             {"previous_outcome", label(step->from)},
             {"worse", step->is_worse},
             {"recovered", step->undone_in.has_value()},
             {"recovered_in", label_of(step->undone_in)}});
    }
    for (const std::size_t build : history.new_machines) {
        document["hardware_changes"].push_back(label_of(build));
    }
    for (const Finding& finding : history.findings) {
        document["latest"].push_back(
            {{"row", finding.trend->row.name},
             {"column", label_of(finding.build)},
             {"change_percent", percent_of(finding.change)},
             {"outcome", label(history.entry(*finding.trend, finding.build).outcome)},
             {"certain", finding.is_certain}});
    }
    return document.dump(2, ' ', false, json::error_handler_t::replace) + '\n';
}

void require_no_regression(const History& history) {
    if (const std::vector<std::string> lines = findings_text(history, true); !lines.empty()) {
        throw Failure(Exit::regression,
                      formatted("{} in the latest build:\n  {}", counted(lines.size(), "regression"),
                                joined(lines, "\n  ")));
    }
    if (const std::vector<std::string> lines = findings_text(history, false); !lines.empty()) {
        throw Failure(Exit::undecided, formatted("can't tell whether the latest build is worse:\n  "
                                                 "{}\nAnother run of it, or the next build, settles that.",
                                                 joined(lines, "\n  ")));
    }
}

}  // namespace odc
