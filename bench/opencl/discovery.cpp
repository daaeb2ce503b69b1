#include "opencl/discovery.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "core/result.hpp"
#include "results-parser/record/text.hpp"

namespace odc {

DriverProcess::DriverProcess(std::string library, const Task& task)
    : library_(std::move(library)), child_([&](Channel& channel) {
          dup2(STDERR_FILENO, STDOUT_FILENO);  // stdout is for the result line alone
          const LoadedDriver driver = load_driver(library_);
          channel.send(to_json(std::vector{driver.info}));
          task(driver, channel);
      }) {}

DriverInfo DriverProcess::describe(Timeout& timeout) {
    if (const auto line =
            child_.channel().receive([&] { return timeout.has_expired() || child_.has_ended(); })) {
        return parse_drivers(*line).at(0);
    }
    return {.name = library_,
            .library = library_,
            .problem = child_.wait(timeout).describe() + " while listing its devices",
            .is_broken = true};
}

Discovery discover(const std::string& driver, double timeout_seconds, const DriverProcess::Task& task) {
    const std::optional<std::string> only = library_at(driver);
    std::vector<std::unique_ptr<DriverProcess>> started;
    for (const std::string& library : only ? std::vector{*only} : installed_libraries()) {
        started.push_back(std::make_unique<DriverProcess>(library, task));
    }

    Discovery found{.driver_name = only ? "" : one_line(driver)};
    Timeout timeout(std::min(seconds_to_list_devices, timeout_seconds));
    for (std::unique_ptr<DriverProcess>& process : started) {
        const DriverInfo described = process->describe(timeout);
        const auto is_same_file = [&](const DriverInfo& other) {
            std::error_code ignored;
            return std::filesystem::equivalent(other.library, described.library, ignored);
        };
        if (std::ranges::none_of(found.drivers, is_same_file)) {
            found.drivers.push_back(described);
            found.processes.push_back(std::move(process));
        }
    }
    return found;
}

}  // namespace odc
