// An OpenCL driver that is another driver, ODC_REAL_DRIVER, with the fault that ODC_FAULT names. With
// ODC_FAULT=crash@odc-fp32,hang@odc-md5 each fault is confined to one program. Whenever a fault changes the
// outcome of a call, the driver says "fault struck" on stderr.

#include <CL/cl_icd.h>
#include <dlfcn.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

namespace {

cl_icd_dispatch real;

bool has(const std::string& fault) {
    const char* setting = std::getenv("ODC_FAULT");
    const std::string faults = "," + std::string(setting != nullptr ? setting : "") + ",";
    return faults.find("," + fault + ",") != std::string::npos ||
           faults.find("," + fault + "@" + program_invocation_short_name + ",") != std::string::npos;
}

bool strikes(const std::string& fault, bool is_touched = true) {
    const bool does = is_touched && has(fault);
    if (does) {
        std::fputs("fault struck\n", stderr);
    }
    return does;
}

void crash_or_hang(const std::string& suffix) {
    if (strikes("crash" + suffix)) {
        std::signal(SIGSEGV, SIG_DFL);
        std::raise(SIGSEGV);
    }
    while (strikes("hang" + suffix)) {
        pause();
    }
}

constexpr cl_ulong tiny_allocation = 1 << 20;
constexpr std::size_t tiny_group = 4;
constexpr cl_ulong tiny_local_memory = 1024;

template <typename Value>
void lower(void* answer, Value limit, std::size_t count = 1) {
    for (auto* value = static_cast<Value*>(answer); value != nullptr && count > 0; ++value, --count) {
        *value = std::min(*value, limit);
    }
}

cl_int get_device_ids(cl_platform_id platform, cl_device_type type, cl_uint room, cl_device_id* devices,
                      cl_uint* count) {
    crash_or_hang("-in-discovery");
    if (has("chatter")) {
        std::puts("Result fp32: 999999.9 GFLOPS");
    }
    return strikes("no-device") ? CL_DEVICE_NOT_FOUND
                                : real.clGetDeviceIDs(platform, type, room, devices, count);
}

cl_int get_device_info(cl_device_id device, cl_device_info name, std::size_t room, void* answer,
                       std::size_t* size) {
    if (name == CL_DEVICE_EXTENSIONS && has("false-extensions")) {
        static const std::string list =
            "cl_khr_fp64 cl_khr_fp16 cl_khr_integer_dot_product cl_amd_device_attribute_query";
        if (size != nullptr) {
            *size = list.size() + 1;
        }
        if (answer != nullptr) {
            std::memcpy(answer, list.c_str(), std::min(room, list.size() + 1));
        }
        return CL_SUCCESS;
    }
    const cl_int status = real.clGetDeviceInfo(device, name, room, answer, size);
    if (name == CL_DEVICE_MAX_MEM_ALLOC_SIZE && has("tiny-allocation")) {
        lower(answer, tiny_allocation);
    } else if (name == CL_DEVICE_LOCAL_MEM_SIZE && has("tiny-groups")) {
        lower(answer, tiny_local_memory);
    } else if ((name == CL_DEVICE_MAX_WORK_GROUP_SIZE || name == CL_DEVICE_MAX_WORK_ITEM_SIZES) &&
               has("tiny-groups")) {
        lower(answer, tiny_group, room / sizeof(std::size_t));
    } else if (name == CL_DEVICE_TYPE && answer != nullptr && has("pose-as-gpu")) {
        *static_cast<cl_device_type*>(answer) = CL_DEVICE_TYPE_GPU;
    }
    return status;
}

cl_int get_group_info(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info name, std::size_t room,
                      void* answer, std::size_t* size) {
    const cl_int status = real.clGetKernelWorkGroupInfo(kernel, device, name, room, answer, size);
    if (name == CL_KERNEL_WORK_GROUP_SIZE && has("tiny-groups")) {
        lower(answer, tiny_group);
    }
    return status;
}

cl_mem create_buffer(cl_context context, cl_mem_flags flags, std::size_t bytes, void* host, cl_int* status) {
    if (strikes("fail-allocation") || strikes("tiny-allocation", bytes > tiny_allocation)) {
        *status = CL_MEM_OBJECT_ALLOCATION_FAILURE;
        return nullptr;
    }
    return real.clCreateBuffer(context, flags, bytes, host, status);
}

cl_program create_program(cl_context context, cl_uint /*count*/, const char** texts,
                          const std::size_t* lengths, cl_int* status) {
    const std::string prefix = has("sloppy-sin") ? "#undef sin\n#define sin(x) (cos(x - M_PI_2_F))\n" : "";
    const std::string source =
        (strikes("fail-build") ? "#error out of order\n" : prefix) + std::string(texts[0], lengths[0]);
    if (source.find("fma(a") != std::string::npos) {
        crash_or_hang("-on-fma");
    }
    const char* text = source.c_str();
    return real.clCreateProgramWithSource(context, 1, &text, nullptr, status);
}

bool is_past_tiny_limits(cl_kernel kernel, cl_uint dimensions, const std::size_t* group) {
    std::size_t items = 1;
    for (cl_uint axis = 0; group != nullptr && axis < dimensions; ++axis) {
        items *= group[axis];
    }
    cl_ulong local_memory = 0;
    real.clGetKernelWorkGroupInfo(kernel, nullptr, CL_KERNEL_LOCAL_MEM_SIZE, sizeof local_memory,
                                  &local_memory, nullptr);
    return items > tiny_group || local_memory > tiny_local_memory;
}

int launches = 0;
int launches_since_finish = 0;
bool owes_a_wait = false;

cl_int finish(cl_command_queue queue) {
    launches_since_finish = 0;
    owes_a_wait = has("hasty-finish");
    return owes_a_wait ? real.clFlush(queue) : real.clFinish(queue);
}

cl_int wait_for_events(cl_uint count, const cl_event* events) {
    owes_a_wait = false;
    return real.clWaitForEvents(count, events);
}

cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const std::size_t* offset,
              const std::size_t* items, const std::size_t* group, cl_uint waits, const cl_event* wait_list,
              cl_event* event) {
    crash_or_hang("");
    ++launches;
    ++launches_since_finish;
    if (strikes("fail-enqueue") ||
        strikes("tiny-groups", has("tiny-groups") && is_past_tiny_limits(kernel, dimensions, group))) {
        return CL_OUT_OF_RESOURCES;
    }

    // The late faults let a workload prepare its data and pass a first check.
    const bool is_late = launches > 4;
    std::vector<std::size_t> range(items, items + dimensions);
    const bool is_halved = strikes("half-range") || strikes("half-range-late", is_late);
    if (is_halved) {
        const std::size_t step = group != nullptr ? group[dimensions - 1] : 1;
        range.back() = range.back() / step / 2 * step;
    }
    if (range.back() == 0 || strikes("skip") || strikes("skip-late", is_late) ||
        strikes("skip-first-of-batch", is_late && launches_since_finish == 1 && launches % 2 == 0) ||
        strikes("skip-second-of-batch", launches_since_finish == 2) ||
        strikes("skip-one-in-seven", launches % 7 == 0)) {
        return real.clEnqueueMarkerWithWaitList(queue, waits, wait_list, event);
    }
    return real.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, range.data(), group, waits,
                                       wait_list, event);
}

/// Smaller transfers are arguments and bookkeeping, where a lost half may hold what was there anyway.
constexpr std::size_t bulk = 1024;

cl_int write_buffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks, std::size_t offset,
                    std::size_t bytes, const void* host, cl_uint waits, const cl_event* wait_list,
                    cl_event* event) {
    const auto* first = static_cast<const char*>(host);
    const bool has_content =
        bytes >= bulk && std::any_of(first + bytes / 2, first + bytes, [](char byte) { return byte != 0; });
    bytes /= strikes("half-write", has_content) ? 2U : 1U;
    return real.clEnqueueWriteBuffer(queue, buffer, blocks, offset, bytes, host, waits, wait_list, event);
}

/// Flips a high bit of the mantissa in every third word.
void corrupt(void* host, std::size_t bytes) {
    for (std::size_t byte = 2; byte < bytes; byte += 12) {
        static_cast<unsigned char*>(host)[byte] ^= 0x40U;
    }
}

cl_int read_buffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks, std::size_t offset,
                   std::size_t bytes, void* host, cl_uint waits, const cl_event* wait_list, cl_event* event) {
    // A blocking read does the waiting that a finish left undone, off the clock.
    strikes("hasty-finish", blocks == CL_TRUE && std::exchange(owes_a_wait, false));
    // Counters of work-groups are spared, so that the check of the output itself is what must notice.
    const bool corrupts = has("corrupt");
    bytes /= strikes("half-read", bytes >= bulk) ? 2U : 1U;
    const cl_int status = real.clEnqueueReadBuffer(queue, buffer, corrupts ? CL_TRUE : blocks, offset, bytes,
                                                   host, waits, wait_list, event);
    const auto* words = static_cast<const cl_uint*>(host);
    const auto is_like_a_count = [&](cl_uint word) { return word == words[0] && word < (1U << 20); };
    if (strikes("corrupt",
                corrupts && !std::all_of(words, words + bytes / sizeof(cl_uint), is_like_a_count))) {
        corrupt(host, bytes);
    }
    return status;
}

cl_int read_rectangle(cl_command_queue queue, cl_mem buffer, cl_bool blocks, const std::size_t* origin,
                      const std::size_t* host_origin, const std::size_t* region, std::size_t row_pitch,
                      std::size_t slice_pitch, std::size_t host_row_pitch, std::size_t host_slice_pitch,
                      void* host, cl_uint waits, const cl_event* wait_list, cl_event* event) {
    const bool corrupts = strikes("corrupt");
    const cl_int status = real.clEnqueueReadBufferRect(
        queue, buffer, corrupts ? CL_TRUE : blocks, origin, host_origin, region, row_pitch, slice_pitch,
        host_row_pitch, host_slice_pitch, host, waits, wait_list, event);
    corrupt(host, corrupts ? region[0] * region[1] * region[2] : 0);
    return status;
}

cl_int get_timestamp(cl_event event, cl_profiling_info name, std::size_t room, void* answer,
                     std::size_t* size) {
    const cl_int status = real.clGetEventProfilingInfo(event, name, room, answer, size);
    cl_ulong& time = *static_cast<cl_ulong*>(answer);
    time = has("time-zero") ? 0 : time;
    time = has("time-frozen") ? 1'000'000 : time;
    time = has("time-backwards") ? ~time : time;
    time = has("time-fast") ? time * 40 : time;
    time = has("time-slow") ? time / 40 : time;
    return status;
}

void* real_function(const char* name) {
    const char* library = std::getenv("ODC_REAL_DRIVER");
    void* const handle = library != nullptr ? dlopen(library, RTLD_LAZY) : nullptr;
    void* const lookup = handle != nullptr ? dlsym(handle, "clGetExtensionFunctionAddress") : nullptr;
    return lookup != nullptr ? reinterpret_cast<void* (*)(const char*)>(lookup)(name) : nullptr;
}

/// Every object of a driver starts with a pointer to its one table of functions, so editing that table saves
/// wrapping them all.
void plant_faults(cl_platform_id platform) {
    cl_icd_dispatch& table = **reinterpret_cast<cl_icd_dispatch**>(platform);
    if (table.clFinish == finish) {
        return;
    }
    real = table;
    const std::size_t into_page =
        reinterpret_cast<std::uintptr_t>(&table) % static_cast<std::size_t>(getpagesize());
    mprotect(reinterpret_cast<char*>(&table) - into_page, into_page + sizeof table, PROT_READ | PROT_WRITE);
    table.clGetDeviceIDs = get_device_ids;
    table.clGetDeviceInfo = get_device_info;
    table.clGetKernelWorkGroupInfo = get_group_info;
    table.clCreateBuffer = create_buffer;
    table.clCreateProgramWithSource = create_program;
    table.clFinish = finish;
    table.clWaitForEvents = wait_for_events;
    table.clEnqueueNDRangeKernel = launch;
    table.clEnqueueWriteBuffer = write_buffer;
    table.clEnqueueReadBuffer = read_buffer;
    table.clEnqueueReadBufferRect = read_rectangle;
    table.clGetEventProfilingInfo = get_timestamp;
}

cl_int get_platforms(cl_uint room, cl_platform_id* platforms, cl_uint* count) {
    const auto get = reinterpret_cast<decltype(&get_platforms)>(real_function("clIcdGetPlatformIDsKHR"));
    const cl_int status = get != nullptr ? get(room, platforms, count) : CL_PLATFORM_NOT_FOUND_KHR;
    if (status == CL_SUCCESS && platforms != nullptr) {
        plant_faults(platforms[0]);
    }
    return status;
}

}  // namespace

extern "C" void* clGetExtensionFunctionAddress(const char* func_name) {
    return std::strcmp(func_name, "clIcdGetPlatformIDsKHR") == 0 ? reinterpret_cast<void*>(get_platforms)
                                                                 : real_function(func_name);
}
