// The time of a load that needs the one before: cache-latency and mem-latency.

#include <bit>
#include <memory>
#include <workloads/on_chip/chase.cl.hpp>

#include "workloads/common/kernel_job.hpp"
#include "workloads/common/routes.hpp"
#include "workloads/common/sizes.hpp"

namespace odc::workloads {
namespace {

/// The longest cache line that devices have.
constexpr cl_uint node_bytes = 128;

/// How a node names the next one.
struct Link {
    const char* name;
    const char* macro;
    cl_uint steps_per_round;
};

constexpr Link offsets{"offsets", "OFFSETS", 257};
constexpr Link pointers{"pointers", "POINTERS", 257};
/// For CPUs. llvmpipe's code for a load is long, and a longer round of it outgrows the decoded instructions'
/// cache.
constexpr Link indices{"indices", "INDICES", 65};

/// Each run goes on from where the last one ended, so a node is met again only after all others.
struct Cycle {
    cl::Buffer nodes;
    cl_uint bits;
    cl_uint place = 0;

    cl_uint offset_of(cl_uint later) const {
        const cl_uint mask = (1U << bits) - 1;
        cl_uint node = (place + later) * 0x9E3779B1U & mask;
        node = (node ^ node >> (bits + 1) / 2) * 0x85EBCA77U & mask;
        return (node ^ node >> (bits + 1) / 2) * node_bytes;
    }
};

Job chase_job(Session& session, const std::shared_ptr<Cycle>& cycle, const Link& by) {
    Device& device = session.device;
    const cl_uint steps_per_round = by.steps_per_round;
    const Defines defines{{"NODE_BYTES", node_bytes},
                          {by.macro, 1},
                          {"ROUND", joined(std::vector<std::string>(steps_per_round, "STEP"), " ")}};
    // Nodes are written in the cycle's order, so those that stay in a cache are the last to be met.
    const cl::Kernel link = device.kernel(chase_cl, "link_nodes", defines);
    const std::size_t count = std::size_t{1} << cycle->bits;
    set_arguments(link, cycle->nodes, cycle->bits);
    device.launch(link, count, device.group_size(link, std::min<std::size_t>(count / 2, 256)));

    const cl::Kernel kernel = device.kernel(chase_cl, "chase", defines);
    const cl::Buffer sum = device.buffer(sizeof(cl_uint));
    const auto check = [=, &device](Run run) {
        cl_uint expected = run.stamp;
        for (cl_uint round = 1; round <= run.amount; ++round) {
            expected += cycle->offset_of(round * steps_per_round);
        }
        cycle->place += run.amount * steps_per_round;
        if (device.download<cl_uint>(sum, 1).front() != expected) {
            throw Failure(Exit::wrong,
                          formatted("a chain of {} loads left its cycle", run.amount * steps_per_round));
        }
    };
    Job job = job_from(device, {.kernel = kernel,
                                .work = static_cast<double>(steps_per_round),
                                .max_amount = longest_loop,
                                .prepare =
                                    [=](Run run) {
                                        set_own_arguments(kernel, cycle->nodes, sum, cycle->offset_of(0),
                                                          run.amount, run.stamp);
                                    },
                                .check_output = check});
    // A sweep's runs are too short to bring a cycle into a large cache by themselves.
    if (session.sweep && count * node_bytes <= 64 * MiB) {
        run_and_check(job, {.amount = static_cast<cl_uint>(count / steps_per_round + 1), .stamp = 0});
    }
    return job;
}

Shapes chase_shapes(Session& session, std::size_t bytes) {
    const auto cycle = std::make_shared<Cycle>(
        Cycle{session.device.huge_buffer(bytes), static_cast<cl_uint>(std::countr_zero(bytes / node_bytes))});
    const auto shape = [&](const Link& by) {
        return Shape{by.name, [=, &session] { return chase_job(session, cycle, by); }};
    };
    return {shape(session.device.is_cpu() ? indices : offsets),
            speculative(shape(pointers), "the compiler can't keep pointers in memory")};
}

Axis footprint_axis(Session& session) {
    return size_axis(4 * KiB, bytes_past_cache(session, 1, GiB), 0,
                     [&session](std::size_t bytes) { return chase_shapes(session, bytes); });
}

Plan latency_plan(Session& session, std::size_t bytes) {
    return session.sweep ? Plan{.axes = {footprint_axis(session)}} : Plan{chase_shapes(session, bytes)};
}

}  // namespace

Plan cache_latency(Session& session) {
    return latency_plan(session, 16 * KiB);
}

Plan mem_latency(Session& session) {
    return latency_plan(session, bytes_past_cache(session, 1, GiB));
}

}  // namespace odc::workloads
