#include "runner/binaries.hpp"

#include <algorithm>

#include "core/turn.hpp"
#include "results-parser/parts.hpp"
#include "results-parser/result_file.hpp"
#include "results-parser/sample.hpp"
#include "runner/process.hpp"

namespace odc {
namespace {

/// The binary's own last word, "odc-fp16: unsupported: REASON", or else what became of it.
Failure failure_of(const Metric& metric, const Finished& finished) {
    const Ending& ending = finished.ending;
    for (const Exit code : {Exit::failed, Exit::usage, Exit::wrong, Exit::unsupported}) {
        const std::string start = formatted("odc-{}: {}: ", metric.id, label(code));
        const std::size_t found = finished.errors.rfind(start);
        if (ending.exit_code == static_cast<int>(code) && found != std::string::npos) {
            const std::string reason = finished.errors.substr(found + start.size());
            return {code, reason.substr(0, reason.find_last_not_of('\n') + 1)};
        }
    }
    const std::vector<std::string> lines = split(finished.errors, "\n");
    const bool has_last_words = !lines.empty() && !lines.back().starts_with(formatted("odc-{}: ", metric.id));
    return {Exit::failed, formatted("odc-{} {}{}", metric.id, ending.describe(),
                                    has_last_words ? ": " + lines.back() : "")};
}

}  // namespace

Binaries::Binaries(double timeout_seconds, bool smoke, WhileWaiting while_waiting)
    : folder_(std::filesystem::read_symlink("/proc/self/exe").parent_path()),
      timeout_seconds_(timeout_seconds),
      smoke_(smoke),
      while_waiting_(std::move(while_waiting)) {}

std::vector<DriverInfo> Binaries::discover(const std::string& driver) const {
    for (const Metric& metric : metrics()) {
        if (std::filesystem::exists(path_of(metric))) {
            std::vector<std::string> arguments{"--devices", "--json"};
            if (!driver.empty()) {
                arguments.push_back("--driver=" + driver);
            }
            return parse_drivers(run(metric, arguments));
        }
    }
    throw Failure(Exit::failed,
                  formatted("there is no metric binary, such as odc-fp32, in {}", folder_.string()));
}

Result Binaries::measure(const Metric& metric, const Contender& contender) const {
    Result result = result_of(metric, contender, "--json");
    if (const double value = result.measurement.value;
        result.outcome == Exit::done && (!(value > 0) || !parse_number(formatted("{}", value)))) {
        throw Failure(Exit::failed, formatted("odc-{} gave the impossible value {}", metric.id, value));
    }
    return result;
}

Result Binaries::sweep(const Metric& metric, const Contender& contender) const {
    Result result = result_of(metric, contender, "--sweep");
    return result.outcome == Exit::done ? result : throw Failure(result.outcome, result.cause);
}

std::filesystem::path Binaries::path_of(const Metric& metric) const {
    return folder_ / formatted("odc-{}", metric.id);
}

Result Binaries::result_of(const Metric& metric, const Contender& contender, const char* mode) const {
    std::vector<std::string> arguments{mode, "--driver=" + contender.driver.library,
                                       formatted("--device={}", contender.device.index)};
    if (smoke_) {
        arguments.emplace_back("--smoke");
    }
    Result result = parse_result(run(metric, arguments));
    if (result.metric != metric.id || result.smoke != smoke_) {
        throw Failure(Exit::failed,
                      formatted("odc-{} measured something else than it was asked to", metric.id));
    }
    // A driver that is upgraded during the run must not get its trials into the old one's column.
    if (result.driver.library != contender.driver.library || result.driver.name != contender.driver.name ||
        result.device.name != contender.device.name) {
        throw Failure(Exit::failed, formatted("the driver or the device changed during the run, to {} on {}",
                                              result.driver.name, result.device.name));
    }
    return result;
}

std::string Binaries::run(const Metric& metric, std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(),
                     {path_of(metric).string(), formatted("--timeout={}", timeout_seconds_)});
    // The binary enforces the timeout, and knows better why. This is for one that is itself stuck.
    constexpr double time_to_end = 6;
    Timeout silence(timeout_seconds_ + std::min(timeout_seconds_, seconds_to_list_devices) + time_to_end);
    const Finished finished = run_process(arguments, silence, [&](std::string_view errors) {
        while_waiting_(errors.ends_with(formatted("waiting: {}\n", Turn::is_taken)));
    });
    // A failure on the device comes as JSON too. Any other leaves only a message.
    const Ending& ending = finished.ending;
    if (ending.timed_out || ending.signal != 0 || (ending.exit_code != 0 && finished.output.empty())) {
        throw failure_of(metric, finished);
    }
    return finished.output;
}

}  // namespace odc
