#include "workloads/runtime/fresh_process.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <utility>
#include <workloads/latency/dummy.cl.hpp>

#include "core/child.hpp"
#include "core/host.hpp"
#include "core/sampler.hpp"
#include "opencl/driver.hpp"
#include "opencl/errors.hpp"
#include "results-parser/record/text.hpp"
#include "workloads/common/attendance.hpp"
#include "workloads/common/noise.hpp"

namespace odc {
namespace {

/// The environment that load_driver() has set leaves the loader no other driver.
Device open_device(std::size_t index) {
    return {all_devices().at(index), {}};
}

double time_start_up(std::size_t device_index, std::uint32_t stamp) {
    std::vector<cl_uint> words(16);
    std::ranges::generate(words, [&] { return noise(stamp++); });
    const double start = Sampler::host_clock();
    const Device device = open_device(device_index);
    const cl::Buffer buffer = device.upload(words);
    // A driver that puts its start off until a result is wanted has not finished before this.
    const bool has_arrived = device.download<cl_uint>(buffer, words.size()) == words;
    const double seconds = Sampler::host_clock() - start;
    if (!has_arrived) {
        throw Failure(Exit::wrong,
                      "the first words that a new process wrote to the device did not come back");
    }
    return seconds;
}

double weigh_footprint(std::size_t device_index, std::uint32_t launches) {
    const double without_driver = resident_bytes();
    Device device = open_device(device_index);
    const cl::Kernel kernel = device.kernel(dummy_cl, "dummy");
    Attendance attendance(device, 1);
    set_arguments(kernel, attendance.buffer());
    const auto resident_after = [&](std::uint32_t count) {
        // Short batches, so that waiting commands hold little.
        constexpr std::uint32_t batch = 100;
        for (std::uint32_t launch = 1; launch <= count; ++launch) {
            cl::Event released_at_once;
            device.queue.enqueueNDRangeKernel(kernel, cl::NullRange, 1, 1, nullptr, &released_at_once);
            if (launch % batch == 0 || launch == count) {
                device.finish();
            }
        }
        attendance.check(count);
        return resident_bytes();
    };
    // What grows in the second half goes on growing. Pools and caches fill in the first.
    const std::uint32_t half = launches / 2;
    const double halfway = resident_after(half);
    const double heap_halfway = heap_bytes_in_use();
    const double in_the_end = resident_after(half);
    // A leak first fills the gaps that the build has left in the heap, which are resident already.
    const double growth = std::max({0.0, in_the_end - halfway, heap_bytes_in_use() - heap_halfway});
    const double still_to_come = growth / half * (footprint_launches - 2 * half);
    return in_the_end + still_to_come - without_driver;
}

/// The process prints "CODE TEXT": 0 and its figure, or a failure's exit code and cause.
double in_fresh_process(const Device& device, std::string_view task, std::uint32_t number) {
    const std::string command =
        formatted("exec {} {} {} {} {}", shell_word(std::filesystem::read_symlink("/proc/self/exe").string()),
                  fresh_process_option, task, device.info.index, number);
    // NOLINTNEXTLINE(bugprone-command-processor): the one word that varies is quoted
    FILE* const pipe = popen(command.c_str(), "r");
    if (pipe == nullptr) {
        throw Failure(Exit::failed, "can't start a new process");
    }
    std::array<char, 1024> line{};
    const bool has_answered = std::fgets(line.data(), line.size(), pipe) != nullptr;
    const int status = pclose(pipe);
    if (!has_answered) {
        throw Failure(Exit::failed,
                      formatted("the driver {} in a new process", Ending::of(status).describe()));
    }
    const std::string text = one_line(line.data());
    const std::string rest = text.substr(text.find(' ') + 1);
    if (const auto code = static_cast<Exit>(std::stoi(text)); code != Exit::done) {
        throw Failure(code, rest);
    }
    return std::stod(rest);
}

}  // namespace

double start_up_seconds(const Device& device, std::uint32_t stamp) {
    return in_fresh_process(device, "start-up", stamp);
}

double footprint_bytes(const Device& device, std::uint32_t launches) {
    return in_fresh_process(device, "footprint", launches);
}

void serve_as_fresh_process(std::span<char* const> arguments) {
    if (arguments.size() != 3) {
        throw Failure(Exit::usage, formatted("{} is not for users", fresh_process_option));
    }
    const int answers = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);  // for whatever the driver prints
    const auto task = std::string_view(arguments[0]) == "start-up" ? time_start_up : weigh_footprint;
    std::string answer;
    try {
        answer = formatted("0 {}", translating_errors(task, std::stoul(arguments[1]),
                                                      static_cast<std::uint32_t>(std::stoul(arguments[2]))));
    } catch (const Failure& failure) {
        answer = formatted("{} {}", std::to_underlying(failure.code()), one_line(failure.what()));
    }
    dprintf(answers, "%s\n", answer.c_str());
    std::fflush(nullptr);
    _exit(0);  // a driver's destructors are slow, and not what is measured
}

}  // namespace odc
