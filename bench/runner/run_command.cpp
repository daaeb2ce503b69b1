#include <algorithm>
#include <chrono>
#include <csignal>
#include <ctime>
#include <exception>
#include <utility>

#include "core/turn.hpp"
#include "results-parser/pts/composite.hpp"
#include "results-parser/pts/identity.hpp"
#include "results-parser/record/text.hpp"
#include "results-parser/render/formats.hpp"
#include "results-parser/render/phrases.hpp"
#include "runner/archive.hpp"
#include "runner/commands.hpp"
#include "runner/configurations.hpp"
#include "runner/machine.hpp"
#include "runner/privacy.hpp"
#include "runner/resumption.hpp"
#include "runner/schedule.hpp"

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

std::vector<const Metric*> chosen_metrics(const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        if (find_metric(name) == nullptr && find_family(name) == nullptr) {
            throw Failure(
                Exit::usage,
                formatted("there is no metric or family '{}'. `odc metrics` lists them.", one_line(name)));
        }
    }
    std::vector<const Metric*> chosen;
    for (const Metric& metric : metrics()) {
        const auto is_meant = [&](const std::string& name) {
            return name == metric.id || name == metric.family.id;
        };
        if (names.empty() || std::any_of(names.begin(), names.end(), is_meant)) {
            chosen.push_back(&metric);
        }
    }
    return chosen;
}

TrialPlan plan_for(const Arguments& arguments) {
    TrialPlan plan{.budget = arguments.budget, .threshold_percent = arguments.threshold};
    if (arguments.trials) {
        plan.trials = static_cast<std::size_t>(*arguments.trials);
    }
    if (arguments.trials || arguments.smoke) {
        plan.budget = plan.budget.value_or(0);
    }
    return plan;
}

/// A row for each metric, with the entries that `earlier` has for these columns.
ResultFile results_so_far(const std::vector<const Metric*>& chosen, std::vector<Column> columns, bool smoke,
                          const ResultFile& earlier) {
    ResultFile results{"OpenCL driver comparison", std::move(columns)};
    for (const Metric* const metric : chosen) {
        Row& row =
            results.rows.emplace_back(empty_row(descriptor_of(*metric, smoke), results.columns.size()));
        const auto old =
            std::find_if(earlier.rows.begin(), earlier.rows.end(),
                         [key = line_up_key(row)](const Row& each) { return line_up_key(each) == key; });
        for (std::size_t column = 0; old != earlier.rows.end() && column < row.entries.size(); ++column) {
            if (const std::optional<std::size_t> place =
                    find_column(earlier, results.columns[column].label)) {
                row.entries[column] = old->entries[*place];
            }
        }
    }
    return results;
}

void record(Entry& entry, const Result& result) {
    for (const std::string& note : result.notes) {
        add_note(entry, note);
    }
    if (result.outcome != Exit::done) {
        add_failed_trial(entry, {result.outcome, result.cause}, result.measurement, std::time(nullptr));
        return;
    }
    add_trial(entry, result.measurement, std::time(nullptr));
    entry.compiler = our_compiler();
    entry.limit = entry.limit ? entry.limit : result.limit;
}

class Campaign {
public:
    explicit Campaign(const Arguments& arguments)
        : arguments_(arguments),
          metrics_(chosen_metrics(arguments.operands)),
          lineup_(find_configurations(arguments, binaries())),
          folder_(arguments.out, progress_),
          archive_(folder_, arguments.threshold),
          results_(starting_results()),
          schedule_(results_, plan_for(arguments_)) {
        announce(lineup_, progress_);
    }

    void measure() {
        try {
            while (const std::optional<Round> round = schedule_.next(seconds())) {
                for (const std::size_t column : round->columns) {
                    run_trial(round->row, column);
                    save();
                }
            }
            for (Column& column : results_.columns) {
                column.details.erase(detail_key::unfinished);
            }
            save();
        } catch (const Interrupted&) {
            progress_.tell("Interrupted");
        }
        progress_.clear();
    }

    Exit finish() {
        const auto has = [&](Outcome outcome) {
            return std::any_of(results_.rows.begin(), results_.rows.end(), [&](const Row& row) {
                return std::any_of(row.entries.begin(), row.entries.end(),
                                   [&](const Entry& entry) { return entry.outcome == outcome; });
            });
        };
        const bool has_failure = has(Outcome::failed) || has(Outcome::wrong);
        if (has_failure || has(Outcome::measured) || has(Outcome::unsupported)) {
            const ResultFile all = archive_.with(results_);
            print(to_text(compare(all, {0, arguments_.threshold})));
            if (!save_failure_.empty()) {
                throw Failure(Exit::failed,
                              "the table above is complete, but the files are not:  " + save_failure_);
            }
            print(formatted("\nResults: {}\nPage:    {}\n", archive_.results_path().string(),
                            archive_.page_path().string()));
        }
        if (has_failure) {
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
            arguments_ = resumed_arguments(arguments_, earlier, columns.front());
            metrics_ = chosen_metrics(arguments_.operands);
        }
        for (Column& column : columns) {
            column.details[detail_key::unfinished] = plan_text(arguments_, metrics_);
            column.details.try_emplace(detail_key::broken_drivers,
                                       publishable(joined(breakages(lineup_.left_out), "; ")));
        }
        ResultFile results = results_so_far(metrics_, columns, arguments_.smoke, earlier);
        archive_.require_room_for(results, !resumes);
        return results;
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

    void run_trial(std::size_t row, std::size_t column) {
        Entry& entry = results_.rows[row].entries[column];
        const Configuration& configuration = lineup_.configurations[column];
        const std::string what = formatted("{} on {}", metrics_[row]->id, configuration.label);
        step_ = formatted("{}, trial {}", what, entry.trials.size() + 1);
        progress_.begin_step(status());
        const Report report = binaries().measure(*metrics_[row], configuration);
        if (report.result.outcome != Exit::done) {
            while_waiting();  // Ctrl-C reaches the binary too, and is no fault of the driver
        }
        record(entry, publishable(report.result));
        if (entry.outcome != Outcome::measured) {
            progress_.tell(formatted("{}: {}", what, absence_text(entry)));
        }
        if (entry.outcome == Outcome::failed || entry.outcome == Outcome::wrong) {
            keep_log(*metrics_[row], configuration.label, report.messages);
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
            archive_.save(results_);
            save_failure_.clear();
        } catch (const Failure& failure) {
            if (save_failure_.empty()) {
                progress_.tell(formatted("{}; trying again after each trial", failure.what()));
            }
            save_failure_ = failure.what();
        }
    }

    Arguments arguments_;
    Progress progress_;
    std::string step_;
    bool has_told_of_turns_ = false;
    std::string save_failure_;
    std::vector<const Metric*> metrics_;
    Lineup lineup_;
    OutFolder folder_;
    Archive archive_;
    ResultFile results_;
    Schedule schedule_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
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
