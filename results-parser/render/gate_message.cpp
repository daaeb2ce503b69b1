#include "results-parser/render/gate_message.hpp"

#include <algorithm>

#include "results-parser/render/phrases.hpp"
#include "results-parser/statistics/gate.hpp"

namespace odc {
namespace {

using Words = std::vector<std::string>;

std::string lines_of(const Comparison& comparison, const std::vector<Gate::Finding>& findings) {
    std::string lines;
    for (const auto& [row, column] : findings) {
        const Cell& cell = row->cells[column];
        lines += formatted(
            "\n  {}, {}: {}", comparison.label(column), row->name,
            cell.is_measured() ? full_verdict(comparison, *row, column) : absence_text(*cell.entry));
    }
    return lines;
}

std::string command_line(Words words, const Words& more) {
    words.append_range(more);
    std::ranges::transform(words, words.begin(), shell_word);
    return "\n  " + joined(words, " ");
}

/// The commands that would settle the doubts.
std::string remedy(const Comparison& comparison, const Gate& gate,
                   const std::optional<Resumable>& resumable) {
    const Column& baseline = comparison.file->columns[comparison.criteria.baseline];
    Words ours{"odc", "run"};
    Words foreign;
    std::size_t trials = 8;
    bool is_one_run = true;
    for (const auto& [row, column] : gate.doubts) {
        Words& words = row->metric().is_ours ? ours : foreign;
        const std::string& name = row->metric().is_ours ? row->metric().id : row->row->identity.profile;
        if (!name.empty() && !std::ranges::contains(words, name)) {
            words.push_back(name);
        }
        trials = std::max(trials, 2 * row->cells[column].sample.trials.size());
        is_one_run &=
            row->cells[column].is_measured() && were_interleaved(baseline, comparison.file->columns[column]);
    }
    const std::string count = std::to_string(trials);
    if (gate.was_cut_short || (resumable && is_one_run)) {
        Words words = gate.was_cut_short ? Words{"odc", "run"} : ours;
        words.insert(words.end(), {"--resume", "--out", resumable ? resumable->folder : "FOLDER"});
        if (!gate.was_cut_short) {
            words.insert(words.end(), {"--trials", count});
        }
        const bool knows_options = resumable && resumable->options;
        return formatted("\nTo settle it{}:{}",
                         knows_options ? "" : ", with any --driver and --env that the run had",
                         command_line(words, knows_options ? *resumable->options : Words()));
    }
    return formatted(
        "\nTo settle it, measure both sides again:{}{}",
        ours.size() > 2 ? command_line(ours, {"--trials", count, "--driver", "OLD", "--driver", "NEW"}) : "",
        foreign.empty()
            ? ""
            : command_line({"FORCE_TIMES_TO_RUN=" + count, "phoronix-test-suite", "benchmark"}, foreign));
}

}  // namespace

void require_no_regression(const Comparison& comparison, const std::optional<Resumable>& resumable) {
    if (comparison.challengers().empty()) {
        throw Failure(Exit::usage, "nothing could be compared: there is only one column");
    }
    const Gate gate = gate_of(comparison);
    const std::string& baseline = comparison.label(comparison.criteria.baseline);
    if (!gate.regressions.empty()) {
        throw Failure(Exit::regression,
                      formatted("{} against '{}':{}", counted(gate.regressions.size(), "regression"),
                                baseline, lines_of(comparison, gate.regressions)));
    }
    if (gate.was_cut_short || !gate.doubts.empty()) {
        throw Failure(Exit::undecided,
                      formatted("can't tell whether anything is worse than '{}'{}{}{}", baseline,
                                gate.was_cut_short ? ": the run was cut short" : ":",
                                lines_of(comparison, gate.doubts), remedy(comparison, gate, resumable)));
    }
    if (!gate.not_compared.empty()) {
        throw Failure(
            Exit::usage,
            formatted("nothing could be compared: '{}' and '{}' share no row with two or more trials each",
                      baseline, comparison.label(gate.not_compared.front())));
    }
}

}  // namespace odc
