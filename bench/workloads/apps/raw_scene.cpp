#include "workloads/apps/raw_scene.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "workloads/apps/bell_noise.hpp"

namespace odc::raw {
namespace {

Colour grey(double level) {
    return {level, level, level};
}

Colour blend(const Colour& from, const Colour& to, double share) {
    share = std::clamp(share, 0.0, 1.0);
    return {from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1]),
            from[2] + share * (to[2] - from[2])};
}

/// A smooth wave between -1 and 1 with a period of 1: much quicker than a sine.
double wave(double turns) {
    const double phase = turns + 4096.5 - static_cast<double>(static_cast<int>(turns + 4096.5)) - 0.5;
    return 8 * phase * (1 - 2 * std::abs(phase));
}

/// How much of a pixel lies inside an edge, as a lens would blur it.
double cover(double depth, double pixel) {
    return 0.5 + depth / (1.5 * pixel);
}

Colour landscape(double x, double y, double pixel) {
    const double meadow = 0.37 + 0.015 * wave(0.9 * x + 0.3);
    Colour colour{};
    if (y < meadow + pixel) {
        const double from_sun = (x - 1.2) * (x - 1.2) + (y - 0.1) * (y - 0.1);
        colour = blend(blend({0.06, 0.15, 0.45}, {0.4, 0.45, 0.5}, y / 0.33), {1.6, 1.5, 1.2},
                       0.001 / (from_sun + 1e-4));
        const double ridge = 0.25 + 0.04 * wave(1.3 * x) + 0.015 * wave(4.7 * x) + 0.004 * wave(19 * x);
        colour = blend(colour, blend({0.04, 0.06, 0.11}, {0.13, 0.17, 0.21}, (y - 0.2) / 0.2),
                       cover(y - ridge, pixel));
    }
    const double blades = wave(140 * x + 0.8 * wave(23 * y + 7 * x)) * wave(37 * y + wave(31 * x));
    return blend(colour, blend({0.02, 0.06, 0.01}, {0.14, 0.22, 0.03}, 0.5 + 0.5 * blades),
                 cover(y - meadow, pixel));
}

/// Six by four patches, 0.08 apart: muted colours, strong ones, primaries and greys.
Colour patches(double x, double y, double pixel, const Colour& board) {
    constexpr std::array<Colour, 18> colours{{{0.17, 0.08, 0.05},
                                              {0.52, 0.3, 0.22},
                                              {0.12, 0.2, 0.33},
                                              {0.1, 0.15, 0.05},
                                              {0.23, 0.21, 0.43},
                                              {0.13, 0.5, 0.4},
                                              {0.65, 0.2, 0.03},
                                              {0.07, 0.1, 0.38},
                                              {0.52, 0.09, 0.12},
                                              {0.11, 0.04, 0.14},
                                              {0.33, 0.48, 0.05},
                                              {0.7, 0.36, 0.03},
                                              {0.02, 0.04, 0.3},
                                              {0.05, 0.29, 0.06},
                                              {0.42, 0.02, 0.03},
                                              {0.75, 0.56, 0.02},
                                              {0.48, 0.08, 0.29},
                                              {0.01, 0.23, 0.36}}};
    const auto column = std::min(static_cast<std::size_t>(x / 0.08), std::size_t{5});
    const auto row = static_cast<std::size_t>(y / 0.08);
    const Colour colour = row < 3 ? colours[6 * row + column] : grey(0.8 / (1 << column));
    const double off_centre = std::max(std::abs(x - 0.08 * static_cast<double>(column) - 0.04),
                                       std::abs(y - 0.08 * static_cast<double>(row) - 0.04));
    return blend(board, colour, cover(0.035 - off_centre, pixel));
}

Colour siemens_star(double x, double y, double pixel) {
    constexpr double spokes = 36;
    const double spacing = 2 * std::numbers::pi * std::sqrt(x * x + y * y) / spokes;
    const double turns = std::atan2(y, x) / (2 * std::numbers::pi);
    return blend(grey(0.02), grey(0.6), cover(wave(spokes * turns) * spacing / 8, pixel));
}

/// Its rings reach 0.35 cycles a pixel at the rim, past what the red and blue sites resolve.
Colour zone_plate(double x, double y, double radius, double pixel) {
    return grey(0.25 + 0.2 * wave(0.35 * (x * x + y * y) / (2 * radius * pixel)));
}

/// The board is 1.3 by 0.48.
Colour chart(double x, double y, double pixel) {
    constexpr double radius = 0.16;
    const Colour board = grey(0.035);
    if (x > 0.03 && x < 0.51 && y > 0.03 && y < 0.35) {
        return patches(x - 0.03, y - 0.03, pixel, board);
    }
    if (y > 0.38 && y < 0.45 && x > 0.03 && x < 0.87) {
        return grey((x - 0.03) * (x - 0.03) / (0.84 * 0.84));
    }
    if (y > 0.38 && y < 0.45 && x > 0.92 && x < 1.27) {
        return blend({0.5, 0.03, 0.03}, {0.03, 0.08, 0.5}, cover(y - 0.415 - 0.08 * (x - 1.095), pixel));
    }
    const bool is_star = x < 0.905;
    x -= is_star ? 0.71 : 1.1;
    y -= 0.19;
    const double depth = radius - std::sqrt(x * x + y * y);
    if (depth < -pixel) {
        return board;
    }
    return blend(board, is_star ? siemens_star(x, y, pixel) : zone_plate(x, y, radius, pixel),
                 cover(depth, pixel));
}

/// The row of camera_to_srgb's inverse for one colour, in the sensor's levels.
Colour sensitivity(std::size_t filter) {
    Colour row{};
    double determinant = 0;
    for (std::size_t index = 0; index < 3; ++index) {
        const Colour& next = camera_to_srgb[(index + 1) % 3];
        const Colour& last = camera_to_srgb[(index + 2) % 3];
        row[index] =
            next[(filter + 1) % 3] * last[(filter + 2) % 3] - next[(filter + 2) % 3] * last[(filter + 1) % 3];
        determinant += camera_to_srgb[index][filter] * row[index];
    }
    for (double& entry : row) {
        entry *= (white_level - black_level) / (determinant * daylight_gains[filter]);
    }
    return row;
}

}  // namespace

Colour scene_at(double x, double y, double pixel) {
    const bool is_on_board = x > 0.1 && x < 1.4 && y > 0.45 && y < 0.93;
    return is_on_board ? chart(x - 0.1, y - 0.45, pixel) : landscape(x, y, pixel);
}

void expose(std::uint16_t* sensor, Extent size) {
    constexpr double levels_per_photon = 3;
    constexpr double read_noise = 8;
    const std::array sensitivities{sensitivity(0), sensitivity(1), sensitivity(2)};
    const double pixel = 1 / static_cast<double>(size.height);
    for (std::size_t y = 0; y < size.height; ++y) {
        for (std::size_t x = 0; x < size.width; ++x) {
            const Colour light =
                scene_at(static_cast<double>(x) * pixel, static_cast<double>(y) * pixel, pixel);
            const Colour& row = sensitivities[filter_at(x, y)];
            const double signal = row[0] * light[0] + row[1] * light[1] + row[2] * light[2];
            const std::size_t index = y * size.width + x;
            const double grain =
                bell_noise(index) * std::sqrt(levels_per_photon * signal + read_noise * read_noise);
            sensor[index] =
                static_cast<std::uint16_t>(std::min<double>(black_level + signal + grain, white_level));
        }
    }
}

}  // namespace odc::raw
