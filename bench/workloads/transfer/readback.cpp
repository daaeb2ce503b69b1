// Ways to the host that drivers make slow: read-unaligned, read-cold, map-read and image-readback.

#include <cstring>

#include "opencl/host_memory.hpp"
#include "workloads/common/host_buffer.hpp"
#include "workloads/common/image.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"
#include "workloads/transfer/transfer.hpp"

namespace odc::workloads {
namespace {

/// A run is one read, and leaves `bytes` of noise from index `first_of(run)` on at `destination()`.
Job readback_job(std::size_t bytes, std::function<void(Run)> read,
                 const std::function<const cl_uint*()>& destination,
                 const std::function<std::size_t(Run)>& first_of) {
    return {.work = static_cast<double>(bytes),
            .launch = std::move(read),
            .touch_output = [] {},  // the check looks without the driver's help
            .check =
                [=](Run run) {
                    spot_check(destination(), bytes / sizeof(cl_uint), run.stamp,
                               [first = first_of(run)](std::size_t index, cl_uint word) {
                                   return word == noise(first + index);
                               });
                }};
}

/// read-buffer, into wherever `destination` says.
Job buffer_job(Device& device, std::size_t capacity, const std::function<cl_uint*()>& destination) {
    const cl::Buffer remote = filled_with_noise(device, device.buffer(capacity));
    const std::size_t bytes = capacity - source_slack;
    const auto first_of = [](Run run) { return source_offset(run.stamp); };
    const auto read = [=, &device](Run run) {
        device.queue.enqueueReadBuffer(remote, CL_TRUE, first_of(run) * sizeof(cl_uint), bytes,
                                       destination());
    };
    return readback_job(bytes, read, destination, first_of);
}

Job unaligned_job(Device& device, std::size_t capacity) {
    const HostBuffer host = host_noise(device, Residence::pageable, capacity);
    return buffer_job(device, capacity, [host] { return host.get() + 1; });
}

Job cold_job(Device& device, std::size_t capacity) {
    const auto pages = std::make_shared<HostBuffer>();
    Job job = buffer_job(device, capacity, [pages] { return pages->get(); });
    job.prepare = [=](Run) {
        *pages = nullptr;
        *pages = untouched_words(capacity / sizeof(cl_uint));
    };
    return job;
}

Job map_job(Device& device, std::size_t bytes) {
    const HostBuffer host = host_noise(device, Residence::pageable, bytes);
    const cl::Buffer remote = device.buffer(bytes);
    const auto read = [=, &device](Run) {
        void* const mapped = device.queue.enqueueMapBuffer(remote, CL_TRUE, CL_MAP_READ, 0, bytes);
        std::memcpy(host.get(), mapped, bytes);
        device.queue.enqueueUnmapMemObject(remote, mapped);
        device.finish();
    };
    Job job = readback_job(bytes, read, [host] { return host.get(); }, [](Run run) { return run.stamp; });
    // A driver may keep what it has mapped, so the device changes all of it.
    job.prepare = [=, &device](Run run) { filled_with_noise(device, remote, run.stamp); };
    return job;
}

Job image_job(Device& device, std::size_t capacity) {
    const Texture texture = noise_texture(device, capacity);
    const HostBuffer host = host_noise(device, Residence::pageable, capacity);
    // Each run starts at another row, so that every word differs from what the run before delivered.
    constexpr std::size_t spare_rows = 16;
    const std::size_t rows = texture.height - spare_rows;
    const std::size_t row_words = texture.width * Texture::channels;
    const auto read = [=, &device](Run run) {
        device.queue.enqueueReadImage(texture.image, CL_TRUE, {0, run.stamp % spare_rows, 0},
                                      {texture.width, rows, 1}, 0, 0, host.get());
    };
    return readback_job(
        rows * row_words * sizeof(cl_uint), read, [host] { return host.get(); },
        [=](Run run) { return run.stamp % spare_rows * row_words; });
}

Plan readback_plan(Session& session, const char* shape, std::size_t most_bytes,
                   Job (*job)(Device&, std::size_t)) {
    note_shared_memory(session);
    const std::size_t bytes = bytes_past_cache(session, 2, most_bytes);
    return {{{shape, [=, &session] { return job(session.device, bytes); }}}};
}

}  // namespace

Plan read_unaligned(Session& session) {
    return readback_plan(session, "blocking", 256 * MiB, unaligned_job);
}

Plan read_cold(Session& session) {
    // Page faults bound it, and no cache.
    return readback_plan(session, "blocking", 64 * MiB, cold_job);
}

Plan map_read(Session& session) {
    return readback_plan(session, "map, memcpy, unmap", 128 * MiB, map_job);
}

Plan image_readback(Session& session) {
    return readback_plan(session, "blocking", 128 * MiB, image_job);
}

}  // namespace odc::workloads
