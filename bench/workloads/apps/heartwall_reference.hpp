#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "workloads/apps/ultrasound.hpp"

namespace odc::heart {

/// The share of a template that comes from the latest frame.
constexpr double adaptation = 0.25;

struct Search {
    int side;    // of a template; odd
    int shifts;  // places tried each way, from -shifts / 2 on; a multiple of 4
};

/// What the device found of one point in one frame. heartwall.cl explains the fields.
struct Sighting {
    cl_float2 place;
    cl_int2 pixel;
    cl_float peak;
    cl_float spread;
    cl_uint probe;
    cl_uint padding;
};

/// A run starts at the frame `stamp`, with each point on the pixel nearest to its true place.
cl_int2 starting_pixel(const Ultrasound& scan, std::size_t point, std::uint32_t stamp);

/// The square of `side` pixels around `centre`, row by row.
std::vector<std::uint8_t> patch_of(const Ultrasound& scan, std::size_t frame, cl_int2 centre, int side);

/// `track` holds every point's sighting in each frame after the frame `stamp`. Throws "wrong result" unless
/// all are within a pixel of the truth, and a sample of them has the host's scores.
void check_track(const Ultrasound& scan, Search search, std::span<const Sighting> track, std::uint32_t stamp);

}  // namespace odc::heart
