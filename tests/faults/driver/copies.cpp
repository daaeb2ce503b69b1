// Faults in the driver's own copies, fills, maps and reads of images.

#include <algorithm>
#include <cstring>
#include <vector>

#include "driver.hpp"

namespace faulty {
namespace {

cl_int copy_buffer(cl_command_queue queue, cl_mem source, cl_mem target, std::size_t source_offset,
                   std::size_t target_offset, std::size_t bytes, cl_uint waits, const cl_event* wait_list,
                   cl_event* event) {
    const WaitList events = held_back(queue, waits, wait_list);
    return real.clEnqueueCopyBuffer(queue, source, target, source_offset, target_offset,
                                    strikes("half-copy") ? bytes / 2 : bytes, events.size(), events.data(),
                                    event);
}

cl_int fill_buffer(cl_command_queue queue, cl_mem buffer, const void* pattern, std::size_t pattern_bytes,
                   std::size_t offset, std::size_t bytes, cl_uint waits, const cl_event* wait_list,
                   cl_event* event) {
    // Zeros are spared: they only wipe a buffer between runs.
    const bool has_content = *static_cast<const char*>(pattern) != 0;
    const WaitList events = held_back(queue, waits, wait_list);
    return real.clEnqueueFillBuffer(queue, buffer, pattern, pattern_bytes, offset,
                                    strikes("half-copy", has_content) ? bytes / 2 : bytes, events.size(),
                                    events.data(), event);
}

void* map_buffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks, cl_map_flags flags,
                 std::size_t offset, std::size_t bytes, cl_uint waits, const cl_event* wait_list,
                 cl_event* event, cl_int* status) {
    run_held_commands();
    void* const mapped =
        real.clEnqueueMapBuffer(queue, buffer, blocks, flags, offset, bytes, waits, wait_list, event, status);
    if (strikes("half-copy", flags == CL_MAP_READ)) {
        std::memset(static_cast<char*>(mapped) + bytes / 2, 0, bytes / 2);
    }
    return mapped;
}

cl_int read_image(cl_command_queue queue, cl_mem image, cl_bool blocks, const std::size_t* origin,
                  const std::size_t* region, std::size_t row_pitch, std::size_t slice_pitch, void* host,
                  cl_uint waits, const cl_event* wait_list, cl_event* event) {
    run_held_commands();
    std::vector<std::size_t> extent(region, region + 3);
    extent[1] /= strikes("half-copy") ? 2U : 1U;
    return real.clEnqueueReadImage(queue, image, blocks, origin, extent.data(), row_pitch, slice_pitch, host,
                                   waits, wait_list, event);
}

}  // namespace

void plant_in_copies(cl_icd_dispatch& table) {
    table.clEnqueueCopyBuffer = copy_buffer;
    table.clEnqueueFillBuffer = fill_buffer;
    table.clEnqueueMapBuffer = map_buffer;
    table.clEnqueueReadImage = read_image;
}

}  // namespace faulty
