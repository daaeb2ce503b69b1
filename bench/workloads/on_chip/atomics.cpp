#include <workloads/on_chip/atomics.cl.hpp>

#include "workloads/common/kernel_job.hpp"
#include "workloads/common/limits.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"

namespace odc::workloads {
namespace {

enum class Space { local, global };

constexpr cl_uint adds_per_round = 8;

/// For each work-item of a group.
std::vector<cl_uint> expected_digests(cl_uint words_per_item, cl_uint group, cl_uint sharers, Run run) {
    cl_uint addends = 0;
    for (cl_uint round = 0, addend = run.stamp; round < run.amount; ++round) {
        addend = addend * 0x9E3779B1U + (addend >> 15);
        addends += addend;
    }
    std::vector<cl_uint> sums(group);
    for (cl_uint item = 0; item < group; ++item) {
        sums[item / sharers] += addends + run.amount * item;
    }
    std::vector<cl_uint> digests(group);
    for (cl_uint item = 0; item < group; ++item) {
        for (cl_uint word = 0; word < words_per_item; ++word) {
            digests[item] =
                digests[item] * 30 + word + adds_per_round / words_per_item * sums[item / sharers];
        }
    }
    return digests;
}

Job add_job(Session& session, Space space, cl_uint words_per_item, std::size_t sharers) {
    Device& device = session.device;
    const bool is_global = space == Space::global;
    // Separate words need no barrier, and llvmpipe runs a kernel that has one a tenth slower.
    const bool waits = sharers > 1 || !device.is_cpu();
    const cl::Kernel kernel = device.kernel(atomics_cl, "add_atomically",
                                            {{"SPACE", is_global ? "global" : "local"},
                                             {"IS_GLOBAL", is_global ? 1 : 0},
                                             {"WORDS", words_per_item},
                                             {"ADDS", adds_per_round},
                                             {"WAITS", waits ? 1 : 0}});
    const std::size_t group = device.group_size(kernel, 256);
    if (sharers > group) {
        throw Failure(Exit::unsupported, formatted("needs work-groups of {}", sharers));
    }
    // Few enough that the global words stay in the last cache, where a GPU does its atomics.
    const std::size_t filling = items_to_fill(session);
    const std::size_t items =
        is_global && !device.is_cpu() ? std::max<std::size_t>(filling / 8 / group, 2) * group : filling;
    const cl::Buffer sums = device.buffer(items * sizeof(cl_uint));
    const cl::Buffer words =
        is_global ? device.buffer(items * words_per_item * sizeof(cl_uint)) : cl::Buffer();
    const auto prepare = [=](Run run) {
        const auto bind = [&](const auto& memory) {
            set_own_arguments(kernel, sums, memory, static_cast<cl_uint>(sharers), run.amount, run.stamp,
                              cl_uint{0});
        };
        is_global ? bind(words) : bind(cl::Local(group * words_per_item * sizeof(cl_uint)));
    };
    const auto check = [=, &device](Run run) {
        const std::vector<cl_uint> expected =
            expected_digests(words_per_item, static_cast<cl_uint>(group), static_cast<cl_uint>(sharers), run);
        spot_check(device, sums, items, run.stamp,
                   [&](std::size_t item, cl_uint digest) { return digest == expected[item % group]; });
    };
    return job_from(device, {.kernel = kernel,
                             .items = items,
                             .group = group,
                             .work = static_cast<double>(items * adds_per_round),
                             .max_amount = longest_loop / (adds_per_round + 1),
                             .prepare = prepare,
                             .check_output = check});
}

Plan atomic_plan(Session& session, Space space) {
    const auto shapes_for = [=, &session](std::size_t sharers) {
        const auto shape = [=, &session](const char* name, cl_uint words_per_item) {
            return Shape{name, [=, &session] { return add_job(session, space, words_per_item, sharers); }};
        };
        Shapes shapes{shape("atomic_add", adds_per_round)};
        // A GPU overlaps adds to separate words, but a CPU is a tenth faster on one.
        if (session.device.is_cpu()) {
            shapes.push_back(shape("atomic_add, one word", 1));
        }
        return shapes;
    };
    return {
        shapes_for(1),
        {{{.title = "Work-items that share a word", .x_unit = "work-items"}, geometric(1, 256), shapes_for}}};
}

}  // namespace

Plan atomic_local(Session& session) {
    Plan plan = atomic_plan(session, Space::local);
    plan.limit = [&session] { return arithmetic_limit(session.device, Pipe::local_atomic); };
    return plan;
}

Plan atomic_global(Session& session) {
    return atomic_plan(session, Space::global);
}

}  // namespace odc::workloads
