#include <workloads/transfer/bus_triad.cl.hpp>

#include "workloads/common/batch.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"
#include "workloads/common/triad.hpp"
#include "workloads/transfer/host_buffer.hpp"

namespace odc::workloads {
namespace {

/// The arrays are cut into chunks, which take turns on a few queues. One queue's upload can then overlap
/// another's readback.
struct Schedule {
    std::size_t queues;
    std::size_t chunks;
};

struct Lane {
    cl::CommandQueue queue;
    cl::Kernel kernel;
    cl::Buffer a, b, c;
};

/// b and c follow each other in `inputs`.
Job triad_job(Device& device, const HostBuffer& inputs, const HostBuffer& output, std::size_t bytes,
              Schedule schedule) {
    const std::size_t words = bytes / sizeof(float);
    const std::size_t chunk_bytes = bytes / schedule.chunks;
    const std::size_t items = chunk_bytes / sizeof(cl_float4);
    std::vector<Lane> lanes;
    for (std::size_t lane = 0; lane < schedule.queues; ++lane) {
        lanes.push_back({make_queue(device, Order::in_order), device.kernel(bus_triad_cl, "triad"),
                         device.buffer(chunk_bytes), device.buffer(chunk_bytes), device.buffer(chunk_bytes)});
    }
    const std::size_t group = device.group_size(lanes[0].kernel, std::min<std::size_t>(items, 256));

    const auto prepare = [=](Run run) {
        for (const Lane& lane : lanes) {
            set_arguments(lane.kernel, lane.a, lane.b, lane.c, triad_scale(run.stamp));
        }
    };
    const auto launch = [=](Run run) {
        for (std::size_t chunk = 0; chunk < schedule.chunks; ++chunk) {
            const Lane& lane = lanes[chunk % lanes.size()];
            const std::size_t first = chunk * words / schedule.chunks;
            const cl_uint* b = inputs.get() + source_offset(run.stamp) + first;
            lane.queue.enqueueWriteBuffer(lane.b, CL_FALSE, 0, chunk_bytes, b);
            lane.queue.enqueueWriteBuffer(lane.c, CL_FALSE, 0, chunk_bytes, b + words);
            lane.queue.enqueueNDRangeKernel(lane.kernel, cl::NullRange, items, group);
            lane.queue.enqueueReadBuffer(lane.a, CL_FALSE, 0, chunk_bytes, output.get() + first);
            lane.queue.flush();
        }
        for (const Lane& lane : lanes) {
            lane.queue.finish();
        }
    };
    const auto check = [=](Run run) {
        spot_check(output.get(), words, run.stamp, [&](std::size_t index, cl_uint word) {
            const std::size_t b = source_offset(run.stamp) + index;
            return is_triad(word, b, b + words, run.stamp);
        });
    };
    return {.work = 3 * static_cast<double>(bytes), .prepare = prepare, .launch = launch, .check = check};
}

}  // namespace

Plan triad(Session& session) {
    note_shared_memory(session);
    Device& device = session.device;
    const std::size_t full_bytes = bytes_past_cache(session, 6, 64 * MiB) / (session.smoke ? 2 : 1);
    const HostBuffer inputs = host_noise(device, Residence::pinned, 2 * full_bytes + source_slack);
    const HostBuffer output = host_noise(device, Residence::pinned, full_bytes);
    const auto shapes_over = [=, &device](std::size_t bytes) {
        Shapes shapes;
        for (const Schedule schedule :
             {Schedule{1, 1}, Schedule{2, 16}, Schedule{3, 16}, Schedule{3, 32}, Schedule{4, 64}}) {
            if (bytes / schedule.chunks >= 4 * KiB) {
                shapes.push_back(
                    {formatted("{} chunks on {} queues", schedule.chunks, schedule.queues),
                     [=, &device] { return triad_job(device, inputs, output, bytes, schedule); }});
            }
        }
        return shapes;
    };
    return {shapes_over(full_bytes), {size_axis(4 * KiB, full_bytes, 3, shapes_over)}};
}

}  // namespace odc::workloads
