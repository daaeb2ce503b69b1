#pragma once

#include <memory>
#include <span>
#include <vector>

#include "workloads/apps/heartwall_reference.hpp"
#include "workloads/common/attendance.hpp"

namespace odc::heart {

struct Study {
    Extent frame;
    std::size_t inner_points;
    std::size_t outer_points;
    Search search;
};

constexpr Study full_study{{609, 590}, 20, 31, {.side = 51, .shifts = 32}};
constexpr Study smoke_study{{122, 118}, 2, 3, {.side = 15, .shifts = 8}};

/// A study's scan, with a copy in memory from which the device can stream it.
struct Recording {
    Recording(const Device& device, const Study& study);

    Ultrasound scan;
    Search search;
    std::shared_ptr<std::uint8_t> pixels;
};

/// Follows a recording's points on the device.
class Tracker {
public:
    static constexpr std::uint32_t most_frames = 400;

    /// The kernels that take the work-group of the constructor.
    static std::vector<cl::Kernel> kernels(Device& device, const Recording& recording);

    Tracker(Device& device, std::shared_ptr<const Recording> recording, Extent group);

    /// Puts the points where they are in the frame run.stamp.
    void start(Run run);
    /// Uploads and searches the next run.amount frames, and reads the track back.
    void follow(Run run);
    /// Throws "wrong result" unless every launch since start() ran in full and the track is right.
    void check(Run run);
    const cl::Buffer& places() const { return places_; }
    std::span<const Sighting> track(Run run) const { return {track_.get(), run.amount * scan().points()}; }

private:
    /// A kernel that runs once a frame.
    struct Stage {
        Stage(Device& device, cl::Kernel code, Extent range, Extent work_group);

        cl::Kernel kernel;
        Extent items;
        Extent group;
        Attendance attendance;
    };

    const Ultrasound& scan() const { return recording_->scan; }
    Stage group_for_each_point(const cl::Kernel& kernel) const;
    void enqueue(const Stage& stage) const;
    void upload(std::size_t frame) const;

    Device& device_;
    std::shared_ptr<const Recording> recording_;
    Stage adapt_templates_, cut_windows_, sum_rows_, correlate_, locate_;
    cl::Buffer frame_, places_, first_looks_, templates_, windows_, row_sums_, scores_, sightings_;
    std::shared_ptr<Sighting> track_;
};

}  // namespace odc::heart
