// One blocking transfer at a time: write-buffer, read-buffer, bus-download and bus-readback.

#include "workloads/common/host_buffer.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"
#include "workloads/transfer/transfer.hpp"

namespace odc::workloads {
namespace {

enum class Direction { to_device, to_host };

/// A run is a single transfer, since a second would overwrite the evidence of the first.
Job transfer_job(Device& device, Direction direction, const HostBuffer& host, const cl::Buffer& remote,
                 std::size_t bytes) {
    return {.work = static_cast<double>(bytes),
            .launch =
                [=, &device](Run run) {
                    const std::size_t offset = source_offset(run.stamp);
                    if (direction == Direction::to_device) {
                        // A blocking write may return once the data is staged.
                        cl::Event arrived;
                        device.queue.enqueueWriteBuffer(remote, CL_TRUE, 0, bytes, host.get() + offset,
                                                        nullptr, &arrived);
                        arrived.wait();
                    } else {
                        device.queue.enqueueReadBuffer(remote, CL_TRUE, offset * sizeof(cl_uint), bytes,
                                                       host.get());
                    }
                },
            // What was read is on the host already, where the check looks without the driver's help.
            .touch_output = direction == Direction::to_device ? device.toucher_of(remote) : [] {},
            .check =
                [=, &device](Run run) {
                    const auto has_arrived = [&](std::size_t index, cl_uint word) {
                        return word == noise(source_offset(run.stamp) + index);
                    };
                    if (direction == Direction::to_device) {
                        spot_check(device, remote, bytes / sizeof(cl_uint), run.stamp, has_arrived);
                    } else {
                        spot_check(host.get(), bytes / sizeof(cl_uint), run.stamp, has_arrived);
                    }
                }};
}

Plan transfer_plan(Session& session, Direction direction, Residence residence) {
    note_shared_memory(session);
    Device& device = session.device;
    const std::size_t capacity = bytes_past_cache(session, 2, 256 * MiB);
    const HostBuffer host = host_noise(device, residence, capacity);
    // A kernel fills it, which also makes a driver that allocates lazily put it on the device.
    const cl::Buffer remote = filled_with_noise(device, device.buffer(capacity));
    const auto shapes_over = [=, &device](std::size_t wanted) {
        const std::size_t bytes = std::min(wanted, capacity - source_slack);
        return Shapes{
            {"blocking", [=, &device] { return transfer_job(device, direction, host, remote, bytes); }}};
    };
    return {shapes_over(capacity), {size_axis(4 * KiB, capacity, 1, shapes_over)}};
}

}  // namespace

Plan write_buffer(Session& session) {
    return transfer_plan(session, Direction::to_device, Residence::pageable);
}

Plan read_buffer(Session& session) {
    return transfer_plan(session, Direction::to_host, Residence::pageable);
}

Plan bus_download(Session& session) {
    return transfer_plan(session, Direction::to_device, Residence::pinned);
}

Plan bus_readback(Session& session) {
    return transfer_plan(session, Direction::to_host, Residence::pinned);
}

}  // namespace odc::workloads
