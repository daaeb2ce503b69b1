#include "opencl/discovery.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>

#include "core/result.hpp"
#include "core/text.hpp"
#include "opencl/device.hpp"
#include "opencl/driver.hpp"
#include "opencl/errors.hpp"

namespace odc {
namespace {

/// Enough for a GPU driver to wake several sleeping devices.
constexpr double seconds_to_answer = 15;

/// Sends the driver's description, gets a device's index, then sends an exit code and one line.
void serve(Channel& channel, const std::string& library, const Discovery::Task& task) {
    dup2(STDERR_FILENO, STDOUT_FILENO);  // stdout is for the result line alone
    const LoadedDriver driver = load_driver(library);
    channel.send(to_json(std::vector{driver.info}));
    const std::optional<std::string> chosen = channel.receive();
    if (!chosen) {
        return;
    }

    const auto reply = [&](Exit code, const std::string& line) {
        std::fflush(nullptr);
        channel.send(formatted("{}\n{}", static_cast<int>(code), line));
    };
    try {
        translating_errors([&] {
            const std::size_t index = std::stoul(*chosen);
            Device device(driver.devices[index], driver.info.devices[index]);
            reply(Exit::done, task(device));
        });
    } catch (const Failure& failure) {
        reply(failure.code(), one_line(failure.what()));
    } catch (const std::exception& error) {
        reply(Exit::failed, one_line(error.what()));
    }
}

}  // namespace

Discovery::Discovery(const std::string& driver, double timeout_seconds, const Task& task) {
    const std::optional<std::string> only = library_at(driver);
    driver_name_ = only ? "" : one_line(driver);
    const std::vector<std::string> libraries = only ? std::vector{*only} : installed_libraries();

    std::vector<std::unique_ptr<Child>> started;
    started.reserve(libraries.size());
    for (const std::string& library : libraries) {
        started.push_back(std::make_unique<Child>([&](Channel& channel) { serve(channel, library, task); }));
    }

    const Deadline deadline = in_seconds(std::min(seconds_to_answer, timeout_seconds));
    for (std::size_t index = 0; index < libraries.size(); ++index) {
        DriverInfo found{.name = libraries[index], .library = libraries[index]};
        if (const std::optional<std::string> line = started[index]->channel().receive(deadline)) {
            found = parse_drivers(*line).at(0);
        } else {
            found.problem = started[index]->wait(deadline).describe() + " while listing its devices";
            casualties_.push_back(formatted("the driver {} {}", one_line(found.name), found.problem));
        }
        const auto is_same_file = [&](const DriverInfo& other) {
            std::error_code ignored;
            return std::filesystem::equivalent(other.library, found.library, ignored);
        };
        if (std::none_of(drivers_.begin(), drivers_.end(), is_same_file)) {
            drivers_.push_back(found);
            children_.push_back(std::move(started[index]));
        }
    }
}

std::string Discovery::run_task(Choice choice, double timeout_seconds) {
    const std::unique_ptr<Child> child = std::move(children_[choice.driver]);
    children_.clear();

    const Deadline deadline = in_seconds(timeout_seconds);
    child->channel().send(std::to_string(choice.device));
    const std::optional<std::string> code = child->channel().receive(deadline);
    const std::optional<std::string> line = child->channel().receive(deadline);
    if (!code || !line) {
        const Ending ending = child->wait(deadline);
        throw Failure(Exit::failed, ending.timed_out
                                        ? formatted("the driver hung: no result in {} s", timeout_seconds)
                                        : "the driver " + ending.describe());
    }
    if (const auto exit = static_cast<Exit>(std::stoi(*code)); exit != Exit::done) {
        throw Failure(exit, *line);
    }
    return *line;
}

}  // namespace odc
