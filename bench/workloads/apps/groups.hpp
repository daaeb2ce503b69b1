#pragma once

#include <functional>
#include <vector>

#include "workloads/workload.hpp"

namespace odc {

/// The size of a picture, a range or a work-group.
struct Extent {
    std::size_t width = 0;
    std::size_t height = 0;

    std::size_t area() const { return width * height; }
    /// With `margin` more on every side.
    Extent grown(std::size_t margin) const { return {width + 2 * margin, height + 2 * margin}; }
    bool operator==(const Extent&) const = default;
};

/// The `wanted` work-groups, whose sides are powers of two, cut down until all `kernels` allow them.
std::vector<Extent> fitting_groups(const Device& device, const std::vector<cl::Kernel>& kernels,
                                   const std::vector<Extent>& wanted);

/// How many work-groups cover `items`, each way.
Extent groups_over(Extent items, Extent group);

/// Enqueues whole work-groups that cover `items`, and does not wait.
void enqueue_over(const Device& device, const cl::Kernel& kernel, Extent items, Extent group);

using GroupJob = std::function<Job(Extent group)>;

/// A shape for each work-group; in a smoke run, for the first only.
Shapes group_shapes(const Session& session, std::vector<Extent> groups, const GroupJob& job);

/// The same for a job that makes a frame of some size. A CPU takes too long over a whole frame to try each
/// work-group on it, so there they race on a small one, with even sides, and only the winner is left.
Shapes frame_shapes(Session& session, const std::vector<Extent>& groups, Extent size, const GroupJob& job,
                    const std::function<GroupJob(Extent size)>& job_of_size);

}  // namespace odc
