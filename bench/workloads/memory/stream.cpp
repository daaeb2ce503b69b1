// Peak bandwidth: mem-read, mem-write, mem-copy and mem-triad.

#include <algorithm>
#include <memory>
#include <workloads/memory/stream.cl.hpp>

#include "workloads/common/attendance.hpp"
#include "workloads/common/limits.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"
#include "workloads/common/triad.hpp"

namespace odc::workloads {
namespace {

struct Tiling {
    std::size_t width;  // words per access
    std::size_t group;
    std::size_t streams;
    std::size_t steps;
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

    /// Sets the arguments after the two that all stream kernels share.
    template <typename... Arguments>
    void bind(const Arguments&... arguments) const {
        cl::Kernel target = kernel;
        cl_uint index = 2;
        (target.setArg(index++, arguments), ...);
    }
};

constexpr std::size_t array_salt = 0x3C6E'F372;

struct Operation {
    const char* kernel;
    std::size_t arrays;
    bool writes;
    /// Gives the job its `prepare` and its check of the output.
    Job (*steps)(Device&, const Pass&);
};

Job read_steps(Device& device, const Pass& pass) {
    const cl::Buffer sums = device.upload(std::vector<cl_uint>(pass.groups()));
    pass.bind(sums, pass.arrays[0]);
    return {.check = [=, &device, launches = cl_uint{0}](Run run) mutable {
        launches += run.amount;
        const std::vector<cl_uint> found = device.download<cl_uint>(sums, pass.groups());
        const std::size_t block = pass.tiling.block_words();
        for (const std::size_t group :
             spots(pass.groups(), std::max<std::size_t>(8, 512 * KiB / block), run.stamp)) {
            cl_uint sum = 0;
            for (std::size_t word = group * block; word < (group + 1) * block; ++word) {
                sum += noise(word & (pass.range.words - 1));
            }
            if (found[group] != sum * launches) {
                throw Failure(Exit::wrong, formatted("the sum that work-group {} read is wrong", group));
            }
        }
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

Job write_steps(Device& device, const Pass& pass) {
    return {.prepare = [=](Run run) { pass.bind(pass.arrays[0], run.stamp); },
            .check = output_check(device, pass, [](std::size_t index, cl_uint word, cl_uint stamp) {
                return word == noise(index + stamp);
            })};
}

Job copy_steps(Device& device, const Pass& pass) {
    return {.prepare = [=](Run run) { pass.bind(pass.arrays[0], pass.arrays[1], run.stamp); },
            .check = output_check(device, pass, [](std::size_t index, cl_uint word, cl_uint stamp) {
                return word == noise(index + array_salt) + stamp;
            })};
}

Job triad_steps(Device& device, const Pass& pass) {
    return {.prepare =
                [=](Run run) {
                    pass.bind(pass.arrays[0], pass.arrays[1], pass.arrays[2], triad_scale(run.stamp));
                },
            .check = output_check(device, pass, [](std::size_t index, cl_uint word, cl_uint stamp) {
                return is_triad(word, index + array_salt, index + 2 * array_salt, stamp);
            })};
}

std::vector<Tiling> tilings_for(const Device& device, const Operation& operation) {
    if (device.wants_vectors()) {
        return {{16, 1, 1, 4096, operation.writes}, {16, 1, 4, 1024, operation.writes}, {16, 1, 2, 2048}};
    }
    if (device.is_cpu()) {
        // One group to a SIMD register, and long streams for the prefetcher.
        return {{2, 8, 8, 1024}, {8, 8, 1, 256}};
    }
    if (operation.writes) {
        return {{4, 256, 1, 1}, {4, 256, 4, 1}, {4, 1024, 2, 1}, {1, 256, 4, 4}};
    }
    return {{4, 256, 2, 2, false, true},
            {4, 1024, 4, 1, false, true},
            {4, 512, 4, 1, false, true},
            {4, 256, 4, 8},
            {1, 256, 8, 8}};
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

    Attendance attendance(device, pass.groups());
    set_arguments(kernel, attendance.buffer(), static_cast<cl_uint>(range.words / tiling.width - 1));
    Job job = operation.steps(device, pass);
    job.work = static_cast<double>(range.span * sizeof(cl_uint) * operation.arrays);
    job.max_amount = most_launches;
    job.launch = [=, &device](Run run) {
        device.launch(kernel, pass.groups() * tiling.group, tiling.group, run.amount);
    };
    job.check = [=, check_output = job.check](Run run) mutable {
        attendance.check(run.amount);
        check_output(run);
    };
    return job;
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
