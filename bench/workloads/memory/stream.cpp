// Peak bandwidth: mem-read, mem-write, mem-copy and mem-triad.

#include <algorithm>
#include <memory>
#include <workloads/memory/stream.cl.hpp>

#include "workloads/common/kernel_job.hpp"
#include "workloads/common/limits.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"
#include "workloads/common/triad.hpp"

namespace odc::workloads {
namespace {

struct Tiling {
    std::size_t width = 4;  // words per access
    std::size_t group = 1;
    std::size_t streams = 1;
    std::size_t steps = 1;
    bool streaming = false;
    bool local_sum = false;  // the group adds up what it read before it tells global memory

    std::size_t block_words() const { return width * group * streams * steps; }
};

/// What a launch covers.
struct Range {
    std::size_t words;  // in each array
    std::size_t span;   // words accessed in each array: more than `words` if the launch wraps around
};

/// A kernel fitted to a range. Array n holds noise from index n * array_salt on.
struct Pass {
    cl::Kernel kernel;
    std::vector<cl::Buffer> arrays;
    Tiling tiling;
    Range range;

    std::size_t groups() const { return range.span / tiling.block_words(); }

    /// Sets the arguments after those that all stream kernels share.
    template <typename... Arguments>
    void bind(const Arguments&... arguments) const {
        set_own_arguments(kernel, static_cast<cl_uint>(range.words / tiling.width - 1), arguments...);
    }
};

constexpr std::size_t array_salt = 0x3C6E'F372;

struct Operation {
    const char* kernel;
    std::size_t arrays;
    bool writes;
    /// Gives the job its `prepare` and its check of the output.
    KernelJob (*steps)(Device&, const Pass&);
};

KernelJob read_steps(Device& device, const Pass& pass) {
    const cl::Buffer sums = device.upload(std::vector<cl_uint>(pass.groups()));
    pass.bind(sums, pass.arrays[0]);
    return {.check_output = [=, &device, launches = cl_uint{0}](Run run) mutable {
        launches += run.amount;
        const std::size_t block = pass.tiling.block_words();
        const auto is_right = [&](std::size_t group, cl_uint found) {
            cl_uint sum = 0;
            for (std::size_t word = group * block; word < (group + 1) * block; ++word) {
                sum += noise(word & (pass.range.words - 1));
            }
            return found == sum * launches;
        };
        sparse_check(device, sums, pass.groups(), std::max<std::size_t>(8, 512 * KiB / block), run.stamp,
                     is_right);
    }};
}

/// For a kernel whose output is array 0: `is_right(index, word, stamp)`.
template <typename Test>
auto output_check(Device& device, const Pass& pass, Test is_right) {
    return [=, &device](Run run) {
        spot_check(device, pass.arrays[0], pass.range.words, run.stamp,
                   [&](std::size_t index, cl_uint word) { return is_right(index, word, run.stamp); });
    };
}

KernelJob write_steps(Device& device, const Pass& pass) {
    return {.prepare = [=](Run run) { pass.bind(pass.arrays[0], run.stamp); },
            .check_output = output_check(device, pass, [](std::size_t index, cl_uint word, cl_uint stamp) {
                return word == noise(index + stamp);
            })};
}

KernelJob copy_steps(Device& device, const Pass& pass) {
    return {.prepare = [=](Run run) { pass.bind(pass.arrays[0], pass.arrays[1], run.stamp); },
            .check_output = output_check(device, pass, [](std::size_t index, cl_uint word, cl_uint stamp) {
                return word == noise(index + array_salt) + stamp;
            })};
}

KernelJob triad_steps(Device& device, const Pass& pass) {
    return {.prepare =
                [=](Run run) {
                    pass.bind(pass.arrays[0], pass.arrays[1], pass.arrays[2], triad_scale(run.stamp));
                },
            .check_output = output_check(device, pass, [](std::size_t index, cl_uint word, cl_uint stamp) {
                return is_triad(word, index + array_salt, index + 2 * array_salt, stamp);
            })};
}

std::vector<Tiling> tilings_for(const Device& device, const Operation& operation) {
    if (device.wants_vectors()) {
        return {{.width = 16, .steps = 4096, .streaming = operation.writes},
                {.width = 16, .streams = 4, .steps = 1024, .streaming = operation.writes},
                {.width = 16, .streams = 2, .steps = 2048}};
    }
    if (device.is_cpu()) {
        // One group to a SIMD register, and long streams for the prefetcher.
        return {{.width = 2, .group = 8, .streams = 8, .steps = 1024},
                {.width = 8, .group = 8, .steps = 256}};
    }
    if (operation.writes) {
        return {{.group = 256},
                {.group = 256, .streams = 4},
                {.group = 1024, .streams = 2},
                {.width = 1, .group = 256, .streams = 4, .steps = 4}};
    }
    return {{.group = 256, .streams = 2, .steps = 2, .local_sum = true},
            {.group = 1024, .streams = 4, .local_sum = true},
            {.group = 512, .streams = 4, .local_sum = true},
            {.group = 256, .streams = 4, .steps = 8},
            {.width = 1, .group = 256, .streams = 8, .steps = 8}};
}

Job stream_job(Device& device, const Operation& operation, const std::vector<cl::Buffer>& arrays,
               Tiling tiling, Range range) {
    const std::size_t most_per_stream = range.span / (tiling.width * tiling.streams);
    tiling.group = std::min(tiling.group, most_per_stream);
    tiling.steps = std::min(tiling.steps, most_per_stream / tiling.group);
    Defines defines{{"WIDTH", tiling.width},
                    {"STREAMS", tiling.streams},
                    {"STEPS", tiling.steps},
                    {"STREAMING", tiling.streaming ? 1 : 0},
                    {"LOCAL_SUM", tiling.local_sum ? 1 : 0}};
    // NVIDIA's driver allows a kernel groups of more than 256 only if its source requires them.
    const bool is_large = tiling.group > 256;
    if (is_large) {
        if (tiling.group > device.handle.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>()) {
            throw Failure(Exit::unsupported, formatted("needs work-groups of {}", tiling.group));
        }
        defines.emplace_back("REQUIRED_GROUP", tiling.group);
    }
    const cl::Kernel kernel = device.kernel(stream_cl, operation.kernel, defines);
    tiling.group = is_large ? tiling.group : device.group_size(kernel, tiling.group);
    const Pass pass{kernel, arrays, tiling, range};

    KernelJob job = operation.steps(device, pass);
    job.kernel = kernel;
    job.items = pass.groups() * tiling.group;
    job.group = tiling.group;
    job.work = static_cast<double>(range.span * sizeof(cl_uint) * operation.arrays);
    job.batches = repeated_launches;
    return job_from(device, job);
}

Plan stream_plan(Session& session, const Operation& operation) {
    Device& device = session.device;
    const std::size_t full_bytes = bytes_past_cache(session, operation.arrays);
    std::vector<cl::Buffer> arrays;
    for (std::size_t array = 0; array < operation.arrays; ++array) {
        arrays.push_back(filled_with_noise(device, device.huge_buffer(full_bytes), array * array_salt));
    }

    const auto shapes_over = [=, &device](std::size_t bytes, std::size_t span_bytes) {
        Shapes shapes;
        for (const Tiling& tiling : tilings_for(device, operation)) {
            const Range range{bytes / sizeof(cl_uint), span_bytes / sizeof(cl_uint)};
            shapes.push_back(
                {formatted("{} x {} x {} bytes per item, groups of up to {}{}", tiling.steps, tiling.streams,
                           4 * tiling.width, tiling.group, tiling.streaming ? ", streaming stores" : ""),
                 [=, &device] { return stream_job(device, operation, arrays, tiling, range); }});
        }
        return shapes;
    };
    Axis wrapping = size_axis(4 * KiB, full_bytes, 0, [=](std::size_t bytes) {
        return shapes_over(bytes, std::max(bytes, full_bytes / 4));
    });
    wrapping.curve.title = "Buffer size, many passes per launch";
    return {.shapes = shapes_over(full_bytes, full_bytes),
            .axes = {wrapping, size_axis(4 * KiB, full_bytes, static_cast<double>(operation.arrays),
                                         [=](std::size_t bytes) { return shapes_over(bytes, bytes); })},
            .limit = [&device] { return memory_limit(device); }};
}

}  // namespace

Plan mem_read(Session& session) {
    return stream_plan(session, {"read_words", 1, false, read_steps});
}

Plan mem_write(Session& session) {
    return stream_plan(session, {"write_words", 1, true, write_steps});
}

Plan mem_copy(Session& session) {
    return stream_plan(session, {"copy_words", 2, true, copy_steps});
}

Plan mem_triad(Session& session) {
    return stream_plan(session, {"triad", 3, true, triad_steps});
}

}  // namespace odc::workloads
