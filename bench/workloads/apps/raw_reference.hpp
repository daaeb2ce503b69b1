#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "workloads/apps/raw_scene.hpp"

namespace odc::raw {

/// The sensor has this many more pixels than the picture on every side: all that the stages reach, together.
constexpr std::size_t margin = 10;
constexpr double pedestal = 0x1p-9;  // added under the square root, for read noise
constexpr double toe = 0.25;         // of the tone curve

/// What the photographer sets.
struct Settings {
    Colour gains = daylight_gains;
    /// The largest difference of colour that counts as noise, at a spacing of 1 pixel and then of 2.
    std::array<double, 2> thresholds{0.09, 0.03};
    double shoulder = 0.4;
    double sharpening = 0.8;
};

/// A rectangle of the picture, which starts at even coordinates.
struct Region {
    std::size_t left = 0;
    std::size_t top = 0;
    Extent size;
};

/// A channel of linear sRGB after the tone curve and sRGB's gamma, from 0 to 1.
double toned(double linear, double shoulder);

/// Develops a region in double precision, row by row, to levels from 0 to 255 that are not rounded.
std::vector<Colour> develop_on_host(const std::uint16_t* sensor, Extent picture, const Region& region,
                                    const Settings& settings);

/// Throws "wrong result" if a pixel of the region differs from the host's by more than its rounding explains.
void check_region(const Frame& frame, const std::uint16_t* sensor, const Region& region,
                  const Settings& settings);

}  // namespace odc::raw
