// Stands in for every odc-<metric>, with two drivers, alpha and beta. The file `plan` in the working
// directory has lines "METRIC DRIVER STEP...": a step for each trial, the last one for all further trials. A
// step is a value or a way to go wrong. Each trial adds "METRIC DRIVER" to the file `calls`.

#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include "core/failure.hpp"
#include "core/result.hpp"
#include "core/text.hpp"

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

void go_wrong(const std::string& step, Result& result) {
    const std::map<std::string, Exit> exits{
        {"fail", Exit::failed}, {"wrong", Exit::wrong}, {"unsupported", Exit::unsupported}};
    if (exits.contains(step)) {
        throw Failure(exits.at(step), "as planned");
    }
    if (step == "crash") {
        std::raise(SIGKILL);
    } else if (step == "hang") {
        std::ofstream("hanging") << getpid() << std::endl;
        pause();
    } else if (step == "babble") {
        std::puts("not JSON");
    } else if (step == "upgrade") {
        result.driver.name += ".1";
    }
}

void run(const std::string& metric, std::map<std::string, std::string> options) {
    std::vector<DriverInfo> drivers{
        {.name = "alpha", .library = "/a.so", .devices = {{0, "Chip", "cpu"}}},
        {.name = "beta", .library = "/b.so", .devices = {{0, "The chip", "cpu"}}}};
    if (options.contains("--driver")) {
        drivers = {drivers[choose_driver(drivers, options["--driver"])]};
    }
    if (options.contains("--devices")) {
        std::puts(to_json(drivers).c_str());
        return;
    }
    Result result{metric, options.contains("--smoke"), drivers[0], drivers[0].devices[0]};
    const std::string step = next_step(formatted("{} {}", metric, drivers[0].name));
    std::fputs("a driver's chatter, without a newline", stderr);
    go_wrong(step, result);
    std::istringstream(step) >> result.measurement.value;
    if (metric == "fp32") {
        result.notes = {"a note"};
        result.limit = {200, "2 units x 100"};
    }
    if (options.contains("--sweep")) {
        if (metric != "sin") {
            throw Failure(Exit::usage, "there is no sweep");
        }
        result.curves = {
            {"Global size", "work-items", "Gsin/s", 1, "evaluations", {{1, 1, 1e-6}, {100, 5, 19e-6}}}};
    }
    std::puts(to_json(result).c_str());
}

}  // namespace
}  // namespace odc

int main(int argc, char** argv) {
    const std::string name = std::filesystem::path(argv[0]).filename();
    std::map<std::string, std::string> options;
    for (const std::string& word : std::vector<std::string>(argv + 1, argv + argc)) {
        options[word.substr(0, word.find('='))] = word.substr(word.find('=') + 1);
    }
    try {
        odc::run(name.substr(name.find('-') + 1), options);
        return 0;
    } catch (const odc::Failure& failure) {
        std::fputs(odc::formatted("{}: {}: {}\n", name, label(failure.code()), failure.what()).c_str(),
                   stderr);
        return static_cast<int>(failure.code());
    }
}
