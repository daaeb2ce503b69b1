#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <exception>
#include <map>
#include <utility>

#include "core/turn.hpp"
#include "results-parser/pts/composite.hpp"
#include "results-parser/pts/identity.hpp"
#include "results-parser/record/text.hpp"
#include "results-parser/render/formats.hpp"
#include "results-parser/render/gate_message.hpp"
#include "results-parser/render/phrases.hpp"
#include "runner/archive.hpp"
#include "runner/commands.hpp"
#include "runner/configurations.hpp"
#include "runner/machine.hpp"
#include "runner/privacy.hpp"
#include "runner/resumption.hpp"
#include "runner/schedule.hpp"
#include "runner/selection.hpp"
#include "runner/user_kernels.hpp"

namespace odc {
namespace {

volatile std::sig_atomic_t interruption = 0;

struct Interrupted : std::exception {};

/// From here on, Ctrl-C ends the trial that is running, and the results so far are shown.
void catch_interruptions() {
    for (const int signal : {SIGINT, SIGTERM}) {
        if (std::signal(signal, [](int caught) { interruption = caught; }) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
}

/// The run's rows and columns, with the entries that `earlier` has for them. What else the verdicts depend on
/// follows: the other rows of `earlier`, and `baseline` if it is none of `columns`.
ResultFile results_so_far(const std::vector<const Metric*>& chosen, std::vector<Column> columns, bool smoke,
                          const ResultFile& earlier, const std::string& baseline) {
    ResultFile results{"OpenCL driver comparison", std::move(columns)};
    if (!find_column(results, baseline)) {
        results.columns.push_back(earlier.columns[*find_column(earlier, baseline)]);
    }
    std::map<std::string, std::size_t> places;
    for (const Metric* const metric : chosen) {
        results.rows.push_back(empty_row(descriptor_of(*metric, smoke), results.columns.size()));
        places.emplace(line_up_key(results.rows.back()), places.size());
    }
    for (const Row& old : earlier.rows) {
        const auto place = places.extract(line_up_key(old));
        Row& row = place ? results.rows[place.mapped()]
                         : results.rows.emplace_back(
                               Row{old.metric, old.identity, std::vector<Entry>(results.columns.size())});
        for (std::size_t column = 0; column < row.entries.size(); ++column) {
            if (const std::optional<std::size_t> source =
                    find_column(earlier, results.columns[column].label)) {
                row.entries[column] = old.entries[*source];
            }
        }
    }
    return results;
}

/// What `odc run --resume` needs in order to find the same drivers.
std::vector<std::string> driver_options(const Arguments& arguments) {
    std::vector<std::string> words;
    for (const auto& [option, values] : {std::pair{"--driver", arguments.drivers},
                                         {"--device", arguments.devices},
                                         {"--env", arguments.settings}}) {
        for (const std::string& value : values) {
            words.insert(words.end(), {option, value});
        }
    }
    if (!arguments.label.empty()) {
        words.insert(words.end(), {"--label", arguments.label});
    }
    return words;
}

class Campaign {
public:
    explicit Campaign(const Arguments& arguments)
        : arguments_(arguments),
          metrics_(kernels_.choose(arguments.operands)),
          folder_(arguments.out, progress_),
          archive_(folder_),
          lineup_(find_configurations(arguments, binaries(), archive_.earlier())),
          results_(starting_results()),
          schedule_(results_, plan()) {
        for (Column& column : own_columns()) {
            // Whoever adds trials to a finished run has seen its verdicts.
            if (schedule_.peeks() || adds_trials_) {
                column.details[detail_key::peeked] = "yes";
            }
        }
        announce(lineup_, progress_);
    }

    void measure() {
        try {
            while (const std::optional<Round> round = schedule_.next(seconds())) {
                run_round(*round);
                save();
            }
            for (Column& column : own_columns()) {
                column.details.erase(detail_key::unfinished);
            }
            save();
        } catch (const Interrupted&) {
            progress_.tell("Interrupted");
        }
        progress_.clear();
    }

    Exit finish() {
        const ResultFile own = own_part(results_);
        const auto has = [&](Outcome outcome) {
            return std::ranges::any_of(own.rows, [&](const Row& row) {
                return std::ranges::contains(row.entries, outcome, &Entry::outcome);
            });
        };
        if (entries_in(own) == 0) {
            return Exit::unsupported;
        }
        ResultFile all = archive_.with(own);
        const Comparison comparison = chosen_comparison(all, arguments_);
        print(to_text(comparison));
        if (!save_failure_.empty()) {
            throw Failure(Exit::failed,
                          "the table above is complete, but the files are not:  " + save_failure_);
        }
        // In a terminal, the opening has scrolled away.
        print(isatty(STDOUT_FILENO) != 0 ? '\n' + conclusion_text(comparison) : "");
        print(formatted("\nResults: {}\nPage:    {}\n", archive_.results_path().string(),
                        archive_.page_path().string()));
        if (arguments_.fail_on_regression && interruption == 0) {
            require_no_regression(
                comparison, Resumable{archive_.results_path().parent_path(), driver_options(arguments_)});
            return Exit::done;
        }
        if (has(Outcome::failed) || has(Outcome::wrong)) {
            return Exit::failed;
        }
        return has(Outcome::measured) ? Exit::done : Exit::unsupported;
    }

private:
    Binaries binaries() {
        return {arguments_.timeout, arguments_.smoke, [this](bool is_queued) { while_waiting(is_queued); }};
    }

    /// With --resume, also fills in the arguments from the run that it goes on with. An empty folder has
    /// none.
    ResultFile starting_results() {
        const ResultFile& earlier = archive_.earlier();
        const bool resumes = arguments_.resume && !earlier.columns.empty();
        std::vector<Column> columns = resumes ? columns_to_resume(earlier, arguments_, lineup_.configurations)
                                              : describe_columns(lineup_.configurations);
        if (resumes) {
            adds_trials_ = arguments_.trials && !is_unfinished(columns.front());
            arguments_ = resumed_arguments(arguments_, earlier, columns.front());
            metrics_ = kernels_.choose(arguments_.operands);
            require_kernels_of(earlier, columns.front(),
                               arguments_.operands.empty() ? std::vector<const Metric*>() : metrics_);
        }
        for (Column& column : columns) {
            column.details[detail_key::unfinished] = plan_text(arguments_, metrics_);
            column.details.try_emplace(detail_key::broken_drivers,
                                       publishable(joined(breakages(lineup_.left_out), "; ")));
        }
        ResultFile heading{.columns = earlier.columns};
        heading.columns.insert(heading.columns.end(), columns.begin(),
                               resumes ? columns.begin() : columns.end());
        arguments_.baseline =
            heading.columns[arguments_.baseline ? choose_column(heading, *arguments_.baseline) : 0].label;
        ResultFile results =
            results_so_far(metrics_, columns, arguments_.smoke, earlier, *arguments_.baseline);
        archive_.require_room_for(own_part(results), !resumes);
        if (arguments_.fail_on_regression && heading.columns.size() < 2) {
            throw Failure(Exit::usage,
                          "--fail-on-regression needs a second driver, or an earlier column in --out");
        }
        return results;
    }

    std::span<Column> own_columns() {
        return std::span(results_.columns).first(lineup_.configurations.size());
    }

    /// What this run measures.
    ResultFile own_part(ResultFile results) const {
        results.columns.resize(lineup_.configurations.size());
        results.rows.resize(metrics_.size());
        for (Row& row : results.rows) {
            row.entries.resize(results.columns.size());
        }
        return results;
    }

    TrialPlan plan() const {
        TrialPlan plan{.budget = arguments_.budget,
                       .criteria = {*find_column(results_, *arguments_.baseline), arguments_.threshold},
                       .rows = metrics_.size(),
                       .columns = lineup_.configurations.size()};
        if (arguments_.trials) {
            plan.trials = static_cast<std::size_t>(*arguments_.trials);
        }
        if (arguments_.trials || arguments_.smoke) {
            plan.budget = plan.budget.value_or(0);
        }
        return plan;
    }

    double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }

    std::string status() const {
        const double certain = schedule_.seconds_left(seconds()).value_or(0);
        const double possible = certain + schedule_.budget_left(seconds());
        if (!schedule_.seconds_left(seconds())) {
            return step_;
        }
        if (possible == certain) {
            return formatted("{}; about {} left", step_, duration_text(certain));
        }
        return certain == 0
                   ? formatted("{}; at most {} left", step_, duration_text(possible))
                   : formatted("{}; {} to {} left", step_, duration_text(certain), duration_text(possible));
    }

    void while_waiting(bool waits_for_its_turn = false) {
        if (interruption != 0) {
            throw Interrupted();
        }
        if (waits_for_its_turn && !std::exchange(has_told_of_turns_, true)) {
            progress_.tell(formatted("Taking turns: {}", Turn::is_taken));
        }
        if (!step_.empty()) {
            progress_.update(status());
        }
    }

    void run_round(const Round& round) {
        const Metric& metric = *metrics_[round.row];
        Row& row = results_.rows[round.row];
        std::vector<Configuration> configurations;
        for (const std::size_t column : round.columns) {
            configurations.push_back(lineup_.configurations[column]);
        }
        step_ = formatted("{}, trial {}", metric.id, row.entries[round.columns.front()].trials.size() + 1);
        progress_.begin_step(status());
        std::vector<std::string> options = kernels_.options_for(metric, lineup_.configurations, binaries());
        for (const std::string& shape : hopeless_shapes(row)) {
            options.push_back("--skip-shape=" + shape);
        }
        const std::vector<Report> reports = binaries().measure(metric, configurations, options);
        for (std::size_t index = 0; index < reports.size(); ++index) {
            enter(reports[index], metric, configurations[index].label, row.entries[round.columns[index]]);
        }
    }

    void enter(const Report& report, const Metric& metric, const std::string& label, Entry& entry) {
        if (report.result.outcome != Exit::done) {
            while_waiting();  // Ctrl-C reaches the binary too, and is no fault of the driver
        }
        record(entry, publishable(report.result));
        if (entry.outcome != Outcome::measured) {
            progress_.tell(formatted("{} on {}: {}", metric.id, label, absence_text(entry)));
        }
        if (is_broken(entry.outcome)) {
            keep_log(metric, label, report.messages);
        }
    }

    void keep_log(const Metric& metric, const std::string& label, std::string_view messages) {
        try {
            progress_.tell(formatted("  What the driver printed is in {}",
                                     archive_.keep_log(metric.id, label, messages).string()));
        } catch (const Failure& failure) {
            progress_.tell(failure.what());
        }
    }

    /// A full disk does not end the run: there may be room again, and the table is still to come.
    void save() {
        try {
            archive_.save(own_part(results_), arguments_);
            save_failure_.clear();
        } catch (const Failure& failure) {
            if (save_failure_.empty()) {
                progress_.tell(formatted("{}; trying again after each trial", failure.what()));
            }
            save_failure_ = failure.what();
        }
    }

    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    Arguments arguments_;
    Progress progress_;
    std::string step_;
    bool has_told_of_turns_ = false;
    std::string save_failure_;
    UserKernels kernels_;
    std::vector<const Metric*> metrics_;
    bool adds_trials_ = false;
    OutFolder folder_;
    Archive archive_;
    Lineup lineup_;
    ResultFile results_;
    Schedule schedule_;
};

Exit measure_and_show(const Arguments& arguments) {
    Campaign campaign(arguments);
    catch_interruptions();
    campaign.measure();
    return campaign.finish();
}

}  // namespace

Exit run_command(const Arguments& arguments) {
    const Exit exit = measure_and_show(arguments);
    if (interruption != 0) {  // so that a script that runs us stops as well
        std::signal(interruption, SIG_DFL);
        std::raise(interruption);
    }
    return exit;
}

}  // namespace odc
