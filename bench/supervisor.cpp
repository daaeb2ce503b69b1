#include "supervisor.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <utility>

#include "core/host.hpp"
#include "core/shared.hpp"
#include "opencl/device.hpp"
#include "opencl/errors.hpp"
#include "opencl/host_memory.hpp"
#include "results-parser/record/text.hpp"

namespace odc {
namespace {

using Text = std::array<char, 512>;

Text text_of(std::string_view words) {
    Text text{};
    words.copy(text.data(), text.size() - 1);
    return text;
}

}  // namespace

/// Where the driver's process is. Shared memory and not messages, which would wake us during timed runs.
struct Supervisor::Position {
    struct Step {
        Text shape{};  // empty between shapes
        bool is_speculative = false;
    };

    std::atomic<unsigned> steps = 0;
    std::atomic<bool> is_excused = false;
    Step current;
    Text cause_of_exit{};  // if the process ended itself
};

Supervisor::Supervisor(Measure measure, double timeout_seconds)
    : measure_(std::move(measure)),
      timeout_seconds_(timeout_seconds),
      position_(shared_with_children<Position>()) {
    is_memory_scarce();  // settled now, before any driver has used some
}

DriverProcess::Task Supervisor::task() const {
    return [this](const LoadedDriver& driver, Channel& channel) { serve(driver, channel); };
}

/// Gets a device's index, and sends the result.
void Supervisor::serve(const LoadedDriver& driver, Channel& channel) const {
    const std::optional<std::string> chosen = channel.receive();
    if (!chosen) {
        return;
    }
    const auto reply = [&](const Result& result) {
        std::fflush(nullptr);
        channel.send(to_json(result));
    };
    Result failed;
    try {
        translating_errors([&] {
            const std::size_t index = std::stoul(*chosen);
            Device device(driver.devices.at(index), driver.info.devices.at(index));
            reply(measure_(device, *this));
        });
        return;
    } catch (const Failure& failure) {
        failed.fail(failure);
    } catch (const std::exception& error) {
        failed.fail({Exit::failed, error.what()});
    }
    reply(failed);
}

void Supervisor::guard(const Shape& shape, const std::function<void()>& step) const {
    if (const auto lost = lost_shapes_.find(shape.name); lost != lost_shapes_.end()) {
        throw Failure(lost->second);
    }
    // A shape's build may race shapes of its own.
    const Position::Step outer =
        std::exchange(position_->current, {text_of(shape.name), shape.is_speculative});
    ++position_->steps;
    const auto leave = [&] {
        position_->current = outer;
        ++position_->steps;
    };
    try {
        step();
    } catch (const Failure& failure) {
        if (shape.is_speculative && failure.code() == Exit::failed) {
            // A failed launch can spoil the context, and the other shapes must not be blamed for that.
            position_->cause_of_exit = text_of(failure.what());
            _exit(1);
        }
        leave();
        throw;
    }
    leave();
}

bool Supervisor::excused(const std::function<bool()>& wait) const {
    position_->is_excused = true;
    const bool answer = wait();
    position_->is_excused = false;
    return answer;
}

Result Supervisor::run(std::unique_ptr<DriverProcess> process, const DriverInfo& driver, std::size_t device,
                       const std::function<void()>& while_waiting) {
    while (true) {
        const double kills_before = out_of_memory_kills();
        Child& child = process->child();
        child.channel().send(std::to_string(device));
        Timeout timeout(timeout_seconds_);
        const auto gives_up = [&, seen = position_->steps.load()]() mutable {
            while_waiting();
            if (const unsigned steps = position_->steps;
                std::exchange(seen, steps) != steps || position_->is_excused) {
                timeout.restart();
            }
            return timeout.has_expired() || child.has_ended();
        };
        if (const std::optional<std::string> line = child.channel().receive(gives_up)) {
            return parse_result(*line);
        }

        const Ending ending = child.wait(timeout);
        has_seen_hang_ = ending.timed_out;
        const Failure failure =
            failure_of_shape(ending, ending.signal == SIGKILL && out_of_memory_kills() > kills_before);
        lost_shapes_.emplace(position_->current.shape.data(), failure);
        position_->is_excused = false;
        position_->current = {};
        position_->cause_of_exit = {};

        process = std::make_unique<DriverProcess>(driver.library, task());
        Timeout time_to_list(seconds_to_list_devices);
        if (process->describe(time_to_list).devices.size() != driver.devices.size()) {
            throw Failure(Exit::failed, formatted("{}, and then lost its devices", failure.what()));
        }
    }
}

Failure Supervisor::failure_of_shape(const Ending& ending, bool ran_out_of_memory) const {
    const std::string shape = position_->current.shape.data();
    std::string cause = "the driver " + ending.describe();
    if (ending.timed_out) {
        cause += formatted(": no progress in {:g} s", timeout_seconds_);
    } else if (ran_out_of_memory) {
        throw out_of_memory("Linux ended the driver's process for lack of memory");
    } else if (position_->cause_of_exit.front() != '\0') {
        cause = position_->cause_of_exit.data();
    }
    if (shape.empty()) {
        throw Failure(Exit::failed, cause);
    }
    // After a hang the outcome is settled, and each further shape might take the whole timeout again.
    if (ending.timed_out && !position_->current.is_speculative) {
        throw Failure(Exit::failed, in_shape(shape, cause));
    }
    return {Exit::failed, cause};
}

}  // namespace odc
