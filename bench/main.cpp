// The main() of every odc-<metric>. This process never loads a driver: children do, and report to it.

#include <cstdio>
#include <cstring>

#include "core/failure.hpp"
#include "core/result.hpp"
#include "core/text.hpp"
#include "entry.hpp"
#include "opencl/discovery.hpp"
#include "options.hpp"
#include "workloads/measure.hpp"

namespace odc {
namespace {

void tell(std::string_view kind, const std::string& text) {
    std::fputs(formatted("odc-{}: {}: {}\n", entry.metric, kind, text).c_str(), stderr);
}

void print(const std::string& text) {
    if (std::puts(text.c_str()) < 0 || std::fflush(stdout) != 0) {
        throw Failure(Exit::failed, formatted("can't write to stdout: {}", std::strerror(errno)));
    }
}

void list_devices(const Discovery& discovery, const Options& options) {
    std::vector<DriverInfo> drivers = discovery.drivers();
    if (!discovery.driver_name().empty()) {
        drivers = {drivers[choose_driver(drivers, discovery.driver_name())]};
    }
    choose_device(drivers, "", "");  // for its advice when there is no device at all
    print(options.json ? to_json(drivers) : describe(drivers));
}

Result measure_in_child(Discovery& discovery, const Options& options) {
    const Choice choice = choose_device(discovery.drivers(), discovery.driver_name(), options.device);
    const DriverInfo& driver = discovery.drivers()[choice.driver];
    tell("device", formatted("{}, driver {}", driver.devices[choice.device].name, driver.name));

    Result result = parse_result(discovery.run_task(choice, options.timeout));
    result.driver = driver;
    result.device = driver.devices[choice.device];
    if (options.driver.empty()) {
        // The driver that the user had in mind may be the one that broke.
        result.notes.insert(result.notes.end(), discovery.casualties().begin(), discovery.casualties().end());
    }
    return result;
}

void run(int argc, const char* const* argv) {
    const Metric& metric = *find_metric(entry.metric);
    const Options options = parse_options(metric, argc, argv);
    if (options.answer) {
        print(*options.answer);
        return;
    }

    Discovery discovery(options.driver, options.timeout, [&](Device& device, const BuildGuard& guard) {
        const Sampler::Log log = [](const std::string& line) { tell("run", line); };
        Sampler sampler(Sampler::host_clock, options.verbose ? log : nullptr, guard);
        return to_json(measure(metric, entry.workload, device, sampler, options.request));
    });
    if (options.list_devices) {
        list_devices(discovery, options);
        return;
    }

    const Result result = measure_in_child(discovery, options);
    for (const std::string& note : result.notes) {
        tell("note", note);
    }
    print(options.json || options.request.sweep ? to_json(result)
                                                : result_line(metric, decimal(result.measurement.value)));
}

}  // namespace
}  // namespace odc

int main(int argc, char** argv) {
    try {
        odc::run(argc, argv);
        return 0;
    } catch (const odc::Failure& failure) {
        odc::tell(label(failure.code()), failure.what());
        return static_cast<int>(failure.code());
    } catch (const std::exception& error) {
        odc::tell(label(odc::Exit::failed), error.what());
        return static_cast<int>(odc::Exit::failed);
    }
}
