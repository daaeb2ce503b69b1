#include "workloads/apps/julia.hpp"

#include <algorithm>
#include <functional>

#include "pocl.hpp"

namespace odc::julia {
namespace {

constexpr Extent size{131, 75};  // no multiple of a work-group
constexpr std::uint32_t tag = 7;

Frame rendered(const View& view) {
    Renderer renderer(pocl_device(), size);
    renderer.reserve(1);
    renderer.enqueue(view, tag, {8, 8}, 0);
    pocl_device().queue.finish();
    return renderer.frame(0);
}

std::string verdict_on(const Frame& frame, std::size_t pixels) {
    return verdict_of([&] { check_pixels(frame, view_of(size, tag), pixels, 1); });
}

TEST_CASE("julia renders what the host traces") {
    const Frame frame = rendered(view_of(size, tag));
    CHECK(verdict_of([&] { frame.check_seals(tag); }) == "accepted");
    CHECK(verdict_on(frame, size.area()) == "accepted");

    const Picture picture = frame.picture();
    REQUIRE(picture.rgb.size() == 3 * size.area());
    const auto red_over_blue = [&](std::size_t x, std::size_t y) {
        return picture.rgb[3 * (y * picture.width + x)] - picture.rgb[3 * (y * picture.width + x) + 2];
    };
    CHECK(red_over_blue(size.width / 2, size.height / 2) > 40);  // the orange set
    CHECK(red_over_blue(0, 0) <= 0);                             // the grey and blue floor
}

TEST_CASE("julia's check finds a fault in any part of the scene") {
    const std::vector<std::pair<std::string, std::function<void(View&)>>> faults{
        {"the orbit", [](View& view) { view.c[3] += 0.005; }},
        {"the rays", [](View& view) { view.corner.x += view.across.x; }},
        {"the light", [](View& view) { view.light.x += 0.05; }},
        {"the penumbra", [](View& view) { view.hardness /= 2; }},
        {"the paint", [](View& view) { view.paint[1] += 0.05; }}};
    for (const auto& [part, spoil] : faults) {
        CAPTURE(part);
        View view = view_of(size, tag);
        spoil(view);
        CHECK_THAT(verdict_on(rendered(view), pixels_to_check), ContainsSubstring("levels from the host's"));
    }
}

TEST_CASE("a frame's seals find a single stale, damaged or misplaced pixel") {
    const Frame frame = rendered(view_of(size, tag));
    std::uint32_t* last = frame.words() + size.area() - 1;
    std::uint32_t expected_tag = tag;
    std::string pixel = "(130, 74)";
    SECTION("stale") {
        ++expected_tag;
        pixel = "(0, 0)";
    }
    SECTION("damaged") {
        *last ^= 1U << GENERATE(0U, 7U, 8U, 23U, 24U, 31U);
    }
    SECTION("misplaced") {
        *last = last[-1];
    }
    CHECK_THAT(verdict_of([&] { frame.check_seals(expected_tag); }), ContainsSubstring(pixel));
}

}  // namespace
}  // namespace odc::julia
