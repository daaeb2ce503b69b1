#include "core/host.hpp"

#include <malloc.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ctime>
#include <fstream>
#include <sstream>
#include <thread>
#include <vector>

#include "core/system_files.hpp"
#include "results-parser/record/text.hpp"

namespace odc {
namespace {

namespace fs = std::filesystem;

/// The folders of the process's cgroup and of all above it, any of which may set a limit. Version 2 has one
/// tree, and version 1 a tree for each controller.
std::vector<fs::path> cgroup_folders(const fs::path& root, const std::string& controller) {
    std::vector<fs::path> folders;
    std::ifstream memberships(root / "proc/self/cgroup");
    for (std::string id, controllers, group; std::getline(memberships, id, ':') &&
                                             std::getline(memberships, controllers, ':') &&
                                             std::getline(memberships, group);) {
        if (controllers.empty() || formatted(",{},", controllers).contains(formatted(",{},", controller))) {
            folders.push_back(root / "sys/fs/cgroup" / controllers);
            for (const fs::path& name : fs::path(group).relative_path()) {
                folders.push_back(folders.back() / name);
            }
        }
    }
    return folders;
}

double memory_left_in(const fs::path& cgroup) {
    double limit = HUGE_VAL;
    for (const char* file : {"memory.max", "memory.high", "memory.limit_in_bytes"}) {
        limit = std::min(limit, number_in(cgroup / file).value_or(HUGE_VAL));
    }
    if (std::isinf(limit)) {
        return limit;
    }
    const bool is_version_1 = fs::exists(cgroup / "memory.usage_in_bytes");
    double used = number_in(cgroup / (is_version_1 ? "memory.usage_in_bytes" : "memory.current")).value_or(0);
    // Cached files count as used, but give way when the memory is needed.
    for (const char* cache : {"active_file ", "inactive_file "}) {
        used -= number_in(cgroup / "memory.stat", formatted("{}{}", is_version_1 ? "total_" : "", cache))
                    .value_or(0);
    }
    return limit - used;
}

double cpu_quota_in(const fs::path& cgroup) {
    std::istringstream quota_and_period(formatted("{} {} {}", value_in(cgroup / "cpu.max"),
                                                  value_in(cgroup / "cpu.cfs_quota_us"),
                                                  value_in(cgroup / "cpu.cfs_period_us")));
    double quota = 0;
    double period = 0;
    return quota_and_period >> quota >> period && quota > 0 ? quota / period : HUGE_VAL;
}

/// As the process started, since a driver may pin the thread that calls it.
const cpu_set_t affinity = []() noexcept {
    cpu_set_t cores{};
    sched_getaffinity(0, sizeof cores, &cores);
    return cores;
}();

double own_cpu_seconds() {
    double seconds = 0;
    for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        getrusage(who, &usage);
        for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
            seconds += static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
        }
    }
    return seconds;
}

}  // namespace

double seconds_on(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

std::size_t processor_threads() {
    return static_cast<std::size_t>(sysconf(_SC_NPROCESSORS_ONLN));
}

double allowed_cores() {
    const int allowed = CPU_COUNT(&affinity);
    return allowed > 0 ? allowed : static_cast<double>(processor_threads());
}

double usable_cores(const fs::path& root) {
    double cores = allowed_cores();
    for (const fs::path& cgroup : cgroup_folders(root, "cpu")) {
        cores = std::min(cores, cpu_quota_in(cgroup));
    }
    return cores;
}

std::size_t available_memory(const fs::path& root) {
    constexpr double kibibyte = 1024;
    constexpr double unlimited = 0x1p60;
    double bytes = kibibyte * number_in(root / "proc/meminfo", "MemAvailable:").value_or(unlimited);
    for (const fs::path& cgroup : cgroup_folders(root, "memory")) {
        bytes = std::min(bytes, memory_left_in(cgroup));
    }
    for (const auto& [resource, used] : {std::pair{RLIMIT_AS, "VmSize:"}, {RLIMIT_DATA, "VmData:"}}) {
        rlimit limit{};
        getrlimit(resource, &limit);
        bytes = std::min(bytes, static_cast<double>(limit.rlim_cur) -
                                    kibibyte * number_in(root / "proc/self/status", used).value_or(0));
    }
    return static_cast<std::size_t>(std::clamp(bytes, 0.0, unlimited));
}

double out_of_memory_kills() {
    return number_in("/proc/vmstat", "oom_kill ").value_or(0);
}

double resident_bytes() {
    // Unlike /proc/self/status, this is exact.
    return 1024 * number_in("/proc/self/smaps_rollup", "Rss:").value_or(0);
}

double heap_bytes_in_use() {
    return static_cast<double>(mallinfo2().uordblks);
}

double thread_cpu_seconds() {
    return seconds_on(CLOCK_THREAD_CPUTIME_ID);
}

double process_cpu_seconds() {
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

double cpu_seconds_of_others() {
    double busy_ticks = 0;
    std::ifstream counters("/proc/stat");
    std::string line;
    std::getline(counters, line);  // the sum over all cores
    while (std::getline(counters, line) && line.starts_with("cpu")) {
        std::size_t core = 0;
        double user = 0;
        double nice = 0;
        double system = 0;
        if (std::istringstream(line.substr(3)) >> core >> user >> nice >> system &&
            CPU_ISSET(core, &affinity)) {
            busy_ticks += user + nice + system;
        }
    }
    return busy_ticks / static_cast<double>(sysconf(_SC_CLK_TCK)) - own_cpu_seconds();
}

bool Load::disturbs(bool is_cpu_device, double cores) const {
    // A CPU device wants every core. Any other needs one for us and a share of one for its driver's threads.
    const double harmless_cores = std::max(0.25, is_cpu_device ? 0.05 * cores : cores - 1.5);
    // Linux counts in steps of 10 ms.
    constexpr double rounding = 0.04;
    return cpu_seconds_of_others > harmless_cores * seconds + rounding;
}

std::optional<std::string> until_undisturbed(bool is_cpu_device, const std::function<Load()>& attempt,
                                             const std::function<void()>& keep) {
    constexpr int most_attempts = 3;
    constexpr std::chrono::milliseconds time_to_pass{500};
    double least_load = HUGE_VAL;
    for (int attempts = 0; attempts < most_attempts; ++attempts) {
        std::this_thread::sleep_for(attempts * time_to_pass);
        const Load load = attempt();
        if (!load.disturbs(is_cpu_device, allowed_cores())) {
            keep();
            return std::nullopt;
        }
        if (load.busy_cores() < least_load) {
            least_load = load.busy_cores();
            keep();
        }
    }
    return formatted(
        "other programs kept the processor busy in all {} attempts, so the driver may be faster than this",
        most_attempts);
}

}  // namespace odc
