#include <algorithm>
#include <chrono>
#include <csignal>
#include <exception>
#include <utility>

#include "core/turn.hpp"
#include "results-parser/formats.hpp"
#include "results-parser/parts.hpp"
#include "results-parser/phrases.hpp"
#include "results-parser/pts_file.hpp"
#include "runner/archive.hpp"
#include "runner/commands.hpp"
#include "runner/contenders.hpp"
#include "runner/machine.hpp"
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

ResultFile blank_results(const std::vector<const Metric*>& chosen, const std::vector<Contender>& contenders,
                         bool smoke) {
    ResultFile results{"OpenCL driver comparison", describe_columns(contenders)};
    for (const Metric* const metric : chosen) {
        results.rows.push_back(empty_row(*metric, smoke, contenders.size()));
    }
    return results;
}

/// Throws the failure that a result tells of, once its notes are kept.
void record(Entry& entry, const Result& result) {
    for (const std::string& note : result.notes) {
        append_once(entry.footnote, storable(note));
    }
    if (result.outcome != Exit::done) {
        throw Failure(result.outcome, result.cause);
    }
    add_trial(entry, result.measurement.value);
    entry.compiler = our_compiler();
    if (result.limit && entry.limit.empty()) {
        entry.limit = decimal(result.limit->value);
        entry.limit_basis = storable(result.limit->basis);
    }
}

void record(Entry& entry, const Failure& failure) {
    constexpr std::size_t longest_reason = 1000;
    const std::string reason = storable(std::string_view(failure.what()).substr(0, longest_reason));
    withdraw(entry, outcome_of(failure.code()),
             entry.trials.empty() ? reason : formatted("{} (in trial {})", reason, entry.trials.size() + 1));
}

class Campaign {
public:
    explicit Campaign(const Arguments& arguments)
        : threshold_(arguments.threshold),
          metrics_(chosen_metrics(arguments.operands)),
          binaries_(arguments.timeout, arguments.smoke, [this](bool is_queued) { while_waiting(is_queued); }),
          contenders_(find_contenders(arguments, binaries_, progress_)),
          folder_(arguments.out, progress_),
          results_(blank_results(metrics_, contenders_, arguments.smoke)),
          archive_(folder_, results_.columns, threshold_),
          schedule_(results_, plan_for(arguments)) {}

    void measure() {
        try {
            while (const std::optional<Round> round = schedule_.next(seconds())) {
                for (const std::size_t column : round->columns) {
                    run_trial(round->row, column);
                    save();
                }
            }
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
            print(to_text(compare(all, {0, threshold_})));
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
        const std::string what = formatted("{} on {}", metrics_[row]->id, contenders_[column].label);
        step_ = formatted("{}, trial {}", what, entry.trials.size() + 1);
        progress_.begin_step(status());
        try {
            record(entry, binaries_.measure(*metrics_[row], contenders_[column]));
        } catch (const Failure& failure) {
            while_waiting();  // Ctrl-C reaches the binary too, and is no fault of the driver
            record(entry, failure);
            progress_.tell(formatted("{}: {}", what, absence_text(entry)));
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

    double threshold_;
    Progress progress_;
    std::string step_;
    bool has_told_of_turns_ = false;
    std::string save_failure_;
    std::vector<const Metric*> metrics_;
    Binaries binaries_;
    std::vector<Contender> contenders_;
    OutFolder folder_;
    ResultFile results_;
    Archive archive_;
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
