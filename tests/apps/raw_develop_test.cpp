#include "workloads/apps/raw_develop.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "pocl.hpp"

namespace odc::raw {
namespace {

constexpr Extent size{222, 148};  // no multiple of a work-group
constexpr Extent group{32, 8};

TEST_CASE("raw-develop gives the host's picture, whole or in tiles") {
    const std::size_t buffer_bytes = GENERATE(as<std::size_t>{}, GiB, 64 * KiB);
    Darkroom darkroom(pocl_device(), size, buffer_bytes);
    CHECK(darkroom.tiles().size() == (buffer_bytes == GiB ? 1 : 24));
    darkroom.develop({}, 1, group);
    CHECK(verdict_of([&] { darkroom.check({}, 1); }) == "accepted");
    CHECK(verdict_of([&] { check_region(darkroom.frame(), darkroom.sensor(), {0, 0, size}, {}); }) ==
          "accepted");
    CHECK_THAT(verdict_of([&] { darkroom.check({}, 2); }), ContainsSubstring("stale"));
}

TEST_CASE("raw-develop refuses a device on which no tile fits") {
    CHECK_THROWS_WITH(Darkroom(pocl_device(), size, 4 * KiB), ContainsSubstring("no tile fits"));
}

TEST_CASE("raw-develop's check finds a small fault in any stage") {
    const std::vector<std::pair<std::string, std::function<void(Settings&)>>> faults{
        {"white balance", [](Settings& settings) { settings.gains[2] *= 1.01; }},
        {"fine denoise", [](Settings& settings) { settings.thresholds[0] *= 1.1; }},
        {"coarse denoise", [](Settings& settings) { settings.thresholds[1] *= 1.2; }},
        {"tone curve", [](Settings& settings) { settings.shoulder *= 1.01; }},
        {"sharpen", [](Settings& settings) { settings.sharpening *= 1.05; }}};
    Darkroom darkroom(pocl_device(), size, GiB);
    for (const auto& [stage, spoil] : faults) {
        CAPTURE(stage);
        Settings settings;
        spoil(settings);
        darkroom.develop(settings, 1, group);
        CHECK_THAT(verdict_of([&] { darkroom.check({}, 1); }), ContainsSubstring("levels from the host's"));
    }
}

/// The host's development of a 600x400 photograph, so that the reference itself is held to the scene.
class Print {
public:
    Print() { expose(sensor_.data(), picture.grown(margin)); }

    /// A square of pixels around a place in the scene.
    std::vector<Colour> around(double x, double y, const Settings& settings) const {
        const auto corner = [](double place) {
            return (static_cast<std::size_t>(place * (400 + 2 * margin)) - margin - side / 2) / 2 * 2;
        };
        return develop_on_host(sensor_.data(), picture, {corner(x), corner(y), {side, side}}, settings);
    }

private:
    static constexpr Extent picture{600, 400};
    static constexpr std::size_t side = 12;
    std::vector<std::uint16_t> sensor_ = std::vector<std::uint16_t>(picture.grown(margin).area());
};

struct Tone {
    double mean;
    double deviation;
};

Tone tone_of(const std::vector<Colour>& pixels, std::size_t channel) {
    double sum = 0;
    double squares = 0;
    for (const Colour& pixel : pixels) {
        sum += pixel[channel];
        squares += pixel[channel] * pixel[channel];
    }
    const auto count = static_cast<double>(pixels.size());
    return {sum / count, std::sqrt(squares / count - sum * sum / (count * count))};
}

TEST_CASE("development restores the chart's colours") {
    const Print print;
    const Settings settings;
    for (int patch = 0; patch < 24; ++patch) {
        const std::div_t cell = std::div(patch, 6);
        const double x = 0.17 + 0.08 * cell.rem;
        const double y = 0.52 + 0.08 * cell.quot;
        const std::vector<Colour> pixels = print.around(x, y, settings);
        for (std::size_t channel = 0; channel < 3; ++channel) {
            CAPTURE(patch, channel);
            const double light = scene_at(x, y, 1e-3)[channel];
            CHECK(tone_of(pixels, channel).mean == Approx(255 * toned(light, settings.shoulder)).margin(3));
        }
    }
}

TEST_CASE("denoising calms a flat patch, and sharpening lifts fine detail") {
    const Print print;
    const auto deviation = [&](double x, double y, const Settings& settings) {
        return tone_of(print.around(x, y, settings), 1).deviation;
    };
    CHECK(deviation(0.41, 0.76, {}) < deviation(0.41, 0.76, {.thresholds = {1e-9, 1e-9}}) / 3);
    CHECK(deviation(1.29, 0.64, {}) > 1.15 * deviation(1.29, 0.64, {.sharpening = 0}));
}

}  // namespace
}  // namespace odc::raw
