#include "workloads/apps/julia.hpp"

#include <workloads/apps/julia.cl.hpp>

#include "workloads/apps/floats.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/common/probes.hpp"

namespace odc::julia {
namespace {

constexpr std::uint32_t most_frames = 4;

cl_float3 float3_of(const Vector& vector) {
    return floats({vector.x, vector.y, vector.z});
}

cl::Kernel build_kernel(Device& device) {
    return device.kernel(julia_cl, "render",
                         {{"ITERATIONS", iterations},
                          {"STEPS", steps},
                          {"ESCAPE", float_literal(escape)},
                          {"BOUND", float_literal(bound)},
                          {"TOUCH", float_literal(touch)},
                          {"FLOOR", float_literal(floor_level)},
                          Frame::seal_macro()});
}

/// An odd multiple of the stamp, so that a slot's tag comes round only after 256 runs.
std::uint32_t tag_of(Run run, std::uint32_t slot) {
    return run.stamp * (most_frames + 1) + slot;
}

GroupJob job_for(const Device& device, const std::shared_ptr<Renderer>& renderer, Extent size) {
    return [=, &device](Extent group) -> Job {
        const auto launch = [=, &device](Run run) {
            for (std::uint32_t slot = 0; slot < run.amount; ++slot) {
                renderer->enqueue(view_of(size, tag_of(run, slot)), tag_of(run, slot), group, slot);
            }
            device.finish();
        };
        const auto check = [=](Run run) {
            for (std::uint32_t slot = 0; slot < run.amount; ++slot) {
                const std::uint32_t tag = tag_of(run, slot);
                renderer->frame(slot).check_seals(tag);
                check_pixels(renderer->frame(slot), view_of(size, tag), pixels_to_check, tag);
            }
        };
        return {.work = static_cast<double>(size.area()),
                .max_amount = most_frames,
                .prepare = [=](Run run) { renderer->reserve(run.amount); },
                .launch = launch,
                .touch_output = device.toucher_of(renderer->pixels()),
                .check = check,
                .facts = device.facts_of({renderer->kernel()})};
    };
}

}  // namespace

Renderer::Renderer(Device& device, Extent size, std::size_t bands)
    : device_(device),
      size_(size),
      bands_(bands),
      kernel_(build_kernel(device)),
      pixels_(filled_with_noise(device, device.buffer((size.area() + 3) / 4 * sizeof(cl_uint4)))) {}

void Renderer::reserve(std::size_t count) {
    while (frames_.size() < count) {
        frames_.emplace_back(device_, size_);
    }
}

void Renderer::enqueue(const View& view, std::uint32_t tag, Extent group, std::size_t slot) {
    set_arguments(kernel_, pixels_, static_cast<cl_uint>(size_.width), static_cast<cl_uint>(size_.height),
                  float3_of(view.eye), float3_of(view.corner), float3_of(view.across), float3_of(view.down),
                  floats({view.c[0], view.c[1], view.c[2]}, view.c[3]), float3_of(view.light),
                  static_cast<float>(view.hardness), floats(view.paint), tag);
    constexpr cl_uint top_argument = 12;
    const std::size_t rows = (groups_over(size_, group).height + bands_ - 1) / bands_ * group.height;
    for (std::size_t top = 0; top < size_.height; top += rows) {
        kernel_.setArg(top_argument, static_cast<cl_uint>(top));
        enqueue_over(device_, kernel_, {size_.width, std::min(rows, size_.height - top)}, group);
    }
    device_.queue.enqueueReadBuffer(pixels_, CL_FALSE, 0, frame(slot).bytes(), frame(slot).words());
}

}  // namespace odc::julia

namespace odc::workloads {

Plan julia(Session& session) {
    using julia::Renderer;
    Device& device = session.device;
    const Extent size = session.smoke ? Extent{32, 18} : Extent{1920, 1080};
    // A whole frame would keep a small device in one launch for a second, close to a display's watchdog.
    const std::size_t bands = session.smoke ? 2 : std::max<std::size_t>(16 / compute_units(session), 1);
    const auto renderer = std::make_shared<Renderer>(device, size, bands);
    const auto job_of_size = [&](Extent small) {
        return julia::job_for(device, std::make_shared<Renderer>(device, small), small);
    };
    // Rays that run in step should lie close together, so that they take equally long.
    const std::vector<Extent> groups =
        fitting_groups(device, {renderer->kernel()}, {{8, 8}, {16, 8}, {4, 8}});
    return {
        .shapes = frame_shapes(session, groups, size, julia::job_for(device, renderer, size), job_of_size),
        .picture = [renderer] { return renderer->frame(0).picture(); }};
}

}  // namespace odc::workloads
