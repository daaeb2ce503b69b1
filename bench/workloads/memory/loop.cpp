// One fixed plain kernel each: loop-read, loop-write and loop-copy.

#include <workloads/memory/loop.cl.hpp>

#include "workloads/common/kernel_job.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"

namespace odc::workloads {
namespace {

constexpr std::size_t slices = 32;
constexpr std::size_t columns = 256;
constexpr std::size_t loop_items = slices * columns;

struct Loop {
    cl::Kernel kernel;
    cl::Buffer memory;
    std::size_t slice;  // in ulongs

    std::size_t words() const { return 2 * slices * slice; }
};

using Check = std::function<void(Run)>;

Check read_check(Device& device, Loop loop) {
    const cl::Buffer sums = device.buffer(loop_items * sizeof(cl_ulong));
    loop.kernel.setArg(3, sums);
    return [=, &device](Run run) {
        const std::vector<cl_ulong> found = device.download<cl_ulong>(sums, loop_items);
        for (const std::size_t item : spots(loop_items, slices, run.stamp)) {
            cl_ulong sum = run.stamp;
            for (std::size_t row = 0; row < loop.slice; row += columns) {
                const std::size_t word = 2 * (item / columns * loop.slice + item % columns + row);
                sum += noise(word) | cl_ulong{noise(word + 1)} << 32;
            }
            if (found[item] != sum) {
                throw Failure(Exit::wrong, formatted("the sum that work-item {} read is wrong", item));
            }
        }
    };
}

Check write_check(Device& device, Loop loop) {
    return [=, &device](Run run) {
        spot_check(device, loop.memory, loop.words(), run.stamp, [&](std::size_t index, cl_uint word) {
            const std::size_t element = index / 2;
            const std::size_t seed =
                run.stamp + 4 * (element / loop.slice * columns + element % columns) + index % 2;
            return word ==
                   noise(seed) + static_cast<cl_uint>(element % loop.slice / columns) * noise(seed + 2);
        });
    };
}

Check copy_check(Device& device, Loop loop) {
    return [=, &device](Run run) {
        spot_check(device, loop.memory, loop.words(), run.stamp, [&](std::size_t index, cl_uint word) {
            const bool is_copy = index / 2 % loop.slice >= loop.slice / 2;
            return word ==
                   (is_copy ? noise(index - loop.slice) ^ (index % 2 == 0 ? run.stamp : 0) : noise(index));
        });
    };
}

Plan loop_plan(Session& session, const char* name, Check (*make_check)(Device&, Loop)) {
    Device& device = session.device;
    device.require_64_bit_integers();
    const auto job_over = [=, &device](std::size_t bytes) -> Job {
        const std::size_t slice = bytes / sizeof(cl_ulong) / slices;
        const Loop loop{device.kernel(loop_cl, name, {{"SLICE", slice}}),
                        filled_with_noise(device, device.buffer(bytes)), slice};
        return job_from(device,
                        {.kernel = loop.kernel,
                         .items = loop_items,
                         .group = device.group_size(loop.kernel, 64),
                         .work = static_cast<double>(bytes),
                         .batches = repeated_launches,
                         .prepare = [=](Run run) { set_own_arguments(loop.kernel, loop.memory, run.stamp); },
                         .check_output = make_check(device, loop)});
    };
    const auto shapes_over = [=](std::size_t bytes) {
        return Shapes{{"plain loop", [=] { return job_over(bytes); }}};
    };
    // A CPU walks one column at a time, at a crawl, so it gets half its usual footprint.
    const std::size_t bytes = bytes_past_cache(session, device.is_cpu() ? 2 : 1, GiB);
    return {shapes_over(bytes), {size_axis(2 * loop_items * sizeof(cl_ulong), bytes, 1, shapes_over)}};
}

}  // namespace

Plan loop_read(Session& session) {
    return loop_plan(session, "loop_read", read_check);
}

Plan loop_write(Session& session) {
    return loop_plan(session, "loop_write", write_check);
}

Plan loop_copy(Session& session) {
    return loop_plan(session, "loop_copy", copy_check);
}

}  // namespace odc::workloads
