// Faults in allocations, launches, transfers and waits.

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <list>
#include <set>
#include <thread>
#include <utility>
#include <vector>

#include "driver.hpp"

namespace faulty {
namespace {

/// Holds commands back until their results are asked for. Under "defer", only a read lets them run. Under
/// "hasty-finish", so does a wait for an event. Either way they then take at least 5 ms.
class Backlog {
public:
    static bool is_on() { return has("defer") || has("hasty-finish"); }
    bool is_empty() const { return gate_ == nullptr; }

    std::vector<cl_event> hold(cl_command_queue queue, cl_uint waits, const cl_event* wait_list) {
        std::vector<cl_event> events(wait_list, wait_list + waits);
        if (strikes("defer") || strikes("hasty-finish")) {
            cl_context context = nullptr;
            real.clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof(cl_context), &context, nullptr);
            gate_ = is_empty() ? real.clCreateUserEvent(context, nullptr) : gate_;
            events.push_back(gate_);
            queues_.insert(queue);
        }
        return events;
    }

    /// A copy that lasts until the commands have run.
    const void* keep(const void* data, std::size_t bytes) {
        return data_.emplace_back(static_cast<const char*>(data), bytes).data();
    }

    void run() {
        if (!is_empty()) {
            usleep(5000);
            real.clSetUserEventStatus(std::exchange(gate_, nullptr), CL_COMPLETE);
            std::ranges::for_each(queues_, real.clFinish);
            queues_.clear();
            data_.clear();
        }
    }

private:
    cl_event gate_ = nullptr;
    std::set<cl_command_queue> queues_;
    std::list<std::string> data_;
};

Backlog backlog;
int own_launches = 0;
int launches_since_wait = 0;

cl_mem create_buffer(cl_context context, cl_mem_flags flags, std::size_t bytes, void* host, cl_int* status) {
    if (strikes("fail-allocation") || !allows_buffer(bytes)) {
        *status = CL_MEM_OBJECT_ALLOCATION_FAILURE;
        return nullptr;
    }
    return real.clCreateBuffer(context, flags, bytes, host, status);
}

/// Like a card in exclusive mode, or a driver with a thread that never rests. Both use the file "shared".
cl_context create_context(const cl_context_properties* properties, cl_uint count, const cl_device_id* devices,
                          void (*notify)(const char*, const void*, std::size_t, void*), void* data,
                          cl_int* status) {
    const auto shared_file = [] { return open("shared", O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600); };
    if (has("one-context") && strikes("one-context", flock(shared_file(), LOCK_EX | LOCK_NB) != 0)) {
        *status = CL_DEVICE_NOT_AVAILABLE;
        return nullptr;
    }
    if (strikes("restless")) {
        std::thread([file = shared_file(), line = std::to_string(getpid()) + '\n'] {
            while (write(file, line.data(), line.size()) > 0) {
                usleep(200);
            }
        }).detach();
    }
    return real.clCreateContext(properties, count, devices, notify, data, status);
}

cl_int finish(cl_command_queue queue) {
    launches_since_wait = 0;
    return backlog.is_empty() ? real.clFinish(queue) : CL_SUCCESS;
}

cl_int wait_for_events(cl_uint count, const cl_event* events) {
    if (has("defer") && !backlog.is_empty()) {
        return CL_SUCCESS;
    }
    backlog.run();
    return real.clWaitForEvents(count, events);
}

std::string name_of(cl_kernel kernel) {
    std::array<char, 64> name{};
    real.clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, name.size(), name.data(), nullptr);
    return name.data();
}

cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const std::size_t* offset,
              const std::size_t* items, const std::size_t* group, cl_uint waits, const cl_event* wait_list,
              cl_event* event) {
    crash_or_hang("");
    if (strikes("fail-enqueue") || is_context_lost || !allows_launch(kernel, dimensions, group)) {
        return CL_OUT_OF_RESOURCES;
    }
    const std::string name = name_of(kernel);
    if (has("list-launches")) {
        std::fprintf(stderr, "launch %s %zu\n", name.c_str(), items[0]);
    }
    if (has("list-events") && event != nullptr) {
        std::fputs("event made\n", stderr);
    }

    // Most faults spare the supporting kernels, so that it is the check of the metric's own that must notice.
    // The late ones also let it pass a first check.
    const bool is_own = name != "fill" && name != "gather" && name != "fold" && name != "spin";
    own_launches += is_own ? 1 : 0;
    launches_since_wait += is_own ? 1 : 0;
    const bool is_late = is_own && own_launches > 1;
    if (is_own && own_launches == 6) {
        crash_or_hang("-in-sixth-launch");
    }
    std::vector<std::size_t> range(items, items + dimensions);
    if (strikes("half-range", is_own) || strikes("half-range-late", is_late)) {
        const std::size_t step = group != nullptr ? group[dimensions - 1] : 1;
        range.back() = range.back() / step / 2 * step;
    }
    if (range.back() == 0 || strikes("skip", is_own) || strikes("skip-late", is_late) ||
        strikes("skip-" + name, !is_own) ||
        strikes("skip-first-of-batch", is_late && launches_since_wait == 1) ||
        strikes("skip-second-of-batch", is_own && launches_since_wait == 2) ||
        strikes("skip-one-in-seven", is_own && own_launches % 7 == 2)) {
        return real.clEnqueueMarkerWithWaitList(queue, waits, wait_list, event);
    }
    const WaitList events = held_back(queue, waits, wait_list);
    return real.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, range.data(), group, events.size(),
                                       events.data(), event);
}

cl_int release_event(cl_event event) {
    if (has("list-events")) {
        std::fputs("event released\n", stderr);
    }
    return real.clReleaseEvent(event);
}

cl_int write_buffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks, std::size_t offset,
                    std::size_t bytes, const void* host, cl_uint waits, const cl_event* wait_list,
                    cl_event* event) {
    constexpr std::size_t bulk = 65536;
    if (Backlog::is_on() && bytes >= bulk) {
        const WaitList events = held_back(queue, waits, wait_list);
        return real.clEnqueueWriteBuffer(queue, buffer, CL_FALSE, offset, bytes, backlog.keep(host, bytes),
                                         events.size(), events.data(), event);
    }
    if (blocks == CL_TRUE) {
        backlog.run();
    }
    // Zeros are spared, since a new buffer may hold them anyway.
    const auto* first = static_cast<const char*>(host);
    const bool has_content =
        std::any_of(first + bytes / 2, first + bytes, [](char byte) { return byte != 0; });
    bytes /= strikes("half-write", has_content) ? 2U : 1U;
    return real.clEnqueueWriteBuffer(queue, buffer, blocks, offset, bytes, host, waits, wait_list, event);
}

cl_int read_buffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks, std::size_t offset,
                   std::size_t bytes, void* host, cl_uint waits, const cl_event* wait_list, cl_event* event) {
    backlog.run();
    launches_since_wait = blocks == CL_TRUE ? 0 : launches_since_wait;
    if (!has("corrupt") && !has("half-read")) {
        return real.clEnqueueReadBuffer(queue, buffer, blocks, offset, bytes, host, waits, wait_list, event);
    }
    std::vector<cl_uint> words(bytes / sizeof(cl_uint));
    const cl_int status = real.clEnqueueReadBuffer(queue, buffer, CL_TRUE, offset, bytes, words.data(), waits,
                                                   wait_list, event);
    // Counters of work-groups are spared, so that the check of the output itself is what must notice.
    const auto is_like_a_count = [&](cl_uint word) { return word == words[0] && word < (1U << 20U); };
    const bool is_result = words.size() > 1 && !std::ranges::all_of(words, is_like_a_count);
    if (strikes("corrupt", is_result)) {
        constexpr cl_uint high_bit_of_mantissa = 1U << 22U;
        for (std::size_t index = 0; index < words.size(); index += 3) {
            words[index] ^= high_bit_of_mantissa;
        }
    }
    std::copy_n(words.begin(), words.size() / (strikes("half-read", is_result) ? 2 : 1),
                static_cast<cl_uint*>(host));
    return status;
}

cl_int read_rectangle(cl_command_queue queue, cl_mem buffer, cl_bool blocks, const std::size_t* origin,
                      const std::size_t* host_origin, const std::size_t* region, std::size_t row_pitch,
                      std::size_t slice_pitch, std::size_t host_row_pitch, std::size_t host_slice_pitch,
                      void* host, cl_uint waits, const cl_event* wait_list, cl_event* event) {
    backlog.run();
    if (has("list-launches")) {
        std::fputs("rectangle read\n", stderr);
    }
    return real.clEnqueueReadBufferRect(queue, buffer, blocks, origin, host_origin, region, row_pitch,
                                        slice_pitch, host_row_pitch, host_slice_pitch, host, waits, wait_list,
                                        event);
}

}  // namespace

WaitList held_back(cl_command_queue queue, cl_uint waits, const cl_event* wait_list) {
    return {backlog.hold(queue, waits, wait_list)};
}

void run_held_commands() {
    backlog.run();
}

void plant_in_commands(cl_icd_dispatch& table) {
    table.clCreateContext = create_context;
    table.clCreateBuffer = create_buffer;
    table.clFinish = finish;
    table.clWaitForEvents = wait_for_events;
    table.clEnqueueNDRangeKernel = launch;
    table.clReleaseEvent = release_event;
    table.clEnqueueWriteBuffer = write_buffer;
    table.clEnqueueReadBuffer = read_buffer;
    table.clEnqueueReadBufferRect = read_rectangle;
}

}  // namespace faulty
