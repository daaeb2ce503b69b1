#include "workloads/apps/heartwall.hpp"

#include <algorithm>
#include <functional>

#include "pocl.hpp"

namespace odc::heart {
namespace {

std::shared_ptr<const Recording> recording_of(const Study& study) {
    return std::make_shared<const Recording>(pocl_device(), study);
}

TEST_CASE("the tracker stays within a pixel of the true motion") {
    // The smoke study goes on for as long as a run can, where drift would show.
    const bool is_full = GENERATE(true, false);
    const auto recording = recording_of(is_full ? full_study : smoke_study);
    const Ultrasound& scan = recording->scan;
    const Run run{.amount = is_full ? std::uint32_t{Ultrasound::frames + 1} : Tracker::most_frames,
                  .stamp = 7};
    Tracker tracker(pocl_device(), recording, {32, 2});
    tracker.start(run);
    tracker.follow(run);

    double worst = 0;
    double farthest = 0;
    const std::span<const Sighting> track = tracker.track(run);
    REQUIRE(track.size() == run.amount * (is_full ? 51 : 5));
    for (std::size_t index = 0; index < track.size(); ++index) {
        const std::size_t point = index % scan.points();
        const Place truth = scan.truth(point, run.stamp + 1 + index / scan.points());
        worst = std::max(worst, std::abs(Place(track[index].place.s[0], track[index].place.s[1]) - truth));
        farthest = std::max(farthest, std::abs(truth - scan.truth(point, run.stamp)));
    }
    CHECK(worst < 1);
    // Farther than one search reaches, so standing still or searching from the start would fail.
    CHECK(2 * farthest > recording->search.shifts);
    CHECK(verdict_of([&] { tracker.check(run); }) == "accepted");
}

TEST_CASE("heartwall's check finds a fault in any part of a track") {
    const auto recording = recording_of(smoke_study);
    const Run run{.amount = 3, .stamp = 4};
    Tracker tracker(pocl_device(), recording, {32, 2});
    tracker.start(run);
    tracker.follow(run);
    const auto verdict_on = [&](const std::vector<Sighting>& track, std::uint32_t stamp) {
        return verdict_of([&] { check_track(recording->scan, recording->search, track, stamp); });
    };
    const std::vector<Sighting> right(tracker.track(run).begin(), tracker.track(run).end());
    REQUIRE(verdict_on(right, run.stamp) == "accepted");

    const std::vector<std::pair<std::string, std::function<void(Sighting&)>>> faults{
        {"its place", [](Sighting& sighting) { sighting.place.s[1] += 2; }},
        {"its place", [](Sighting& sighting) { sighting.place.s[0] = NAN; }},
        {"its fraction", [](Sighting& sighting) { sighting.place.s[0] += 0.03F; }},
        {"its pixel", [](Sighting& sighting) { sighting.pixel.s[0] = -1000000; }},
        {"its score", [](Sighting& sighting) { sighting.peak *= 1.001F; }},
        {"the mean of its scores", [](Sighting& sighting) { sighting.spread *= 1.01F; }},
        {"its sample of the frame", [](Sighting& sighting) { ++sighting.probe; }}};
    for (const auto& [reason, spoil] : faults) {
        std::vector<Sighting> track = right;
        std::ranges::for_each(track, spoil);
        CHECK_THAT(verdict_on(track, run.stamp), ContainsSubstring(reason));
    }
    // A whole beat later the points are in the same places.
    CHECK_THAT(verdict_on(right, run.stamp + Ultrasound::frames),
               ContainsSubstring("its sample of the frame"));
    CHECK_THAT(verdict_of([&] { tracker.check({run.amount + 1, run.stamp}); }),
               ContainsSubstring("ran once in each of 4 launches"));
}

}  // namespace
}  // namespace odc::heart
