#include "workloads/apps/raw_reference.hpp"

#include <algorithm>
#include <cmath>

namespace odc::raw {
namespace {

template <typename Pixel>
struct Image {
    Extent size;
    std::vector<Pixel> pixels;

    const Pixel& at(std::size_t x, std::size_t y) const { return pixels[y * size.width + x]; }
    Extent less(std::size_t reach) const { return {size.width - 2 * reach, size.height - 2 * reach}; }
};

template <typename PixelAt>
auto image_of(Extent size, const PixelAt& pixel_at) {
    Image<decltype(pixel_at(0, 0))> image{size, {}};
    image.pixels.reserve(size.area());
    for (std::size_t y = 0; y < size.height; ++y) {
        for (std::size_t x = 0; x < size.width; ++x) {
            image.pixels.push_back(pixel_at(x, y));
        }
    }
    return image;
}

template <typename LevelOf>
Colour colour_of(const LevelOf& level_of) {
    return {level_of(0), level_of(1), level_of(2)};
}

double dot(const Colour& a, const Colour& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

constexpr std::size_t taps = 25;

double binomial(std::size_t tap) {
    constexpr std::array<double, 5> row{1, 4, 6, 4, 1};
    return row[tap / 5] * row[tap % 5] / 256;
}

/// Malvar, He and Cutler's filters, in eighths.
using Filter = std::array<double, taps>;
// clang-format off
constexpr Filter own_colour{0, 0, 0, 0, 0,  0, 0, 0, 0, 0,  0, 0, 8, 0, 0,  0, 0, 0, 0, 0,  0, 0, 0, 0, 0};
constexpr Filter green{0, 0, -1, 0, 0,  0, 0, 2, 0, 0,  -1, 2, 4, 2, -1,  0, 0, 2, 0, 0,  0, 0, -1, 0, 0};
constexpr Filter opposite{0, 0, -1.5, 0, 0,  0, 2, 0, 2, 0,  -1.5, 0, 6, 0, -1.5,  0, 2, 0, 2, 0,  0, 0, -1.5, 0, 0};
constexpr Filter of_row{0, 0, 0.5, 0, 0,  0, -1, 0, -1, 0,  -1, 4, 5, 4, -1,  0, -1, 0, -1, 0,  0, 0, 0.5, 0, 0};
constexpr Filter of_column{0, 0, -1, 0, 0,  0, -1, 4, -1, 0,  0.5, 0, 5, 0, 0.5,  0, -1, 4, -1, 0,  0, 0, -1, 0, 0};
// clang-format on

const Filter& filter_for(std::size_t channel, std::size_t x, std::size_t y) {
    if (channel == filter_at(x, y)) {
        return own_colour;
    }
    if (channel == 1) {
        return green;
    }
    if (filter_at(x, y) != 1) {
        return opposite;
    }
    return channel == filter_at(x + 1, y) ? of_row : of_column;
}

Image<Colour> demosaic(const Image<double>& in) {
    return image_of(in.less(2), [&](std::size_t x, std::size_t y) {
        return colour_of([&](std::size_t channel) {
            const Filter& filter = filter_for(channel, x, y);
            double sum = 0;
            for (std::size_t tap = 0; tap < taps; ++tap) {
                sum += filter[tap] * in.at(x + tap % 5, y + tap / 5);
            }
            return std::sqrt(std::max(sum / 8, 0.0) + pedestal);
        });
    });
}

Image<Colour> denoise(const Image<Colour>& in, std::size_t spacing, double threshold) {
    return image_of(in.less(2 * spacing), [&](std::size_t x, std::size_t y) {
        const Colour& own = in.at(x + 2 * spacing, y + 2 * spacing);
        Colour sum{};
        double total = 0;
        for (std::size_t tap = 0; tap < taps; ++tap) {
            const Colour& other = in.at(x + tap % 5 * spacing, y + tap / 5 * spacing);
            const Colour difference =
                colour_of([&](std::size_t channel) { return other[channel] - own[channel]; });
            const double likeness = std::max(1 - dot(difference, difference) / (threshold * threshold), 0.0);
            const double weight = binomial(tap) * likeness * likeness;
            sum = colour_of([&](std::size_t channel) { return sum[channel] + weight * other[channel]; });
            total += weight;
        }
        return colour_of([&](std::size_t channel) { return sum[channel] / total; });
    });
}

Image<Colour> tone_curve(const Image<Colour>& in, double shoulder) {
    return image_of(in.size, [&](std::size_t x, std::size_t y) {
        const Colour& roots = in.at(x, y);
        const Colour camera =
            colour_of([&](std::size_t channel) { return roots[channel] * roots[channel] - pedestal; });
        return colour_of(
            [&](std::size_t channel) { return toned(dot(camera_to_srgb[channel], camera), shoulder); });
    });
}

Image<Colour> sharpen(const Image<Colour>& in, double amount) {
    constexpr Colour luma{0.2126, 0.7152, 0.0722};
    return image_of(in.less(2), [&](std::size_t x, std::size_t y) {
        const Colour& own = in.at(x + 2, y + 2);
        double detail = dot(luma, own);
        for (std::size_t tap = 0; tap < taps; ++tap) {
            detail -= binomial(tap) * dot(luma, in.at(x + tap % 5, y + tap / 5));
        }
        return colour_of(
            [&](std::size_t channel) { return 255 * std::clamp(own[channel] + amount * detail, 0.0, 1.0); });
    });
}

}  // namespace

double toned(double linear, double shoulder) {
    linear = std::clamp(linear, 0.0, 1.0);
    const double steep = linear * (linear + toe);
    const double curved = steep / (steep + shoulder * (1 - linear));
    return curved < 0.0031308 ? 12.92 * curved : 1.055 * std::pow(curved, 1 / 2.4) - 0.055;
}

std::vector<Colour> develop_on_host(const std::uint16_t* sensor, Extent picture, const Region& region,
                                    const Settings& settings) {
    const std::size_t pitch = picture.grown(margin).width;
    const Image<double> balanced = image_of(region.size.grown(margin), [&](std::size_t x, std::size_t y) {
        const double level = sensor[(region.top + y) * pitch + region.left + x] - black_level;
        return std::min(level / (white_level - black_level) * settings.gains[filter_at(x, y)], 1.0);
    });
    const Image<Colour> clean =
        denoise(denoise(demosaic(balanced), 1, settings.thresholds[0]), 2, settings.thresholds[1]);
    return sharpen(tone_curve(clean, settings.shoulder), settings.sharpening).pixels;
}

void check_region(const Frame& frame, const std::uint16_t* sensor, const Region& region,
                  const Settings& settings) {
    // Half a level is rounding. No stage has a jump, so the errors of floats stay far below the rest.
    constexpr double tolerance = 0.6;
    const std::vector<Colour> expected = develop_on_host(sensor, frame.size(), region, settings);
    for (std::size_t index = 0; index < expected.size(); ++index) {
        const std::size_t x = region.left + index % region.size.width;
        const std::size_t y = region.top + index / region.size.width;
        if (const double distance = frame.distance(x, y, expected[index]); distance > tolerance) {
            throw Failure(Exit::wrong,
                          formatted("pixel ({}, {}) is {:.1f} levels from the host's", x, y, distance));
        }
    }
}

}  // namespace odc::raw
