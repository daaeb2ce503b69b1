// The main() of every odc-<metric>. This process never loads a driver: children do, and report to it.

#include <cstdio>
#include <cstring>
#include <utility>

#include "core/device_choice.hpp"
#include "core/hardware.hpp"
#include "core/host.hpp"
#include "core/result.hpp"
#include "core/turn.hpp"
#include "opencl/discovery.hpp"
#include "opencl/scratch_cache.hpp"
#include "options.hpp"
#include "program.hpp"
#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"
#include "supervisor.hpp"
#include "workloads/measure.hpp"
#include "workloads/runtime/fresh_process.hpp"
#include "workloads/workload.hpp"

namespace odc {
namespace {

void tell(std::string_view kind, const std::string& text) {
    std::fputs(formatted("odc-{}: {}: {}\n", program.metric, kind, text).c_str(), stderr);
}

void print(const std::string& text) {
    if (std::puts(text.c_str()) < 0 || std::fflush(stdout) != 0) {
        throw Failure(Exit::failed, formatted("can't write to stdout: {}", std::strerror(errno)));
    }
}

/// Says `text` after `first_seconds` and then at intervals, so that no caller takes a long wait for a hang.
std::function<void()> reminder(const char* kind, const std::string& text, double first_seconds,
                               double interval) {
    return [=, timeout = Timeout(first_seconds)]() mutable {
        if (timeout.has_expired()) {
            tell(kind, text);
            timeout = Timeout(interval);
        }
    };
}

void list_devices(const Discovery& discovery, const Options& options) {
    std::vector<DriverInfo> drivers = discovery.drivers;
    if (!discovery.driver_name.empty()) {
        drivers = {drivers[choose_driver(drivers, discovery.driver_name)]};
    }
    choose_device(drivers, "", "");  // for its advice when there is no device at all
    print(options.json ? to_json(drivers) : describe(drivers));
}

/// The outcome on the device that the options choose, a failure included.
Result measure_in_child(Discovery& discovery, Supervisor& supervisor, const Options& options) {
    const Choice choice = choose_device(discovery.drivers, discovery.driver_name, options.device);
    const DriverInfo& driver = discovery.drivers[choice.driver];
    const DeviceInfo& device = driver.devices[choice.device];
    std::unique_ptr<DriverProcess> process = std::move(discovery.processes[choice.driver]);
    discovery.processes.clear();

    const double interval = options.timeout + 1;
    // The leader of a round in lockstep has taken the turn for all its processes.
    const Turn turn(Lockstep::from_environment() ? std::vector<DeviceInfo>() : std::vector{device},
                    options.request.smoke ? Turn::Kind::shared : Turn::Kind::exclusive,
                    reminder("waiting", Turn::is_taken, 0, interval));
    tell("device", formatted("{}, driver {}", full_name(device), driver.name));

    Result result;
    try {
        result =
            supervisor.run(std::move(process), driver, choice.device,
                           reminder("working", "the driver is slow, but makes progress", interval, interval));
    } catch (const Failure& failure) {
        result.fail(failure);
        result.has_hung = supervisor.has_seen_hang();
    }
    result.driver = driver;
    result.device = device;
    if (!turn.problem().empty()) {
        result.notes.push_back(turn.problem());
    }
    if (options.driver.empty()) {
        // The driver that the user had in mind may be the one that broke.
        const std::vector<std::string> broken = breakages(discovery.drivers);
        result.notes.insert(result.notes.begin(), broken.begin(), broken.end());
    }
    return result;
}

/// Nothing after a list of devices.
std::optional<Result> outcome_of(const Subject& subject, const Options& options) {
    const Metric& metric = subject.metric;
    const std::optional<ScratchCache> cache =
        (metric.commands & builds) != 0 ? std::make_optional<ScratchCache>() : std::nullopt;
    std::optional<Lockstep> lockstep = Lockstep::from_environment();
    const auto measure_device = [&](Device& device, const Supervisor& supervisor) {
        Sampler::Hooks hooks{
            .guard = [&](const Shape& shape, const auto& step) { supervisor.guard(shape, step); }};
        // In lockstep the leader watches the load, since only it can tell the round's processes from others.
        if (lockstep) {
            hooks.ask = [&](Want want) { return supervisor.excused([&] { return lockstep->ask(want); }); };
        } else {
            hooks.cpu_seconds_of_others = cpu_seconds_of_others;
        }
        if (options.verbose) {
            hooks.log = [](const std::string& line) { tell("run", line); };
        }
        Sampler sampler(hooks);
        return measure(metric, subject.workload, device, sampler, options.request);
    };
    Supervisor supervisor(measure_device, options.timeout);
    try {
        Discovery discovery = discover(options.driver, options.timeout, supervisor.task());
        if (options.list_devices) {
            list_devices(discovery, options);
            return std::nullopt;
        }
        return measure_in_child(discovery, supervisor, options);
    } catch (const Failure& failure) {
        Result refusal;
        refusal.fail(failure);
        return refusal;
    }
}

void report(const Metric& metric, const Options& options, Result result) {
    result.metric = metric.id;
    result.smoke = options.request.smoke;
    result.usable_cores = usable_cores();
    std::fputs(result.log.empty() ? "" : (result.log + '\n').c_str(), stderr);
    for (const std::string& note : result.notes) {
        tell("note", note);
    }
    if (options.json || options.request.sweep) {
        print(to_json(result));
    } else if (result.outcome == Exit::done) {
        print(result_line(metric, decimal(result.measurement.value)));
    }
    if (result.outcome != Exit::done) {
        throw Failure(result.outcome, result.cause);
    }
}

void run(int argc, const char* const* argv) {
    const Metric& metric = program.subject != nullptr ? replay_metric() : *find_metric(program.metric);
    const Options options = parse_options(metric, argc, argv);
    if (options.answer) {
        print(*options.answer);
        return;
    }
    const Subject subject =
        program.subject != nullptr ? program.subject(options) : Subject{metric, program.workload};
    if (const std::optional<Result> result = outcome_of(subject, options)) {
        report(subject.metric, options, *result);
    }
}

}  // namespace
}  // namespace odc

int main(int argc, char** argv) {
    try {
        if (argc > 1 && argv[1] == odc::fresh_process_option) {
            odc::serve_as_fresh_process({argv + 2, argv + argc});
        }
        odc::run(argc, argv);
        return 0;
    } catch (const odc::Failure& failure) {
        odc::tell(label(failure.code()), failure.what());
        return std::to_underlying(failure.code());
    } catch (const std::exception& error) {
        odc::tell(label(odc::Exit::failed), error.what());
        return std::to_underlying(odc::Exit::failed);
    }
}
