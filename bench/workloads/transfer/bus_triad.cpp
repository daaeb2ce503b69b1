#include <workloads/transfer/bus_triad.cl.hpp>

#include "workloads/common/host_buffer.hpp"
#include "workloads/common/kernel_job.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"
#include "workloads/common/triad.hpp"
#include "workloads/transfer/transfer.hpp"

namespace odc::workloads {
namespace {

/// The arrays are cut into chunks, which take turns in a few slots of device memory. With a queue each for
/// uploads, kernels and readbacks, the bus can carry one chunk down while it brings another back.
struct Schedule {
    std::size_t chunks = 1;
    std::size_t slots = 1;
    bool overlaps = false;
};

struct Slot {
    cl::Kernel kernel;
    cl::Buffer a, b, c;
};

/// b and c follow each other in `inputs`.
Job triad_job(Device& device, const HostBuffer& inputs, const HostBuffer& output, std::size_t bytes,
              Schedule schedule) {
    const std::size_t words = bytes / sizeof(float);
    const std::size_t chunk_bytes = bytes / schedule.chunks;
    const std::size_t items = chunk_bytes / sizeof(cl_float4);
    const cl::CommandQueue& uploads = device.queue;
    const cl::CommandQueue kernels = schedule.overlaps ? make_queue(device, Order::in_order) : uploads;
    const cl::CommandQueue readbacks = schedule.overlaps ? make_queue(device, Order::in_order) : uploads;
    std::vector<Slot> slots;
    for (std::size_t slot = 0; slot < schedule.slots; ++slot) {
        slots.push_back({device.kernel(bus_triad_cl, "triad"), device.buffer(chunk_bytes),
                         device.buffer(chunk_bytes), device.buffer(chunk_bytes)});
    }
    const std::size_t group = device.group_size(slots[0].kernel, std::min<std::size_t>(items, 256));

    const auto prepare = [=](Run run) {
        for (const Slot& slot : slots) {
            set_arguments(slot.kernel, slot.a, slot.b, slot.c, triad_scale(run.stamp));
        }
    };
    const auto launch = [=](Run run) {
        std::vector<std::vector<cl::Event>> emptied(slots.size());
        for (std::size_t chunk = 0; chunk < schedule.chunks; ++chunk) {
            const Slot& slot = slots[chunk % slots.size()];
            std::vector<cl::Event>& slot_emptied = emptied[chunk % slots.size()];
            const std::size_t first = chunk * words / schedule.chunks;
            const cl_uint* b = inputs.get() + source_offset(run.stamp) + first;
            std::vector<cl::Event> filled(1);
            std::vector<cl::Event> computed(1);
            uploads.enqueueWriteBuffer(slot.b, CL_FALSE, 0, chunk_bytes, b, &slot_emptied);
            uploads.enqueueWriteBuffer(slot.c, CL_FALSE, 0, chunk_bytes, b + words, nullptr, filled.data());
            uploads.flush();
            kernels.enqueueNDRangeKernel(slot.kernel, cl::NullRange, items, group, &filled, computed.data());
            kernels.flush();
            slot_emptied.assign(1, {});
            readbacks.enqueueReadBuffer(slot.a, CL_FALSE, 0, chunk_bytes, output.get() + first, &computed,
                                        slot_emptied.data());
            readbacks.flush();
        }
        // Not finish(), which on Rusticl 22.3 does not wait for commands that were already flushed.
        cl::WaitForEvents(emptied[(schedule.chunks - 1) % slots.size()]);
    };
    const auto check = [=](Run run) {
        spot_check(output.get(), words, run.stamp, [&](std::size_t index, cl_uint word) {
            const std::size_t b = source_offset(run.stamp) + index;
            return is_triad(word, b, b + words, run.stamp);
        });
    };
    return {.work = 3 * static_cast<double>(bytes),
            .prepare = prepare,
            .launch = launch,
            .touch_output = device.toucher_of(slots[(schedule.chunks - 1) % slots.size()].a),
            .check = check};
}

/// A bus wants few, large chunks. Within the host's memory, chunks that a cache holds win.
std::vector<Schedule> schedules_for(const Device& device) {
    if (device.info.shares_host_memory) {
        return {{.chunks = 1},
                {.chunks = 64},
                {.chunks = 64, .slots = 2, .overlaps = true},
                {.chunks = 256, .slots = 2, .overlaps = true}};
    }
    return {{.chunks = 1},
            {.chunks = 16, .slots = 16, .overlaps = true},
            {.chunks = 16, .slots = 4, .overlaps = true}};
}

}  // namespace

Plan triad(Session& session) {
    note_shared_memory(session);
    Device& device = session.device;
    const std::size_t full_bytes = bytes_past_cache(session, 6, session.smoke ? 256 * KiB : 128 * MiB);
    const HostBuffer inputs = host_noise(device, Residence::pinned, 2 * full_bytes + source_slack);
    const HostBuffer output = host_noise(device, Residence::pinned, full_bytes);
    const auto shapes_over = [=, &device](std::size_t bytes) {
        Shapes shapes;
        for (const Schedule schedule : schedules_for(device)) {
            if (bytes / schedule.chunks >= 4 * KiB) {
                shapes.push_back(
                    {schedule.overlaps
                         ? formatted("{} chunks overlapped in {} slots", schedule.chunks, schedule.slots)
                         : formatted("{} in sequence", schedule.chunks),
                     [=, &device] { return triad_job(device, inputs, output, bytes, schedule); }});
            }
        }
        return shapes;
    };
    return {shapes_over(full_bytes), {size_axis(4 * KiB, full_bytes, 3, shapes_over)}};
}

}  // namespace odc::workloads
