// Faults in what a driver tells of itself. It holds its callers to the limits that it tells.

#include <array>
#include <cstdio>
#include <cstring>
#include <limits>

#include "driver.hpp"
#include "poses.hpp"

namespace faulty {
namespace {

/// The fault that answers a query, and its answer. Null if the real driver does.
std::pair<std::string, const Answer*> posed_answer(cl_uint query) {
    for (const auto& [fault, answers] : poses()) {
        if (const auto found = answers.find(query); found != answers.end() && has(fault)) {
            return {fault, &found->second};
        }
    }
    return {};
}

template <typename Ask>
cl_int answer(cl_uint query, std::size_t room, void* value, std::size_t* size, Ask ask_real_driver) {
    const auto [fault, posed] = posed_answer(query);
    if (posed == nullptr) {
        return ask_real_driver();
    }
    // These only make room for other faults.
    strikes(fault, fault != "half" && !(fault == "pose-as-gpu" && has("matrix-unit")));
    if (posed->bytes.empty() || (value != nullptr && room < posed->bytes.size())) {
        return CL_INVALID_VALUE;
    }
    if (size != nullptr) {
        *size = posed->bytes.size();
    }
    if (value != nullptr) {
        posed->bytes.copy(static_cast<char*>(value), room);
    }
    return CL_SUCCESS;
}

bool is_within(cl_uint limit_query, std::size_t amount) {
    std::size_t limit = std::numeric_limits<std::size_t>::max();
    if (const Answer* posed = posed_answer(limit_query).second) {
        std::memcpy(&limit, posed->bytes.data(), sizeof limit);
    }
    if (amount > limit) {
        std::fputs("limit broken\n", stderr);
    }
    return amount <= limit;
}

cl_int get_device_ids(cl_platform_id platform, cl_device_type type, cl_uint room, cl_device_id* devices,
                      cl_uint* count) {
    crash_or_hang("-in-discovery");
    if (strikes("chatter")) {
        std::puts("Result fp32: 999999.9 GFLOPS");
    }
    return strikes("no-device") ? CL_DEVICE_NOT_FOUND
                                : real.clGetDeviceIDs(platform, type, room, devices, count);
}

cl_int get_platform_info(cl_platform_id platform, cl_platform_info query, std::size_t room, void* value,
                         std::size_t* size) {
    return answer(query, room, value, size,
                  [&] { return real.clGetPlatformInfo(platform, query, room, value, size); });
}

cl_int get_device_info(cl_device_id device, cl_device_info query, std::size_t room, void* value,
                       std::size_t* size) {
    return answer(query, room, value, size,
                  [&] { return real.clGetDeviceInfo(device, query, room, value, size); });
}

cl_int get_group_info(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info query,
                      std::size_t room, void* value, std::size_t* size) {
    return answer(query, room, value, size,
                  [&] { return real.clGetKernelWorkGroupInfo(kernel, device, query, room, value, size); });
}

cl_int get_timestamp(cl_event event, cl_profiling_info query, std::size_t room, void* value,
                     std::size_t* size) {
    const cl_int status = real.clGetEventProfilingInfo(event, query, room, value, size);
    cl_ulong& time = *static_cast<cl_ulong*>(value);
    time = strikes("time-zero") ? 0 : time;
    time = strikes("time-frozen") ? 1'000'000 : time;
    time = strikes("time-backwards") ? ~time : time;
    time = strikes("time-fast") ? time * 40 : time;
    time = strikes("time-slow") ? time / 40 : time;
    return status;
}

}  // namespace

bool emulates(const std::string& extension) {
    const auto [fault, listed] = posed_answer(CL_DEVICE_EXTENSIONS);
    return listed != nullptr && fault != "false-extensions" && listed->bytes.contains(extension);
}

bool allows_buffer(std::size_t bytes) {
    return is_within(CL_DEVICE_MAX_MEM_ALLOC_SIZE, bytes);
}

bool allows_launch(cl_kernel kernel, cl_uint dimensions, const std::size_t* group) {
    std::size_t items = 1;
    for (cl_uint axis = 0; group != nullptr && axis < dimensions; ++axis) {
        items *= group[axis];
    }
    cl_ulong local_memory = 0;
    real.clGetKernelWorkGroupInfo(kernel, nullptr, CL_KERNEL_LOCAL_MEM_SIZE, sizeof local_memory,
                                  &local_memory, nullptr);
    // A kernel that requires its group size may go up to the device's limit.
    std::array<std::size_t, 3> required{};
    real.clGetKernelWorkGroupInfo(kernel, nullptr, CL_KERNEL_COMPILE_WORK_GROUP_SIZE, sizeof required,
                                  required.data(), nullptr);
    return is_within(required[0] != 0 ? CL_DEVICE_MAX_WORK_GROUP_SIZE : CL_KERNEL_WORK_GROUP_SIZE, items) &&
           is_within(CL_DEVICE_LOCAL_MEM_SIZE, local_memory);
}

void plant_in_answers(cl_icd_dispatch& table) {
    table.clGetDeviceIDs = get_device_ids;
    table.clGetPlatformInfo = get_platform_info;
    table.clGetDeviceInfo = get_device_info;
    table.clGetKernelWorkGroupInfo = get_group_info;
    table.clGetEventProfilingInfo = get_timestamp;
}

}  // namespace faulty
