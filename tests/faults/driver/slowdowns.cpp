// Costs that users have reported of real drivers. Every result stays right. tests/faults/regressions plants
// them one at a time.

#include <sys/mman.h>
#include <unistd.h>

#include <chrono>
#include <cstdint>
#include <list>
#include <thread>

#include "driver.hpp"

namespace faulty {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::size_t bulk = 65536;

/// The driver with all other faults.
cl_icd_dispatch inner;

void delay(const std::string& fault, bool is_touched, Clock::duration time) {
    if (strikes(fault, is_touched)) {
        std::this_thread::sleep_for(time);
    }
}

void leak(const std::string& fault, std::size_t bytes) {
    static std::list<std::string> lost;
    if (strikes(fault)) {
        lost.emplace_back(bytes, 'x');
    }
}

/// Makes a command take twice its time.
template <typename Command>
auto doubled(const std::string& fault, bool is_touched, cl_command_queue queue, Command command) {
    const auto start = Clock::now();
    const auto result = command();
    if (strikes(fault, is_touched)) {
        real.clFinish(queue);
        std::this_thread::sleep_for(Clock::now() - start);
    }
    return result;
}

bool is_untouched(void* address) {
    unsigned char is_resident = 1;
    mincore(address, 1, &is_resident);
    return (is_resident & 1U) == 0;
}

cl_int finish(cl_command_queue queue) {
    if (strikes("busy-wait")) {
        cl_event all_done = nullptr;
        real.clEnqueueMarkerWithWaitList(queue, 0, nullptr, &all_done);
        real.clFlush(queue);
        for (cl_int status = CL_QUEUED; status > CL_COMPLETE;) {
            real.clGetEventInfo(all_done, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, nullptr);
        }
        real.clReleaseEvent(all_done);
    }
    return inner.clFinish(queue);
}

/// Under "one-queue", all plain queues are the first one.
cl_command_queue create_queue(cl_context context, cl_device_id device, cl_command_queue_properties properties,
                              cl_int* status) {
    static cl_command_queue first = nullptr;
    if (!strikes("one-queue", properties == 0)) {
        return inner.clCreateCommandQueue(context, device, properties, status);
    }
    first = first != nullptr ? first : inner.clCreateCommandQueue(context, device, properties, status);
    *status = real.clRetainCommandQueue(first);
    return first;
}

cl_mem create_buffer(cl_context context, cl_mem_flags flags, std::size_t bytes, void* host, cl_int* status) {
    delay("slow-allocation", bytes >= bulk, 20us);
    return inner.clCreateBuffer(context, flags, bytes, host, status);
}

cl_int read_buffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks, std::size_t offset,
                   std::size_t bytes, void* host, cl_uint waits, const cl_event* wait_list, cl_event* event) {
    const auto read = [&] {
        return inner.clEnqueueReadBuffer(queue, buffer, blocks, offset, bytes, host, waits, wait_list, event);
    };
    if (bytes < bulk) {
        return doubled("slow-small-read", true, queue, read);
    }
    return reinterpret_cast<std::uintptr_t>(host) % 64 != 0
               ? doubled("slow-unaligned-read", true, queue, read)
               : doubled("slow-cold-read", is_untouched(host), queue, read);
}

}  // namespace

void plant_slowdowns(cl_icd_dispatch& table) {
    inner = table;
    table.clFinish = finish;
    table.clCreateCommandQueue = create_queue;
    table.clCreateBuffer = create_buffer;
    table.clEnqueueReadBuffer = read_buffer;
    table.clCreateContext = [](auto... arguments) {
        delay("slow-start", true, 50ms);
        leak("large-context", 30'000'000);
        return inner.clCreateContext(arguments...);
    };
    table.clCreateProgramWithBinary = [](auto... arguments) {
        delay("slow-binary", true, 5ms);
        return inner.clCreateProgramWithBinary(arguments...);
    };
    table.clEnqueueNDRangeKernel = [](auto... arguments) {
        leak("leak-per-launch", 100);
        delay("slow-launch", true, 250us);
        return inner.clEnqueueNDRangeKernel(arguments...);
    };
    table.clEnqueueCopyBuffer = [](cl_command_queue queue, auto... rest) {
        return doubled("slow-copy", true, queue, [&] { return inner.clEnqueueCopyBuffer(queue, rest...); });
    };
    table.clEnqueueFillBuffer = [](cl_command_queue queue, auto... rest) {
        return doubled("slow-fill", true, queue, [&] { return inner.clEnqueueFillBuffer(queue, rest...); });
    };
    table.clEnqueueReadImage = [](cl_command_queue queue, auto... rest) {
        return doubled("slow-image-read", true, queue,
                       [&] { return inner.clEnqueueReadImage(queue, rest...); });
    };
    table.clEnqueueMapBuffer = [](cl_command_queue queue, cl_mem buffer, cl_bool blocks, cl_map_flags flags,
                                  std::size_t offset, std::size_t bytes, auto... rest) {
        delay("slow-map", flags == CL_MAP_READ, bytes * 1ns / 10);  // as if it were copied at 10 GB/s
        return inner.clEnqueueMapBuffer(queue, buffer, blocks, flags, offset, bytes, rest...);
    };
}

}  // namespace faulty
