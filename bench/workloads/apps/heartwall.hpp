#pragma once

#include <memory>
#include <span>
#include <vector>

#include "workloads/apps/heartwall_reference.hpp"
#include "workloads/common/attendance.hpp"

namespace odc::heart {

/// A scan in memory from which the device can stream it.
struct Recording {
    Recording(const Device& device, Ultrasound source);

    Ultrasound scan;
    std::shared_ptr<std::uint8_t> pixels;  // all frames, pinned
};

/// Follows a recording's points on the device.
class Tracker {
public:
    static constexpr std::uint32_t most_frames = 400;

    /// The kernels that take the work-group of the constructor.
    static std::vector<cl::Kernel> kernels(Device& device, const Ultrasound& scan, Search search);

    Tracker(Device& device, std::shared_ptr<const Recording> recording, Search search, Extent group);

    /// Puts the points where they are in the frame run.stamp.
    void start(Run run);
    /// Uploads and searches the next run.amount frames, and reads the track back.
    void follow(Run run);
    /// Throws "wrong result" unless every launch since start() ran in full and the track is right.
    void check(Run run);
    std::span<const Sighting> track(Run run) const { return {track_.get(), run.amount * scan().points()}; }

private:
    /// A kernel that runs once a frame.
    struct Stage {
        Stage(const Device& device, cl::Kernel code, Extent range, Extent work_group);

        cl::Kernel kernel;
        Extent items;
        Extent group;
        Attendance attendance;
    };

    const Ultrasound& scan() const { return recording_->scan; }
    Stage group_for_each_point(const cl::Kernel& kernel) const;
    void enqueue(const Stage& stage) const;
    void upload(std::size_t frame) const;

    const Device& device_;
    std::shared_ptr<const Recording> recording_;
    Search search_;
    Stage adapt_templates_, cut_windows_, sum_rows_, correlate_, locate_;
    cl::Buffer frame_, places_, first_looks_, templates_, windows_, row_sums_, scores_, sightings_;
    std::shared_ptr<Sighting> track_;
};

}  // namespace odc::heart
