#include "workloads/apps/julia_reference.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "workloads/common/noise.hpp"
#include "workloads/common/spot_check.hpp"

namespace odc::julia {
namespace {

Vector operator+(const Vector& a, const Vector& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

Vector operator*(double factor, const Vector& a) {
    return {factor * a.x, factor * a.y, factor * a.z};
}

double dot(const Vector& a, const Vector& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

Vector cross(const Vector& a, const Vector& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

Vector unit(const Vector& a) {
    const double norm = dot(a, a);
    return norm > 0 ? 1 / std::sqrt(norm) * a : a;
}

double rough_log(double value) {
    int exponent = 0;
    const double fraction = 2 * std::frexp(value, &exponent) - 1;
    return std::numbers::ln2 * (exponent - 1 + fraction * (1.3466 - 0.3466 * fraction));
}

double distance_to_set(const Vector& point, const View& view) {
    double real = point.x;
    Vector imaginary{point.y, point.z, 0};
    double norm = dot(point, point);
    double slope = 1;
    for (int iteration = 0; iteration < iterations && norm < escape; ++iteration) {
        slope *= 4 * norm;
        const double next_real = real * real - dot(imaginary, imaginary) + view.c[0];
        imaginary = 2 * real * imaginary + Vector{view.c[1], view.c[2], view.c[3]};
        real = next_real;
        norm = real * real + dot(imaginary, imaginary);
    }
    return norm > 1 ? std::sqrt(norm / slope) * rough_log(norm) / 4 : 0;
}

/// The part of a ray that lies within the bounding sphere.
struct Span {
    Span(const Vector& origin, const Vector& direction) {
        const double middle = -dot(origin, direction);
        if (const double square = middle * middle - dot(origin, origin) + bound * bound; square > 0) {
            start = std::max(middle - std::sqrt(square), 0.0);
            end = middle + std::sqrt(square);
        }
    }

    double start = 0;
    double end = 0;
};

std::optional<double> march(const Vector& direction, const View& view) {
    const Span span(view.eye, direction);
    double along = span.start;
    for (int step = 0; step < steps && along < span.end; ++step) {
        const double gap = distance_to_set(view.eye + along * direction, view);
        if (gap < touch) {
            break;
        }
        along += gap;
    }
    return along < span.end ? std::optional(along) : std::nullopt;
}

double daylight(const Vector& point, const View& view) {
    const Span span(point, view.light);
    double along = std::max(span.start, 10 * touch);
    double share = 1;
    for (int step = 0; step < steps && along < span.end && share > 0.002; ++step) {
        const double gap = distance_to_set(point + along * view.light, view);
        share = std::min(share, view.hardness * gap / along);
        along += std::max(gap, 4 * touch);
    }
    return share;
}

Vector normal_at(const Vector& point, const View& view) {
    Vector gradient;
    for (const Vector& corner : {Vector{-1, -1, 1}, {1, -1, -1}, {-1, 1, -1}, {1, 1, 1}}) {
        gradient = gradient + distance_to_set(point + touch * corner, view) * corner;
    }
    return unit(gradient);
}

struct Sample {
    Colour levels;
    bool is_on_set;
    bool is_shadowed;
};

Sample trace(const View& view, std::size_t x, std::size_t y) {
    const Vector direction =
        unit(view.corner + static_cast<double>(x) * view.across + static_cast<double>(y) * view.down);
    const std::optional<double> hit = march(direction, view);
    const double along = hit.value_or((floor_level - view.eye.y) / direction.y);
    const Vector point = view.eye + along * direction;

    const bool is_dark_square = std::lround(std::floor(point.x) + std::floor(point.z)) % 2 != 0;
    const Colour square = is_dark_square ? Colour{0.30, 0.34, 0.40} : Colour{0.55, 0.55, 0.55};
    const Colour& surface = hit ? view.paint : square;
    const Vector normal = hit ? normal_at(point, view) : Vector{0, 1, 0};
    const double openness = hit ? std::min(0.25 + 20 * distance_to_set(point + 0.08 * normal, view), 1.0) : 1;

    const double facing = dot(normal, view.light);
    const double share = facing > 0 ? daylight(point + 2 * touch * normal, view) : 1;
    const double lit = std::max(facing, 0.0) * share;
    const double gloss = std::pow(std::max(dot(normal, unit(view.light + -1 * direction)), 0.0), 32);
    const double sky = openness * (0.18 + 0.1 * normal.y);
    const double haze = along * along / (along * along + 900);

    Sample sample{{}, hit.has_value(), share < 1};
    for (std::size_t channel = 0; channel < surface.size(); ++channel) {
        const double shaded = surface[channel] * (sky + 0.9 * lit) + 0.5 * gloss * lit;
        sample.levels[channel] = 255 * std::sqrt(std::min(std::lerp(shaded, 0.7, haze), 1.0));
    }
    return sample;
}

}  // namespace

View view_of(Extent size, std::uint32_t tag) {
    const Vector eye{1.1, 1.7, 3.1};
    const Vector forward = unit(Vector{0, -0.12, 0} + -1 * eye);
    const Vector right = unit(cross(forward, {0, 1, 0}));
    const auto width = static_cast<double>(size.width);
    const auto height = static_cast<double>(size.height);
    const double pixel = 0.66 / height;
    const Vector across = pixel * right;
    const Vector down = pixel * cross(forward, right);
    return {.eye = eye,
            .corner = forward + (1 - width) / 2 * across + (1 - height) / 2 * down,
            .across = across,
            .down = down,
            .c = {-0.291, -0.399, 0.339, 0.437},
            .light = unit({-0.55, 0.75, 0.45}),
            .hardness = 24,
            .paint = {0.9, 0.25 + 0.25 * uniform(tag), 0.08}};
}

void check_pixels(const Frame& frame, const View& view, std::size_t count, std::uint32_t stamp) {
    // Rounding decides on which side of an edge a ray falls, and a fractal is full of edges, so a few pixels
    // may be anything. Each part of the scene is judged alone, lest a fault in a small one pass for those
    // few.
    constexpr double tolerance = 2;
    struct Part {
        const char* name;
        std::size_t pixels = 0;
        std::size_t strays = 0;
    };
    std::array parts{Part{"lit floor"}, Part{"shadow on the floor"}, Part{"set"}, Part{"shadow on the set"}};
    for (const std::size_t index : spots(frame.size().area(), count, stamp)) {
        const std::size_t x = index % frame.size().width;
        const std::size_t y = index / frame.size().width;
        const Sample sample = trace(view, x, y);
        Part& part = parts[(sample.is_on_set ? 2U : 0U) + (sample.is_shadowed ? 1U : 0U)];
        ++part.pixels;
        part.strays += frame.distance(x, y, sample.levels) > tolerance ? 1U : 0U;
    }
    for (const Part& part : parts) {
        if (part.strays > 4 + part.pixels / 100) {
            throw Failure(Exit::wrong,
                          formatted("{} of {} pixels of the {} are more than {} levels from the host's",
                                    part.strays, part.pixels, part.name, tolerance));
        }
    }
}

}  // namespace odc::julia
