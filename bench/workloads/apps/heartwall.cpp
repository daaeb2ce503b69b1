#include "workloads/apps/heartwall.hpp"

#include <algorithm>
#include <workloads/apps/heartwall.cl.hpp>

#include "workloads/apps/floats.hpp"
#include "workloads/apps/pinned.hpp"

namespace odc::heart {
namespace {

cl::Kernel build_kernel(Device& device, const Recording& recording, const char* name) {
    return device.kernel(heartwall_cl, name,
                         {{"FRAME_WIDTH", recording.scan.size().width},
                          {"FRAME_HEIGHT", recording.scan.size().height},
                          {"POINTS", recording.scan.points()},
                          {"SIDE", recording.search.side},
                          {"SHIFTS", recording.search.shifts},
                          {"ADAPTATION", float_literal(adaptation)}});
}

/// All points' windows, one below the other.
Extent windows_of(const Recording& recording) {
    const auto side = static_cast<std::size_t>(recording.search.side + recording.search.shifts - 1);
    return {side, recording.scan.points() * side};
}

Extent row_sums_of(const Recording& recording) {
    return {static_cast<std::size_t>(recording.search.shifts), windows_of(recording).height};
}

Extent scores_of(const Recording& recording) {
    const auto side = static_cast<std::size_t>(recording.search.shifts);
    return {side, recording.scan.points() * side};
}

std::vector<std::uint8_t> first_looks_of(const Recording& recording) {
    std::vector<std::uint8_t> looks;
    for (std::size_t point = 0; point < recording.scan.points(); ++point) {
        const std::vector look =
            patch_of(recording.scan, 0, starting_pixel(recording.scan, point, 0), recording.search.side);
        looks.append_range(look);
    }
    return looks;
}

}  // namespace

Recording::Recording(const Device& device, const Study& study)
    : scan(study.frame, study.inner_points, study.outer_points),
      search(study.search),
      pixels(pinned<std::uint8_t>(device, Ultrasound::frames * study.frame.area())) {
    std::copy_n(scan.frame(0), Ultrasound::frames * study.frame.area(), pixels.get());
}

Tracker::Stage::Stage(Device& device, cl::Kernel code, Extent range, Extent work_group)
    : kernel(std::move(code)),
      items(range),
      group(work_group),
      attendance(device, groups_over(items, group).area()) {}

std::vector<cl::Kernel> Tracker::kernels(Device& device, const Recording& recording) {
    return {build_kernel(device, recording, "cut_windows"), build_kernel(device, recording, "sum_rows"),
            build_kernel(device, recording, "correlate")};
}

Tracker::Tracker(Device& device, std::shared_ptr<const Recording> recording, Extent group)
    : device_(device),
      recording_(std::move(recording)),
      adapt_templates_(group_for_each_point(build_kernel(device, *recording_, "adapt_templates"))),
      cut_windows_(device, build_kernel(device, *recording_, "cut_windows"), windows_of(*recording_), group),
      sum_rows_(device, build_kernel(device, *recording_, "sum_rows"), row_sums_of(*recording_), group),
      correlate_(device, build_kernel(device, *recording_, "correlate"),
                 {scores_of(*recording_).width, scores_of(*recording_).height / 4}, group),
      locate_(group_for_each_point(build_kernel(device, *recording_, "locate"))),
      frame_(device.buffer(scan().size().area())),
      places_(device.buffer(scan().points() * sizeof(cl_int2))),
      first_looks_(device.upload(first_looks_of(*recording_))),
      templates_(device.buffer(first_looks_.getInfo<CL_MEM_SIZE>() * sizeof(cl_float))),
      windows_(device.buffer(windows_of(*recording_).area() * sizeof(cl_float))),
      row_sums_(device.buffer(row_sums_of(*recording_).area() * sizeof(cl_float2))),
      scores_(device.buffer(scores_of(*recording_).area() * sizeof(cl_float))),
      sightings_(device.buffer(most_frames * scan().points() * sizeof(Sighting))),
      track_(pinned<Sighting>(device, most_frames * scan().points())) {
    set_arguments(adapt_templates_.kernel, frame_, places_, first_looks_, templates_,
                  cl::Local(adapt_templates_.group.width * sizeof(cl_float4)),
                  adapt_templates_.attendance.buffer());
    set_arguments(cut_windows_.kernel, frame_, places_, windows_, cut_windows_.attendance.buffer());
    set_arguments(sum_rows_.kernel, windows_, row_sums_, sum_rows_.attendance.buffer());
    set_arguments(correlate_.kernel, windows_, row_sums_, templates_, scores_,
                  correlate_.attendance.buffer());
}

Tracker::Stage Tracker::group_for_each_point(const cl::Kernel& kernel) const {
    // Half of the local memory is left for the driver's own use.
    const std::size_t scratch = device_.handle.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>() / (2 * sizeof(cl_float4));
    const std::size_t items =
        device_.group_size(kernel, std::min<std::size_t>(device_.is_cpu() ? 16 : 256, scratch));
    return {device_, kernel, {items, scan().points()}, {items, 1}};
}

void Tracker::enqueue(const Stage& stage) const {
    enqueue_over(device_, stage.kernel, stage.items, stage.group);
}

void Tracker::upload(std::size_t frame) const {
    const std::size_t bytes = scan().size().area();
    device_.queue.enqueueWriteBuffer(frame_, CL_FALSE, 0, bytes,
                                     recording_->pixels.get() + frame % Ultrasound::frames * bytes);
}

void Tracker::start(Run run) {
    std::vector<cl_int2> places(scan().points());
    for (std::size_t point = 0; point < places.size(); ++point) {
        places[point] = starting_pixel(scan(), point, run.stamp);
    }
    upload(run.stamp);
    device_.queue.enqueueWriteBuffer(places_, CL_TRUE, 0, places.size() * sizeof(cl_int2), places.data());
}

void Tracker::follow(Run run) {
    for (std::uint32_t step = 0; step < run.amount; ++step) {
        enqueue(adapt_templates_);
        upload(run.stamp + step + 1);
        enqueue(cut_windows_);
        enqueue(sum_rows_);
        enqueue(correlate_);
        set_arguments(locate_.kernel, frame_, scores_, places_, sightings_,
                      cl::Local(locate_.group.width * sizeof(cl_float4)), locate_.attendance.buffer(), step,
                      run.stamp);
        enqueue(locate_);
    }
    device_.queue.enqueueReadBuffer(sightings_, CL_TRUE, 0, track(run).size_bytes(), track_.get());
}

void Tracker::check(Run run) {
    for (Stage* stage : {&adapt_templates_, &cut_windows_, &sum_rows_, &correlate_, &locate_}) {
        stage->attendance.check(run.amount);
    }
    check_track(scan(), recording_->search, track(run), run.stamp);
}

}  // namespace odc::heart

namespace odc::workloads {

Plan heartwall(Session& session) {
    using namespace heart;
    Device& device = session.device;
    const auto recording =
        std::make_shared<const Recording>(device, session.smoke ? smoke_study : full_study);
    const std::vector<cl::Kernel> kernels = Tracker::kernels(device, *recording);
    const auto job = [=, &device](Extent group) -> Job {
        const auto tracker = std::make_shared<Tracker>(device, recording, group);
        return {.max_amount = Tracker::most_frames,
                .prepare = [=](Run run) { tracker->start(run); },
                .launch = [=](Run run) { tracker->follow(run); },
                .touch_output = device.toucher_of(tracker->places()),
                .check = [=](Run run) { tracker->check(run); },
                .facts = device.facts_of(kernels)};
    };
    return {group_shapes(session, fitting_groups(device, kernels, {{32, 2}, {32, 8}}), job)};
}

}  // namespace odc::workloads
