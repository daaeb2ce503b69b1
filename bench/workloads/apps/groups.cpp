#include "workloads/apps/groups.hpp"

#include <algorithm>
#include <bit>

namespace odc {

std::vector<Extent> fitting_groups(const Device& device, const std::vector<cl::Kernel>& kernels,
                                   const std::vector<Extent>& wanted) {
    const std::size_t tallest = std::bit_floor(device.handle.getInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>().at(1));
    std::vector<Extent> groups;
    for (const Extent& wish : wanted) {
        std::size_t items = wish.area();
        for (const cl::Kernel& kernel : kernels) {
            items = device.group_size(kernel, items);
        }
        const std::size_t width = std::min(wish.width, items);
        const Extent group{width, std::min(items / width, tallest)};
        if (!std::ranges::contains(groups, group)) {
            groups.push_back(group);
        }
    }
    return groups;
}

Extent groups_over(Extent items, Extent group) {
    return {(items.width + group.width - 1) / group.width, (items.height + group.height - 1) / group.height};
}

void enqueue_over(const Device& device, const cl::Kernel& kernel, Extent items, Extent group) {
    const Extent count = groups_over(items, group);
    device.queue.enqueueNDRangeKernel(kernel, cl::NullRange,
                                      {count.width * group.width, count.height * group.height},
                                      {group.width, group.height});
}

Shapes group_shapes(const Session& session, std::vector<Extent> groups, const GroupJob& job) {
    if (session.smoke) {
        groups.resize(1);
    }
    Shapes shapes;
    for (const Extent& group : groups) {
        shapes.push_back(
            {formatted("work-groups of {}x{}", group.width, group.height), [=] { return job(group); }});
    }
    return shapes;
}

Shapes frame_shapes(Session& session, const std::vector<Extent>& groups, Extent size, const GroupJob& job,
                    const std::function<GroupJob(Extent size)>& job_of_size) {
    if (!session.device.is_cpu() || session.smoke) {
        return group_shapes(session, groups, job);
    }
    const GroupJob trial = job_of_size({size.width / 16 * 2, size.height / 16 * 2});
    const Extent winner = groups[session.fastest(group_shapes(session, groups, trial))];
    return group_shapes(session, {winner}, [job](Extent group) {
        // The race has warmed the kernels up, so no frame of seconds need be thrown away.
        Job warm = job(group);
        warm.is_cold = true;
        return warm;
    });
}

}  // namespace odc
