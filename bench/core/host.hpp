#pragma once

// What this process may use of the machine. Tests pass a folder that stands for the file system's root.

#include <cstddef>
#include <ctime>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace odc {

double seconds_on(clockid_t clock);

/// The machine's hardware threads, usable or not.
std::size_t processor_threads();

/// Those that the process may run on, or fewer where its cgroup has a CPU quota.
double usable_cores(const std::filesystem::path& root = "/");

/// How many more bytes the process can use without swapping, and within its resource limits and cgroups.
std::size_t available_memory(const std::filesystem::path& root = "/");

/// How many processes Linux has killed so far for lack of memory.
double out_of_memory_kills();

/// The process's memory that is in RAM, shared libraries included.
double resident_bytes();
/// What malloc has handed out from its heaps. Blocks with a mapping of their own are left out.
double heap_bytes_in_use();

/// Clocks of the CPU time of the calling thread, and of all the process's threads.
double thread_cpu_seconds();
double process_cpu_seconds();

/// A clock that counts the CPU seconds that other programs spend on the cores that this process may run on.
double cpu_seconds_of_others();

/// What else ran while work was being timed.
struct Load {
    double seconds = 0;
    double cpu_seconds_of_others = 0;

    double busy_cores() const { return seconds > 0 ? cpu_seconds_of_others / seconds : 0; }
    /// Whether that is enough to change a figure, on a host with that many cores.
    bool disturbs(bool is_cpu_device, double cores) const;
};

/// Calls `attempt` until the load that it returns does not disturb, at most three times. `keep` is called
/// after each attempt that is the best so far. Returns the note that the result needs, if all were disturbed.
std::optional<std::string> until_undisturbed(bool is_cpu_device, const std::function<Load()>& attempt,
                                             const std::function<void()>& keep);

/// The number of cores that cpu_seconds_of_others() watches.
double allowed_cores();

}  // namespace odc
