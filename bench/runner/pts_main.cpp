// odc-pts-trial: one trial of a family under the Phoronix Test Suite, in the folder of the family's profile.
//
//   odc-pts-trial --reset       comes before the first trial
//   odc-pts-trial SELECTOR      measures the metrics that the file `metrics` lists, or one of them
//
// Result lines go to $LOG_FILE, the footnote to `pts-footnote`, and each result so far to `history`.

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>

#include "command_line.hpp"
#include "core/system_files.hpp"
#include "runner/binaries.hpp"
#include "runner/privacy.hpp"
#include "runner/pts_trial.hpp"

namespace odc {
namespace {

constexpr const char* history_file = "history";
constexpr const char* footnote_file = "pts-footnote";
constexpr const char* status_file = "test-exit-status";

/// The selector is two spaces for all metrics, three for the first, and so on: see generate/profiles.cpp.
std::vector<MetricHistory> histories_for(const std::string& selector) {
    std::vector<MetricHistory> histories;
    std::size_t spaces = 2;
    std::ifstream list("metrics");
    for (std::string id; list >> id && find_metric(id) != nullptr;) {
        if (++spaces == selector.size() || selector.size() <= 2) {
            histories.push_back({find_metric(id)});
        }
    }
    std::ifstream saved(history_file);
    for (std::string line; std::getline(saved, line);) {
        const Result result = parse_result(line);
        for (MetricHistory& history : histories) {
            if (history.metric->id == result.metric) {
                history.results.push_back(result);
            }
        }
    }
    return histories;
}

/// PTS goes on past the profile's trials while the first row is noisy, or because the user has asked for
/// more.
bool is_extra_trial(const std::vector<MetricHistory>& histories) {
    for (char** variable = environ; *variable != nullptr; ++variable) {
        if (const std::string_view setting = *variable;
            setting.starts_with("FORCE_") &&
            (setting.contains("_TIMES_TO_RUN") || setting.starts_with("FORCE_MIN_DURATION"))) {
            return false;
        }
    }
    return std::ranges::any_of(
        histories, [](const MetricHistory& history) { return history.results.size() >= trials_under_pts; });
}

Report measure(const Metric& metric) {
    namespace po = boost::program_options;
    double timeout = default_timeout_seconds;
    po::options_description known;
    known.add_options()("timeout", po::value(&timeout));
    Report report;
    try {
        parse_command_line({}, known);
        const Settings choice{{"ODC_DRIVER", environment("ODC_DRIVER")},
                              {"ODC_DEVICE", environment("ODC_DEVICE")}};
        report = Binaries(timeout, false).measure(metric, choice);
    } catch (const po::error& error) {
        report.result.fail({Exit::usage, formatted("ODC_TIMEOUT: {}", error.what())});
    }
    // PTS would give such a value an exponent and then round it wrongly.
    if (const double value = report.result.measurement.value;
        report.result.outcome == Exit::done && value < 1e-4) {
        report.result.fail(
            {Exit::failed, formatted("{} {} is too small for PTS", decimal(value), metric.unit.symbol)});
    }
    report.result.metric = metric.id;
    report.result = publishable(report.result);
    return report;
}

void run_trial(const std::string& selector) {
    std::vector<MetricHistory> histories = histories_for(selector);
    const bool is_extra = is_extra_trial(histories);
    std::string lines;
    std::string messages;
    std::vector<double> values;
    for (MetricHistory& history : histories) {
        // PTS decides by the first row whether to go on, so that one always runs.
        if (!history.is_worth_trying() || (is_extra && !lines.empty() && !history.is_noisy())) {
            continue;
        }
        const Report report = measure(*history.metric);
        history.results.push_back(report.result);
        std::ofstream(history_file, std::ios::app) << to_json(report.result) << '\n';
        messages += report.messages;
        if (report.result.outcome == Exit::done) {
            lines +=
                result_line(*history.metric, distinct_value(report.result.measurement.value, values)) + '\n';
        }
    }

    Footnote footnote = footnote_of(histories);
    std::ofstream(footnote_file) << to_text(footnote, 4000) << '\n';
    if (lines.empty()) {
        // With no result at all PTS ignores the footnote, but quotes the log's last fatal error if that is
        // short.
        std::ofstream(status_file) << "1\n";
        std::erase_if(footnote.remarks,
                      [](const Footnote::Remark& remark) { return remark.outcome == Outcome::measured; });
        footnote.device.clear();
        messages += formatted("\nfatal error: {}\n", to_text(footnote, 240));
    }
    // PTS saves the log but parses only up to this heading, so that nothing a driver prints can pass for a
    // result.
    std::ofstream(environment("LOG_FILE", "/dev/stdout")) << lines << end_of_results << '\n' << messages;
}

}  // namespace
}  // namespace odc

int main(int argc, char** argv) {
    try {
        const std::string argument = argc > 1 ? argv[1] : "";
        if (argument != "--reset") {
            odc::run_trial(argument);
            return 0;
        }
        for (const char* file : {odc::history_file, odc::footnote_file, odc::status_file}) {
            std::filesystem::remove(file);
        }
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "odc-pts-trial: error: %s\n", error.what());
        return 1;
    }
}
