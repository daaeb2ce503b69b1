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

constexpr double seconds_to_build_a_shape = 20;

/// Starts a line that names the shape whose build is guarded from now on, or none.
constexpr char guarding = '?';

}  // namespace

std::unique_ptr<Child> Discovery::start(const std::string& library) const {
    return std::make_unique<Child>([&](Channel& channel) { serve(channel, library); });
}

/// Sends the driver's description, gets a device's index, and in the end sends an exit code and some text.
void Discovery::serve(Channel& channel, const std::string& library) const {
    dup2(STDERR_FILENO, STDOUT_FILENO);  // stdout is for the result line alone
    const LoadedDriver driver = load_driver(library);
    channel.send(to_json(std::vector{driver.info}));
    const std::optional<std::string> chosen = channel.receive();
    if (!chosen) {
        return;
    }

    const BuildGuard guard = [&](const std::string& shape, const std::function<void()>& build) {
        if (const auto banned = banned_shapes_.find(shape); banned != banned_shapes_.end()) {
            throw Failure(Exit::failed, banned->second);
        }
        channel.send(guarding + shape);
        const std::shared_ptr<void> at_end(nullptr, [&](void*) { channel.send({&guarding, 1}); });
        build();
    };
    const auto reply = [&](Exit code, const std::string& text) {
        std::fflush(nullptr);
        channel.send(formatted("{} {}", static_cast<int>(code), text));
    };
    try {
        translating_errors([&] {
            const std::size_t index = std::stoul(*chosen);
            Device device(driver.devices.at(index), driver.info.devices.at(index));
            reply(Exit::done, task_(device, guard));
        });
    } catch (const Failure& failure) {
        reply(failure.code(), one_line(failure.what()));
    } catch (const std::exception& error) {
        reply(Exit::failed, one_line(error.what()));
    }
}

Discovery::Discovery(const std::string& driver, double timeout_seconds, Task task) : task_(std::move(task)) {
    const std::optional<std::string> only = library_at(driver);
    driver_name_ = only ? "" : one_line(driver);
    const std::vector<std::string> libraries = only ? std::vector{*only} : installed_libraries();

    std::vector<std::unique_ptr<Child>> started;
    started.reserve(libraries.size());
    for (const std::string& library : libraries) {
        started.push_back(start(library));
    }

    const Deadline deadline = in_seconds(std::min(seconds_to_list_devices, timeout_seconds));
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
    std::unique_ptr<Child> child = std::move(children_[choice.driver]);
    children_.clear();

    const Deadline deadline = in_seconds(timeout_seconds);
    const double build_seconds = std::min(seconds_to_build_a_shape, timeout_seconds / 3);
    while (true) {
        child->channel().send(std::to_string(choice.device));
        std::string guarded_shape;
        Deadline patience = deadline;
        while (const std::optional<std::string> line = child->channel().receive(patience)) {
            if (!line->starts_with(guarding)) {
                const auto code = static_cast<Exit>(std::stoi(*line));
                std::string text = line->substr(line->find(' ') + 1);
                return code == Exit::done ? text : throw Failure(code, text);
            }
            guarded_shape = line->substr(1);
            patience = guarded_shape.empty() ? deadline : std::min(deadline, in_seconds(build_seconds));
        }

        const Ending ending = child->wait(patience);
        if (ending.timed_out && patience == deadline) {
            throw Failure(Exit::failed, formatted("the driver hung: no result in {} s", timeout_seconds));
        }
        if (guarded_shape.empty()) {
            throw Failure(Exit::failed, "the driver " + ending.describe());
        }
        banned_shapes_[guarded_shape] = ending.timed_out
                                            ? formatted("not built after {:.3g} s", build_seconds)
                                            : formatted("the driver {} on it", ending.describe());
        child = start(drivers_[choice.driver].library);
        child->channel().receive(deadline);  // its description again
    }
}

}  // namespace odc
