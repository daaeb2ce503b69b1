#pragma once

#include <array>

#include "workloads/apps/frame.hpp"

namespace odc::julia {

// The kernel is built with the same figures.
constexpr int iterations = 10;
constexpr int steps = 160;         // of one ray, at most
constexpr double escape = 256;     // the norm at which an orbit has left
constexpr double bound = 1.5;      // the radius of a sphere around the set
constexpr double touch = 0x1p-10;  // a ray this close to the set has hit it
constexpr double floor_level = -1.125;

struct Vector {
    double x = 0;
    double y = 0;
    double z = 0;
};

/// What a frame shows.
struct View {
    Vector eye;
    Vector corner;  // the direction of the top left pixel's ray
    Vector across;  // from there to the next pixel's
    Vector down;
    std::array<double, 4> c;
    Vector light;
    double hardness;  // of the shadows
    Colour paint;
};

/// Only the paint depends on `tag`, so every frame takes the same work.
View view_of(Extent size, std::uint32_t tag);

/// Of each frame.
constexpr std::size_t pixels_to_check = 2048;

/// Traces `count` pixels, which `stamp` picks, in double precision. Throws "wrong result" if too many of them
/// differ from the frame's.
void check_pixels(const Frame& frame, const View& view, std::size_t count, std::uint32_t stamp);

}  // namespace odc::julia
