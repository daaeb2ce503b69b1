#pragma once

#include <cstdint>

#include "workloads/apps/frame.hpp"

namespace odc::raw {

// The camera: a 14-bit sensor behind an RGGB filter.
constexpr int black_level = 512;
constexpr int white_level = 16383;
/// The gains that make grey grey.
constexpr Colour daylight_gains{2.0, 1.0, 1.5};
/// From its balanced colours to linear sRGB.
constexpr std::array<Colour, 3> camera_to_srgb{
    {{1.6, -0.45, -0.15}, {-0.2, 1.45, -0.25}, {0.05, -0.5, 1.45}}};

/// Which of red, green and blue the sensor sees at a place.
constexpr std::size_t filter_at(std::size_t x, std::size_t y) {
    return x % 2 + y % 2;
}

/// A test scene in linear sRGB: a landscape behind a board with colour patches, a grey ramp, a Siemens star,
/// a zone plate and a slanted edge. It is 1 high and 1.5 wide, and `pixel` sets the scale of its finest
/// detail.
Colour scene_at(double x, double y, double pixel);

/// Photographs the scene, with photon and read noise.
void expose(std::uint16_t* sensor, Extent size);

}  // namespace odc::raw
