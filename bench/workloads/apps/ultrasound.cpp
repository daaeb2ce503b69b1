#include "workloads/apps/ultrasound.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "workloads/apps/bell_noise.hpp"

namespace odc::heart {
namespace {

constexpr double turn = 2 * std::numbers::pi;

/// The heart's shape in frame 0, and its motion.
class Anatomy {
public:
    explicit Anatomy(Extent size)
        : unit_(static_cast<double>(size.width)),
          centre_(0.5 * unit_, 0.56 * static_cast<double>(size.height)) {}

    Place on_inner_edge(double angle) const { return centre_ + std::polar(inner_radius * unit_, angle); }
    Place on_outer_edge(double angle) const { return centre_ + std::polar(outer_radius * unit_, angle); }

    /// Blood is dark, muscle bright, and the tissue around between the two.
    double brightness(Place place) const {
        const double radius = std::sqrt(std::norm(place - centre_)) / unit_;
        const auto past = [radius](double edge) { return std::clamp(0.5 + 40 * (radius - edge), 0.0, 1.0); };
        return 45 + 85 * past(inner_radius) - 55 * past(outer_radius);
    }

    /// The beam is a quarter circle around the middle of the top edge, cut off at the sides.
    bool is_in_beam(Place place) const {
        const Place from_probe = place - centre_.real();
        return std::abs(from_probe.real()) < std::min(from_probe.imag(), 0.46 * unit_) &&
               std::norm(from_probe) < 0.9 * unit_ * unit_;
    }

    /// The contraction and twist at a place, at their strongest. They fade with distance from the cavity.
    Place squeeze(Place place) const {
        const Place outward = place - centre_;
        return outward * Place(0.07, 0.015) / (1 + std::norm(outward) / (0.09 * unit_ * unit_));
    }

    struct Phase {
        double contraction;
        Place sway;

        /// From a place in this frame to where the tissue there was in frame 0.
        Place to_rest(Place squeeze) const { return contraction * squeeze + sway; }
    };

    Phase phase(std::size_t frame) const {
        const double angle = turn * static_cast<double>(frame) / Ultrasound::frames;
        return {std::sin(angle), unit_ * Place(0.02 * std::sin(angle), 0.012 * (1 - std::cos(angle)))};
    }

    /// Where the tissue that was at `rest` in frame 0 has gone. Each round gains a digit or more.
    Place moved(Place rest, std::size_t frame) const {
        Place place = rest;
        for (int round = 0; round < 8; ++round) {
            place = rest - phase(frame).to_rest(squeeze(place));
        }
        return place;
    }

private:
    static constexpr double inner_radius = 0.15;
    static constexpr double outer_radius = 0.24;

    double unit_;
    Place centre_;
};

Place place_of(std::size_t x, std::size_t y) {
    return {static_cast<double>(x), static_cast<double>(y)};
}

/// Blurs along rows for a stride of 1, and along columns for a row's length. Noise keeps its variance.
std::vector<Place> blurred(const std::vector<Place>& field, std::size_t stride) {
    constexpr std::array weights{0.12, 0.478, 0.717, 0.478, 0.12};
    std::vector<Place> sums(field.size() - (weights.size() - 1) * stride);
    for (std::size_t index = 0; index < sums.size(); ++index) {
        for (std::size_t tap = 0; tap < weights.size(); ++tap) {
            sums[index] += weights[tap] * field[index + tap * stride];
        }
    }
    return sums;
}

/// Frame 0 before noise. Speckle is the magnitude of many echoes of random phase, added up within the beam's
/// width.
std::vector<double> tissue_at_rest(const Anatomy& anatomy, Extent size) {
    std::vector<Place> echoes(size.area() + 4 * (size.width + 1));
    for (std::size_t index = 0; index < echoes.size(); ++index) {
        echoes[index] = {bell_noise(2 * index), bell_noise(2 * index + 1)};
    }
    echoes = blurred(blurred(echoes, 1), size.width);
    std::vector<double> tissue(size.area());
    for (std::size_t index = 0; index < tissue.size(); ++index) {
        const double speckle = 0.25 + 0.6 * std::sqrt(std::norm(echoes[index]));
        tissue[index] = speckle * anatomy.brightness(place_of(index % size.width, index / size.width));
    }
    return tissue;
}

double interpolated(const std::vector<double>& image, Extent size, Place place) {
    const double x = std::clamp(place.real(), 0.0, static_cast<double>(size.width - 2));
    const double y = std::clamp(place.imag(), 0.0, static_cast<double>(size.height - 2));
    const auto left = static_cast<unsigned>(x);
    const auto top = static_cast<unsigned>(y);
    const double* above = &image[top * size.width + left];
    const double* below = above + size.width;
    const double upper = above[0] + (x - left) * (above[1] - above[0]);
    const double lower = below[0] + (x - left) * (below[1] - below[0]);
    return upper + (y - top) * (lower - upper);
}

}  // namespace

Ultrasound::Ultrasound(Extent size, std::size_t inner_points, std::size_t outer_points)
    : size_(size), pixels_(frames * size.area()) {
    const Anatomy anatomy(size);
    const std::vector<double> tissue = tissue_at_rest(anatomy, size);
    for (std::size_t index = 0; index < frames; ++index) {
        const Anatomy::Phase phase = anatomy.phase(index);
        for (std::size_t y = 0; y < size.height; ++y) {
            for (std::size_t x = 0; x < size.width; ++x) {
                const Place place = place_of(x, y);
                const std::size_t pixel = (index * size.height + y) * size.width + x;
                const double echo =
                    anatomy.is_in_beam(place)
                        ? interpolated(tissue, size, place + phase.to_rest(anatomy.squeeze(place)))
                        : 16;
                pixels_[pixel] =
                    static_cast<std::uint8_t>(std::clamp(echo + 8 * bell_noise(~pixel), 0.0, 255.0));
            }
        }
    }

    const auto angle = [](std::size_t point, std::size_t count) {
        return turn * static_cast<double>(point) / static_cast<double>(count);
    };
    for (std::size_t point = 0; point < inner_points + outer_points; ++point) {
        const Place rest = point < inner_points ? anatomy.on_inner_edge(angle(point, inner_points))
                                                : anatomy.on_outer_edge(angle(point, outer_points));
        for (std::size_t index = 0; index < frames; ++index) {
            truth_.push_back(anatomy.moved({std::round(rest.real()), std::round(rest.imag())}, index));
        }
    }
}

}  // namespace odc::heart
