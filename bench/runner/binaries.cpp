#include "runner/binaries.hpp"

#include <algorithm>

#include "core/turn.hpp"
#include "results-parser/record/number.hpp"
#include "results-parser/record/text.hpp"
#include "runner/process.hpp"

namespace odc {
namespace {

/// What the driver, and not the binary, printed last that tells of an error.
std::string drivers_complaint(const Metric& metric, std::string_view messages) {
    constexpr std::size_t last_lines = 10;
    std::vector<std::string> lines = split(messages, "\n");
    std::erase_if(lines,
                  [&](const std::string& line) { return line.find(formatted("odc-{}: ", metric.id)) == 0; });
    lines.erase(lines.begin(), lines.end() - static_cast<std::ptrdiff_t>(std::min(lines.size(), last_lines)));
    return shortened(telling_line(joined(lines, "\n")), 200);
}

}  // namespace

struct Binaries::Output : Finished {
    /// Throws a Failure unless the binary ended by itself and printed its JSON, as it does for a failure too.
    const std::string& json(const Metric& metric) const {
        if (ending.timed_out || ending.signal != 0 || output.empty()) {
            const std::vector<std::string> lines = split(errors, "\n");
            const bool could_not_start = !ending.timed_out && ending.signal == 0 && !lines.empty();
            throw Failure(Exit::failed, formatted("odc-{} {}{}", metric.id, ending.describe(),
                                                  could_not_start ? ": " + lines.back() : ""));
        }
        return output;
    }
};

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
            const Output output = run(metric, arguments, settings);
            if (output.ending.exit_code != 0) {
                const Result refusal = parse_result(output.json(metric));
                throw Failure(refusal.outcome, refusal.cause);
            }
            return parse_drivers(output.json(metric));
        }
    }
    throw Failure(Exit::failed,
                  formatted("there is no metric binary, such as odc-fp32, in {}", folder_.string()));
}

Report Binaries::measure(const Metric& metric, const Configuration& configuration, const char* mode) const {
    const DriverInfo& driver = configuration.driver;
    Report report = measure(
        metric,
        {mode, "--driver=" + driver.library, formatted("--device={}", configuration.match.device.index)},
        configuration.settings);
    // A driver that is upgraded during the run must not get its trials into the old one's column.
    if (Result& result = report.result;
        result.outcome == Exit::done &&
        (result.driver.build_id != driver.build_id || result.driver.name != driver.name ||
         result.device.name != configuration.match.device.name)) {
        result.fail({Exit::failed, formatted("the driver or the device changed during the run, to {} on {}",
                                             result.driver.name, result.device.name)});
    }
    return report;
}

Report Binaries::measure(const Metric& metric, std::vector<std::string> arguments,
                         const Settings& settings) const {
    if (smoke_) {
        arguments.emplace_back("--smoke");
    }
    const Output output = run(metric, arguments, settings);
    Report report{.messages = output.errors};
    Result& result = report.result;
    try {
        result = parse_result(output.json(metric));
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
    return folder_ / formatted("odc-{}", metric.id);
}

Binaries::Output Binaries::run(const Metric& metric, std::vector<std::string> arguments,
                               const Settings& settings) const {
    arguments.insert(arguments.begin(),
                     {path_of(metric).string(), formatted("--timeout={}", timeout_seconds_)});
    // The binary enforces the timeout, and knows better why. This is for one that is itself stuck.
    constexpr double time_to_end = 6;
    Timeout silence(timeout_seconds_ + std::min(timeout_seconds_, seconds_to_list_devices) + time_to_end);
    return {run_process(arguments, settings, silence, [&](std::string_view errors) {
        while_waiting_(errors.ends_with(formatted("waiting: {}\n", Turn::is_taken)));
    })};
}

}  // namespace odc
