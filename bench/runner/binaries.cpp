#include "runner/binaries.hpp"

#include <algorithm>
#include <array>

#include "core/sampler.hpp"
#include "core/sizing.hpp"
#include "core/turn.hpp"
#include "results-parser/record/number.hpp"
#include "results-parser/record/result_file.hpp"
#include "results-parser/record/text.hpp"

namespace odc {
namespace {

std::string program_of(const Metric& metric) {
    return formatted("odc-{}", metric.path.empty() ? metric.id : replay_metric().id);
}

/// What the driver, and not the binary, printed last that tells of an error.
std::string drivers_complaint(const Metric& metric, std::string_view messages) {
    constexpr std::size_t last_lines = 10;
    std::vector<std::string> lines = split(messages, "\n");
    std::erase_if(lines,
                  [&](const std::string& line) { return line.starts_with(program_of(metric) + ": "); });
    lines.erase(lines.begin(), lines.end() - static_cast<std::ptrdiff_t>(std::min(lines.size(), last_lines)));
    return shortened(telling_line(joined(lines, "\n")), 200);
}

/// Throws a Failure unless the binary ended by itself and printed its JSON, as it does for a failure too.
const std::string& json_of(const Finished& finished, const Metric& metric) {
    const Ending& ending = finished.ending;
    if (ending.timed_out || ending.signal != 0 || finished.output.empty()) {
        const std::vector<std::string> lines = split(finished.errors, "\n");
        const bool could_not_start = !ending.timed_out && ending.signal == 0 && !lines.empty();
        throw Failure(Exit::failed, formatted("{} {}{}", program_of(metric), ending.describe(),
                                              could_not_start ? ": " + lines.back() : ""));
    }
    return finished.output;
}

/// A driver that is upgraded during the run must not get its trials into the old one's column.
void require_same_driver(const Configuration& configuration, Result& result) {
    const DriverInfo& driver = configuration.driver;
    if (result.outcome == Exit::done &&
        (result.driver.build_id != driver.build_id || result.driver.name != driver.name ||
         result.device.name != configuration.match.device.name)) {
        result.fail({Exit::failed, formatted("the driver or the device changed during the run, to {} on {}",
                                             result.driver.name, result.device.name)});
    }
}

/// Whether the cause may lie with the round's other processes: they hold memory, and some cards serve only
/// one.
bool may_have_been_crowded_out(const Result& result) {
    const auto is_cause = [&](const char* words) { return result.cause.contains(words); };
    return result.outcome != Exit::wrong &&
           std::ranges::any_of(std::array{"clCreateContext", "CL_OUT_OF_HOST_MEMORY",
                                          "CL_MEM_OBJECT_ALLOCATION_FAILURE", "may use"},
                               is_cause);
}

}  // namespace

Binaries::Binaries(double timeout_seconds, bool smoke, WhileWaiting while_waiting)
    : folder_(std::filesystem::read_symlink("/proc/self/exe").parent_path()),
      timeout_seconds_(timeout_seconds),
      smoke_(smoke),
      while_waiting_(std::move(while_waiting)) {}

std::vector<DriverInfo> Binaries::discover(const std::string& driver, const Settings& settings) const {
    for (const Metric& metric : metrics()) {
        if (std::filesystem::exists(path_of(metric))) {
            std::vector<std::string> arguments{"--devices", "--json"};
            if (!driver.empty()) {
                arguments.push_back("--driver=" + driver);
            }
            const Finished output = run({invocation_of(metric, arguments, settings)}).front();
            if (output.ending.exit_code != 0) {
                const Result refusal = parse_result(json_of(output, metric));
                throw Failure(refusal.outcome, refusal.cause);
            }
            return parse_drivers(json_of(output, metric));
        }
    }
    throw Failure(Exit::failed,
                  formatted("there is no metric binary, such as odc-fp32, in {}", folder_.string()));
}

std::vector<Report> Binaries::measure(const Metric& metric, const std::vector<Configuration>& configurations,
                                      const std::vector<std::string>& options) const {
    std::size_t most = smoke_ ? 1 : configurations.size();
    for (const Configuration& configuration : configurations) {
        most = std::min(most, trials_that_fit(configuration.match.device, available_memory()));
    }
    std::vector<Report> reports;
    for (std::span rest(configurations); !rest.empty();
         rest = rest.last(configurations.size() - reports.size())) {
        const std::span group = rest.first(std::min(most, rest.size()));
        reports.append_range(group.size() > 1 ? lead_round(metric, group, options)
                                              : measure_together(metric, group, options));
    }
    return reports;
}

Report Binaries::measure(const Metric& metric, const Settings& settings) const {
    return report_of(metric, run({invocation_of(metric, {"--json"}, settings)}).front());
}

/// Does for all together what a binary that runs alone does for itself.
std::vector<Report> Binaries::lead_round(const Metric& metric, std::span<const Configuration> configurations,
                                         const std::vector<std::string>& options) const {
    std::vector<DeviceInfo> devices;
    for (const Configuration& configuration : configurations) {
        devices.push_back(configuration.match.device);
    }
    std::vector<Report> latest;
    std::vector<Report> reports;
    const auto attempt = [&] {
        const Load before{Sampler::host_clock(), cpu_seconds_of_others()};
        latest = measure_together(metric, configurations, options);
        const bool has_failure = std::ranges::any_of(
            latest, [](const Report& report) { return is_broken(outcome_of(report.result.outcome)); });
        // A failure stands: another attempt might not show it again.
        return has_failure || metric.unit.quantity == Quantity::error
                   ? Load()
                   : Load{Sampler::host_clock() - before.seconds,
                          cpu_seconds_of_others() - before.cpu_seconds_of_others};
    };
    std::string notes;
    {
        const Turn turn(devices, Turn::Kind::exclusive, [this] { while_waiting_(true); });
        notes =
            until_undisturbed(devices.front().type == "cpu", attempt, [&] { reports = latest; }).value_or("");
        append_once(notes, turn.problem());
    }
    for (std::size_t index = 0; index < reports.size(); ++index) {
        std::string own = notes;
        if (const Result crowded = reports[index].result; may_have_been_crowded_out(crowded)) {
            reports[index] = measure_together(metric, configurations.subspan(index, 1), options).front();
            own = reports[index].result.outcome == Exit::done
                      ? "measured alone, since beside the other drivers it ended with " + crowded.cause
                      : "";
        }
        if (!own.empty()) {
            reports[index].result.notes.push_back(own);
        }
    }
    return reports;
}

std::vector<Report> Binaries::measure_together(const Metric& metric,
                                               std::span<const Configuration> configurations,
                                               const std::vector<std::string>& options) const {
    std::vector<Invocation> invocations;
    for (const Configuration& configuration : configurations) {
        std::vector<std::string> own = options;
        own.insert(own.end(), {"--json", "--driver=" + configuration.driver.library,
                               formatted("--device={}", configuration.match.device.index)});
        invocations.push_back(invocation_of(metric, own, configuration.settings));
    }
    std::vector<Report> reports;
    for (const Finished& finished : run(invocations)) {
        reports.push_back(report_of(metric, finished));
        require_same_driver(configurations[reports.size() - 1], reports.back().result);
    }
    return reports;
}

Report Binaries::report_of(const Metric& metric, const Finished& output) const {
    Report report{.messages = output.errors};
    Result& result = report.result;
    try {
        result = parse_result(json_of(output, metric));
        if (result.metric != metric.id || result.smoke != smoke_) {
            throw Failure(Exit::failed,
                          formatted("odc-{} measured something else than it was asked to", metric.id));
        }
        const double value = result.measurement.value;
        if (result.outcome == Exit::done && result.curves.empty() && !(as_stored(value).value > 0)) {
            throw Failure(Exit::failed, formatted("odc-{} gave the impossible value {}", metric.id, value));
        }
    } catch (const Failure& failure) {
        result.fail(failure);
    }
    // A failed build's cause quotes the compiler already.
    if (result.outcome == Exit::failed && result.log.empty()) {
        append_once(result.cause, drivers_complaint(metric, output.errors), ". The driver said: ");
    }
    return report;
}

std::filesystem::path Binaries::path_of(const Metric& metric) const {
    return folder_ / program_of(metric);
}

Invocation Binaries::invocation_of(const Metric& metric, std::vector<std::string> options,
                                   const Settings& settings) const {
    options.insert(options.begin(), {path_of(metric).string(), formatted("--timeout={}", timeout_seconds_)});
    if (!metric.path.empty()) {
        options.insert(options.end(), {std::string(metric.path), formatted("--hash={}", metric.version)});
    }
    if (smoke_) {
        options.emplace_back("--smoke");
    }
    return {options, settings};
}

std::vector<Finished> Binaries::run(const std::vector<Invocation>& invocations) const {
    // The binary enforces the timeout, and knows better why. This is for one that is itself stuck.
    constexpr double time_to_end = 6;
    const double silent_seconds =
        timeout_seconds_ + std::min(timeout_seconds_, seconds_to_list_devices) + time_to_end;
    return run_processes(invocations, silent_seconds, [&](std::string_view errors) {
        while_waiting_(errors.ends_with(formatted("waiting: {}\n", Turn::is_taken)));
    });
}

}  // namespace odc
