#include "workloads/apps/raw_develop.hpp"

#include <algorithm>
#include <cmath>
#include <workloads/apps/raw_develop.cl.hpp>

#include "workloads/apps/floats.hpp"
#include "workloads/apps/pinned.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/common/spot_check.hpp"

namespace odc::raw {
namespace {

using Triple = std::array<std::size_t, 3>;

cl::Kernel build_kernel(Device& device, const char* name) {
    return device.kernel(raw_develop_cl, name,
                         {{"BLACK", black_level},
                          {"PEDESTAL", float_literal(pedestal)},
                          {"TOE", float_literal(toe)},
                          Frame::seal_macro()});
}

/// The whole picture if it fits, and otherwise squares, which waste least on their margins.
std::vector<Region> tiles_of(Extent picture, std::size_t buffer_bytes) {
    const std::size_t pixels = buffer_bytes / sizeof(cl_float4);
    if (picture.grown(margin).area() <= pixels) {
        return {{0, 0, picture}};
    }
    const std::size_t outer_side = static_cast<std::size_t>(std::sqrt(pixels)) / 2 * 2;
    if (outer_side <= 2 * margin) {
        throw Failure(Exit::unsupported, formatted("no tile fits a buffer of {} bytes", buffer_bytes));
    }
    const std::size_t side = outer_side - 2 * margin;
    std::vector<Region> tiles;
    for (std::size_t top = 0; top < picture.height; top += side) {
        for (std::size_t left = 0; left < picture.width; left += side) {
            tiles.push_back(
                {left, top, {std::min(side, picture.width - left), std::min(side, picture.height - top)}});
        }
    }
    return tiles;
}

/// Large enough for any stage's output, with every page touched.
cl::Buffer stage_buffer(Device& device, const Region& tile) {
    return filled_with_noise(device, device.buffer(tile.size.grown(margin).area() * sizeof(cl_float4)));
}

/// Each run has an exposure of its own.
Settings settings_of(Run run) {
    Settings settings;
    for (double& gain : settings.gains) {
        gain *= 1 + 0.2 * uniform(run.stamp);
    }
    return settings;
}

GroupJob job_for(const Device& device, const std::shared_ptr<Darkroom>& darkroom) {
    return [=, &device](Extent group) -> Job {
        return {.work = static_cast<double>(darkroom->frame().size().area()),
                .prepare = [=](Run) { darkroom->wipe(); },
                .launch = [=](Run run) { darkroom->develop(settings_of(run), run.stamp, group); },
                .touch_output = [=] { darkroom->touch_output(); },
                .check = [=](Run run) { darkroom->check(settings_of(run), run.stamp); },
                .facts = device.facts_of(darkroom->kernels())};
    };
}

}  // namespace

Darkroom::Darkroom(Device& device, Extent size, std::size_t buffer_bytes)
    : device_(device),
      white_balance_(build_kernel(device, "white_balance")),
      demosaic_(build_kernel(device, "demosaic")),
      denoise_(build_kernel(device, "denoise")),
      tone_curve_(build_kernel(device, "tone_curve")),
      sharpen_(build_kernel(device, "sharpen")),
      tiles_(tiles_of(size, buffer_bytes)),
      mosaic_(device.buffer(tiles_.front().size.grown(margin).area() * sizeof(cl_ushort))),
      front_(stage_buffer(device, tiles_.front())),
      back_(stage_buffer(device, tiles_.front())),
      sensor_(pinned<std::uint16_t>(device, size.grown(margin).area())),
      frame_(device, size) {
    expose(sensor_.get(), size.grown(margin));
}

void Darkroom::wipe() const {
    device_.queue.enqueueFillBuffer(mosaic_, cl_uint{0}, 0, mosaic_.getInfo<CL_MEM_SIZE>());
    device_.finish();
}

void Darkroom::develop(const Settings& settings, std::uint32_t stamp, Extent group) {
    for (const Region& tile : tiles_) {
        upload(tile);
        run_stages(tile, settings, stamp, group);
        read_back(tile);
    }
    device_.finish();
}

void Darkroom::upload(const Region& tile) {
    constexpr std::size_t pixel = sizeof(cl_ushort);
    const Extent size = tile.size.grown(margin);
    if (tiles_.size() == 1) {
        device_.queue.enqueueWriteBuffer(mosaic_, CL_FALSE, 0, size.area() * pixel, sensor());
    } else {
        device_.queue.enqueueWriteBufferRect(mosaic_, CL_FALSE, Triple{},
                                             Triple{tile.left * pixel, tile.top, 0},
                                             Triple{size.width * pixel, size.height, 1}, 0, 0,
                                             frame_.size().grown(margin).width * pixel, 0, sensor());
    }
}

void Darkroom::run_stages(const Region& tile, const Settings& settings, std::uint32_t stamp, Extent group) {
    std::size_t margin_left = margin;
    cl::Buffer input = mosaic_;
    const auto stage = [&](const cl::Kernel& kernel, std::size_t reach, const auto&... arguments) {
        margin_left -= reach;
        const Extent size = tile.size.grown(margin_left);
        set_arguments(kernel, input, back_,
                      cl_int2{{static_cast<int>(size.width), static_cast<int>(size.height)}}, arguments...);
        enqueue_over(device_, kernel, size, group);
        std::swap(front_, back_);
        input = front_;
    };
    const auto& [red, green, blue] = settings.gains;
    constexpr double range = white_level - black_level;
    const std::size_t width = frame_.size().width;

    stage(white_balance_, 0, floats({red / range, green / range, blue / range}));
    stage(demosaic_, 2, static_cast<float>(stamp % 256));
    stage(denoise_, 2, 1, static_cast<float>(settings.thresholds[0]));
    stage(denoise_, 4, 2, static_cast<float>(settings.thresholds[1]));
    stage(tone_curve_, 0, floats(camera_to_srgb[0]), floats(camera_to_srgb[1]), floats(camera_to_srgb[2]),
          static_cast<float>(settings.shoulder));
    stage(sharpen_, 2, static_cast<float>(settings.sharpening),
          static_cast<cl_uint>(tile.top * width + tile.left), static_cast<cl_uint>(width));
}

void Darkroom::read_back(const Region& tile) {
    constexpr std::size_t pixel = sizeof(cl_uint);
    if (tiles_.size() == 1) {
        device_.queue.enqueueReadBuffer(front_, CL_FALSE, 0, frame_.bytes(), frame_.words());
    } else {
        device_.queue.enqueueReadBufferRect(front_, CL_FALSE, Triple{},
                                            Triple{tile.left * pixel, tile.top, 0},
                                            Triple{tile.size.width * pixel, tile.size.height, 1}, 0, 0,
                                            frame_.size().width * pixel, 0, frame_.words());
    }
}

void Darkroom::check(const Settings& settings, std::uint32_t stamp) const {
    constexpr std::uint32_t counting_stages = 3;  // denoise twice, and the tone curve
    frame_.check_seals(stamp + counting_stages);

    // Every tile has transfers and launches of its own, so each gets patches, its first and last among them.
    const std::size_t patches = std::max<std::size_t>(64 / tiles_.size(), 3);
    for (const Region& tile : tiles_) {
        const Extent patch{std::min<std::size_t>(tile.size.width, 8),
                           std::min<std::size_t>(tile.size.height, 8)};
        const Extent grid = groups_over(tile.size, patch);
        for (const std::size_t index : spots(grid.area(), patches, stamp)) {
            const std::size_t x = std::min(index % grid.width * patch.width, tile.size.width - patch.width);
            const std::size_t y =
                std::min(index / grid.width * patch.height, tile.size.height - patch.height);
            check_region(frame_, sensor(), {tile.left + x, tile.top + y, patch}, settings);
        }
    }
}

}  // namespace odc::raw

namespace odc::workloads {

Plan raw_develop(Session& session) {
    using raw::Darkroom;
    Device& device = session.device;
    const Extent size = session.smoke ? Extent{24, 16} : Extent{3000, 2000};
    const std::size_t buffer_bytes = device.fitting_bytes(GiB, 2);
    const auto darkroom = std::make_shared<Darkroom>(device, size, buffer_bytes);
    if (darkroom->tiles().size() > 1) {
        session.note(formatted("the device's memory limits split the picture into {} tiles",
                               darkroom->tiles().size()));
    }
    const auto job_of_size = [&](Extent small) {
        return raw::job_for(device, std::make_shared<Darkroom>(device, small, buffer_bytes));
    };
    const std::vector<Extent> groups =
        fitting_groups(device, darkroom->kernels(), {{32, 8}, {128, 1}, {8, 8}});
    return {.shapes = frame_shapes(session, groups, size, raw::job_for(device, darkroom), job_of_size),
            .picture = [darkroom] { return darkroom->frame().picture(); }};
}

}  // namespace odc::workloads
