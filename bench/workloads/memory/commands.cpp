// The driver's own kernels: copy-buffer and fill-buffer. A run is one command, since a second would overwrite
// the evidence of the first.

#include <array>
#include <cstring>

#include "workloads/common/limits.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"
#include "workloads/transfer/transfer.hpp"

namespace odc::workloads {
namespace {

Job copy_job(Device& device, const cl::Buffer& source, const cl::Buffer& target, std::size_t bytes) {
    return {.work = 2 * static_cast<double>(bytes),
            .launch =
                [=, &device](Run run) {
                    device.queue.enqueueCopyBuffer(source, target, source_offset(run.stamp) * sizeof(cl_uint),
                                                   0, bytes);
                    device.finish();
                },
            .touch_output = device.toucher_of(target),
            .check =
                [=, &device](Run run) {
                    spot_check(device, target, bytes / sizeof(cl_uint), run.stamp,
                               [&](std::size_t index, cl_uint word) {
                                   return word == noise(source_offset(run.stamp) + index);
                               });
                }};
}

/// The pattern of a run, repeated to 16 bytes. No byte is zero, or the same as in the run before.
cl_uint4 pattern_of(Run run, std::size_t pattern_bytes) {
    std::array<cl_uchar, sizeof(cl_uint4)> bytes{};
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        bytes.at(index) = static_cast<cl_uchar>(1 + (run.stamp + 37 * (index % pattern_bytes)) % 255);
    }
    return std::bit_cast<cl_uint4>(bytes);
}

template <typename Pattern>
Shape fill_shape(Device& device, const cl::Buffer& target, std::size_t bytes) {
    const auto fill = [=, &device](Run run) {
        const cl_uint4 repeated = pattern_of(run, sizeof(Pattern));
        Pattern pattern{};
        std::memcpy(&pattern, &repeated, sizeof pattern);
        device.queue.enqueueFillBuffer(target, pattern, 0, bytes);
        device.finish();
    };
    const auto check = [=, &device](Run run) {
        const auto words = std::bit_cast<std::array<cl_uint, 4>>(pattern_of(run, sizeof(Pattern)));
        spot_check(device, target, bytes / sizeof(cl_uint), run.stamp,
                   [&](std::size_t index, cl_uint word) { return word == words.at(index % words.size()); });
    };
    return {formatted("a pattern of {} bytes", sizeof(Pattern)), [=, &device] {
                return Job{.work = static_cast<double>(bytes),
                           .launch = fill,
                           .touch_output = device.toucher_of(target),
                           .check = check};
            }};
}

}  // namespace

Plan copy_buffer(Session& session) {
    Device& device = session.device;
    const std::size_t capacity = bytes_past_cache(session, 2);
    const cl::Buffer source = filled_with_noise(device, device.buffer(capacity));
    const cl::Buffer target = filled_with_noise(device, device.buffer(capacity), 1);
    const auto shapes_over = [=, &device](std::size_t wanted) {
        const std::size_t bytes = std::min(wanted, capacity - source_slack);
        return Shapes{{"one copy", [=, &device] { return copy_job(device, source, target, bytes); }}};
    };
    return {.shapes = shapes_over(capacity),
            .axes = {size_axis(4 * KiB, capacity, 2, shapes_over)},
            .limit = [&device] { return memory_limit(device); }};
}

Plan fill_buffer(Session& session) {
    Device& device = session.device;
    // Some drivers fill a pattern at a time on one core, and would take seconds over more. NVIDIA's does not
    // finish 8 GiB.
    const std::size_t capacity =
        bytes_past_cache(session, 1, device.is_cpu() ? footprint_past_caches(device.info) / 2 : GiB);
    const cl::Buffer target = filled_with_noise(device, device.buffer(capacity));
    const auto shapes_over = [=, &device](std::size_t bytes) {
        return Shapes{fill_shape<cl_uint>(device, target, bytes),
                      fill_shape<cl_uint4>(device, target, bytes)};
    };
    return {.shapes = shapes_over(capacity),
            .axes = {size_axis(4 * KiB, capacity, 1, shapes_over)},
            .limit = [&device] { return memory_limit(device); }};
}

}  // namespace odc::workloads
