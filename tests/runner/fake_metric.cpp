// Stands in for every odc-<metric>, with two drivers, alpha and beta. The file `plan` in the working
// directory, or in $FAKE_PLAN_FOLDER, has lines "METRIC DRIVER STEP...": a step for each trial, the last one
// for all further trials. A step is a value, "env" for the value in $FAKE_VALUE, or a way to go wrong. Each
// trial adds "METRIC DRIVER" to the file `calls`. $FAKE_BUILD and $FAKE_FOLDER change the drivers' build and
// place, and $FAKE_BROKEN adds a driver that does not load.

#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include "core/device_choice.hpp"
#include "core/result.hpp"
#include "core/system_files.hpp"
#include "results-parser/record/failure.hpp"
#include "results-parser/record/number.hpp"
#include "results-parser/record/text.hpp"

namespace odc {
namespace {

std::vector<std::string> lines_starting(const char* path, const std::string& start) {
    std::vector<std::string> lines;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with(start)) {
            lines.push_back(line.substr(start.size()));
        }
    }
    return lines;
}

std::string next_step(const std::string& call) {
    std::ofstream("calls", std::ios::app) << call << '\n';
    const std::vector<std::string> plan = lines_starting("plan", call + ' ');
    std::istringstream steps(plan.empty() ? "" : plan.front());
    std::string step = "100";
    for (std::size_t trials = lines_starting("calls", call).size(); trials > 0 && steps >> step;) {
        --trials;
    }
    return step;
}

void play(const std::string& step, Result& result) {
    const std::map<std::string, Exit> exits{
        {"fail", Exit::failed}, {"wrong", Exit::wrong}, {"unsupported", Exit::unsupported}};
    if (exits.contains(step)) {
        result.measurement.shapes = {{"narrow", 7}, {"wide", std::nullopt, exits.at(step), "as planned"}};
        throw Failure(exits.at(step), "as planned");
    }
    if (step == "hung") {
        result.has_hung = true;
        throw Failure(Exit::failed, "the driver hung");
    }
    if (step == "complain") {
        std::fputs("\nerror: cannot write /home/alice/.cache/k.so: No space left\n", stderr);
        throw Failure(Exit::failed, "the driver exited with status 1");
    }
    if (step == "crash") {
        std::raise(SIGKILL);
    } else if (step == "hang") {
        std::ofstream("hanging") << getpid() << '\n';
        pause();
    } else if (step == "babble") {
        std::puts("not JSON");
    } else if (step == "upgrade") {
        result.driver.name += ".1";
    }
    const double value =
        parse_number(step == "env" ? environment("FAKE_VALUE") : step).value_or(Number{100}).value;
    result.measurement = {
        value, {5, value * 0.99, value, value / 200}, "wide", {{"narrow", value / 2}, {"wide", value}}};
}

std::vector<DriverInfo> installed_drivers() {
    std::vector<DriverInfo> drivers{
        {.name = "alpha", .library = "/a.so", .devices = {{0, "Chip", "cpu"}}},
        {.name = "beta", .library = "/b.so", .devices = {{0, "The chip", "cpu"}}}};
    for (DriverInfo& driver : drivers) {
        driver.build_id = driver.name + environment("FAKE_BUILD", "1");
        driver.library = environment("FAKE_FOLDER") + driver.library;
    }
    if (!environment("FAKE_BROKEN").empty()) {
        drivers.push_back({.name = "/home/alice/libgamma.so",
                           .library = "/home/alice/libgamma.so",
                           .problem = "does not load",
                           .is_broken = true});
    }
    return drivers;
}

/// Returns the JSON to print.
std::string run(std::map<std::string, std::string> options, Result& result) {
    std::vector<DriverInfo> drivers = installed_drivers();
    if (const std::string wanted =
            options.contains("--driver") ? options["--driver"] : environment("ODC_DRIVER");
        !wanted.empty()) {
        drivers = {drivers[choose_driver(drivers, wanted)]};
    }
    if (options.contains("--devices")) {
        return to_json(drivers);
    }
    result.driver = drivers[0];
    result.device = drivers[0].devices[0];
    const std::string step = next_step(formatted("{} {}", result.metric, drivers[0].name));
    std::fputs("Result fp16: 999.0 GFLOPS\na driver's chatter, without a newline", stderr);
    play(step, result);
    std::erase_if(result.measurement.shapes,
                  [&](const ShapeOutcome& shape) { return shape.name == options["--skip-shape"]; });
    if (result.metric == "fp32") {
        result.notes = {"a note"};
        result.limit = {200, "2 units x 100"};
    }
    if (options.contains("--sweep")) {
        result.curves = {
            {"Global size", "work-items", "Gsin/s", 1, "evaluations", {{1, 1, 1e-6}, {100, 5, 19e-6}}}};
    }
    return to_json(result);
}

}  // namespace
}  // namespace odc

int main(int argc, char** argv) {
    std::filesystem::current_path(odc::environment("FAKE_PLAN_FOLDER", "."));
    const std::string name = std::filesystem::path(argv[0]).filename();
    std::map<std::string, std::string> options;
    for (const std::string& word : std::vector<std::string>(argv + 1, argv + argc)) {
        options[word.substr(0, word.find('='))] = word.substr(word.find('=') + 1);
    }
    odc::Result result{name.substr(name.find('-') + 1), options.contains("--smoke")};
    try {
        std::puts(odc::run(options, result).c_str());
    } catch (const odc::Failure& failure) {
        result.fail(failure);
        std::puts(to_json(result).c_str());
    }
    return static_cast<int>(result.outcome);
}
