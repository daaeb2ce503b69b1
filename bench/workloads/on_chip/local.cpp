// Local memory: local-read and barrier.

#include <bit>
#include <numeric>
#include <workloads/on_chip/local.cl.hpp>

#include "workloads/common/kernel_job.hpp"
#include "workloads/common/limits.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"

namespace odc::workloads {
namespace {

constexpr std::size_t rows = 16;
constexpr std::uint32_t steps_per_round = 16;

/// What the work-item that starts at each column should find.
std::vector<cl_uint> expected_sums(std::size_t columns, std::size_t width, Run run) {
    std::vector<cl_uint> of_column(columns);
    for (std::size_t word = 0; word < rows * columns * width; ++word) {
        of_column[word / width % columns] += noise(run.stamp + word);
    }
    const auto laps = static_cast<cl_uint>(run.amount / columns);
    std::vector<cl_uint> sums(columns, laps * std::accumulate(of_column.begin(), of_column.end(), 0U));
    for (std::size_t first = 0; first < columns; ++first) {
        for (std::size_t round = 0; round < run.amount % columns; ++round) {
            sums[first] += of_column[(first + round) % columns];
        }
    }
    return sums;
}

Job read_job(Session& session, std::size_t width, bool as_longs = false) {
    Device& device = session.device;
    const std::size_t bytes = std::min<std::size_t>(
        session.smoke ? KiB : 16 * KiB, std::bit_floor(device.handle.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>()));
    const std::size_t columns = bytes / (rows * width * sizeof(cl_uint));
    Defines defines{{"WIDTH", width}, {"COLUMNS", columns}};
    if (as_longs) {
        defines.emplace_back("LONGS", width / 2);
    }
    const cl::Kernel kernel = device.kernel(local_cl, "read_columns", defines);
    const std::size_t group = device.group_size(kernel, arithmetic_group(device, width));
    // Each group first fills its table, so small groups must be few.
    const std::size_t items = items_to_fill(session) / (group == 1 ? 16 : 1);
    const cl::Buffer sums = device.buffer(items * sizeof(cl_uint));
    const auto check = [=, &device](Run run) {
        spot_check(device, sums, items, run.stamp,
                   [expected = expected_sums(columns, width, run)](std::size_t item, cl_uint sum) {
                       return sum == expected[item % expected.size()];
                   });
    };
    return job_from(device, {.kernel = kernel,
                             .items = items,
                             .group = group,
                             .work = static_cast<double>(items * rows * width * sizeof(cl_uint)),
                             .max_amount = longest_loop,
                             .prepare =
                                 [=](Run run) {
                                     set_own_arguments(kernel, sums, cl::Local(bytes),
                                                       static_cast<cl_uint>(columns - 1), run.amount,
                                                       run.stamp);
                                 },
                             .check_output = check});
}

Job barrier_job(Device& device, std::size_t wanted_group) {
    const cl::Kernel kernel = device.kernel(local_cl, "hand_round", {{"WIDTH", 1}, {"COLUMNS", 1}});
    const std::size_t group = device.group_size(kernel, wanted_group);
    const cl::Buffer ends = device.buffer(group * sizeof(cl_uint));
    const auto check = [=, &device](Run run) {
        spot_check(device, ends, group, run.stamp,
                   [&, steps = run.amount * steps_per_round](std::size_t item, cl_uint word) {
                       return word == noise(run.stamp + (item + steps) % group) + steps;
                   });
    };
    return job_from(device, {.kernel = kernel,
                             .items = group,
                             .group = group,
                             .work = steps_per_round,
                             .max_amount = longest_loop,
                             .prepare =
                                 [=](Run run) {
                                     set_own_arguments(kernel, ends, cl::Local(2 * group * sizeof(cl_uint)),
                                                       run.amount, run.stamp);
                                 },
                             .check_output = check});
}

}  // namespace

Plan local_read(Session& session) {
    const Device& device = session.device;
    Plan plan{.limit = [&device] { return arithmetic_limit(device, Pipe::local_read); }};
    for (const std::size_t width : device.wants_vectors() ? std::vector{16U, 8U} : std::vector{4U, 2U, 1U}) {
        plan.shapes.push_back(
            {formatted("{} bytes at a time", 4 * width), [=, &session] { return read_job(session, width); }});
    }
    // llvmpipe loads a vector one component at a time, so wider components are faster.
    if (device.is_cpu() && !device.wants_vectors() && device.has_64_bit_integers()) {
        plan.shapes.push_back({"32 bytes at a time, as ulong4",
                               [&session] { return read_job(session, 8, /*as_longs=*/true); }});
    }
    return plan;
}

Plan barrier(Session& session) {
    Device& device = session.device;
    const std::size_t most =
        device.group_size(device.kernel(local_cl, "hand_round", {{"WIDTH", 1}, {"COLUMNS", 1}}), 256);
    const auto shapes_of = [&device](std::size_t group) {
        return Shapes{
            {formatted("a group of {}", group), [=, &device] { return barrier_job(device, group); }}};
    };
    return {shapes_of(most),
            {{{.title = "Work-group size", .x_unit = "work-items"}, geometric(2, most), shapes_of}}};
}

}  // namespace odc::workloads
