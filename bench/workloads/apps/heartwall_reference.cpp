#include "workloads/apps/heartwall_reference.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "workloads/common/noise.hpp"

namespace odc::heart {
namespace {

/// One point's step from a frame to the next, in double precision.
class Match {
public:
    Match(const Ultrasound& scan, Search search, std::size_t point, std::size_t from_frame, cl_int2 from)
        : scan_(scan), side_(search.side), to_frame_(from_frame + 1) {
        const std::vector first = patch_of(scan, 0, starting_pixel(scan, point, 0), side_);
        const std::vector latest = patch_of(scan, from_frame, from, side_);
        for (std::size_t index = 0; index < first.size(); ++index) {
            pattern_.push_back((1 - adaptation) * first[index] + adaptation * latest[index]);
        }
        const double mean = std::accumulate(pattern_.begin(), pattern_.end(), 0.0) / area();
        for (double& value : pattern_) {
            value -= mean;
            pattern_squares_ += value * value;
        }
    }

    double score_at(int x, int y) const {
        const std::vector patch = patch_of(scan_, to_frame_, {{x, y}}, side_);
        double product = 0;
        int sum = 0;
        int squares = 0;
        for (std::size_t index = 0; index < patch.size(); ++index) {
            product += pattern_[index] * patch[index];
            sum += patch[index];
            squares += patch[index] * patch[index];
        }
        return product / std::sqrt(pattern_squares_ * (squares - sum / area() * sum));
    }

private:
    double area() const { return side_ * side_; }

    const Ultrasound& scan_;
    int side_;
    std::size_t to_frame_;
    std::vector<double> pattern_;
    double pattern_squares_ = 0;
};

// A score is a sum of a few thousand floats, and at most 1.
constexpr double score_tolerance = 2e-4;
constexpr double place_tolerance = 0.01;

struct Verdict {
    std::size_t step;
    std::size_t point;

    /// Not a number fails too.
    void expect(const char* what, double error, double tolerance) const {
        if (!(std::abs(error) <= tolerance)) {
            throw Failure(Exit::wrong, formatted("in frame {} of the run, point {} is off by {:.4g} in {}",
                                                 step + 1, point, error, what));
        }
    }
};

Place place_of(const Sighting& sighting) {
    return {sighting.place.s[0], sighting.place.s[1]};
}

void check_peak(const Match& match, const Sighting& sighting, const Verdict& verdict) {
    const int x = sighting.pixel.s[0];
    const int y = sighting.pixel.s[1];
    const double peak = match.score_at(x, y);
    const auto summit = [&](int dx, int dy) {
        const double before = match.score_at(x - dx, y - dy);
        const double after = match.score_at(x + dx, y + dy);
        return (after - before) / (2 * (2 * peak - before - after));
    };
    verdict.expect("its score", sighting.peak - peak, score_tolerance);
    verdict.expect("its fraction of a pixel",
                   std::abs(place_of(sighting) - Place(x + summit(1, 0), y + summit(0, 1))), place_tolerance);
}

void check_all_scores(const Match& match, int shifts, cl_int2 from, const Sighting& sighting,
                      const Verdict& verdict) {
    double best = -1;
    double magnitudes = 0;
    for (int y = -shifts / 2; y < shifts / 2; ++y) {
        for (int x = -shifts / 2; x < shifts / 2; ++x) {
            const double score = match.score_at(from.s[0] + x, from.s[1] + y);
            best = std::max(best, score);
            magnitudes += std::abs(score);
        }
    }
    verdict.expect("its best score", sighting.peak - best, score_tolerance);
    verdict.expect("the mean of its scores", sighting.spread - magnitudes / (shifts * shifts),
                   score_tolerance);
}

}  // namespace

cl_int2 starting_pixel(const Ultrasound& scan, std::size_t point, std::uint32_t stamp) {
    const Place place = scan.truth(point, stamp);
    return {{static_cast<int>(std::lround(place.real())), static_cast<int>(std::lround(place.imag()))}};
}

std::vector<std::uint8_t> patch_of(const Ultrasound& scan, std::size_t frame, cl_int2 centre, int side) {
    const auto width = static_cast<std::ptrdiff_t>(scan.size().width);
    const std::uint8_t* row = scan.frame(frame) + (centre.s[1] - side / 2) * width + centre.s[0] - side / 2;
    std::vector<std::uint8_t> patch;
    for (int y = 0; y < side; ++y, row += width) {
        patch.insert(patch.end(), row, row + side);
    }
    return patch;
}

void check_track(const Ultrasound& scan, Search search, std::span<const Sighting> track,
                 std::uint32_t stamp) {
    const std::size_t points = scan.points();
    for (std::size_t index = 0; index < track.size(); ++index) {
        const Verdict verdict{index / points, index % points};
        const Sighting& sighting = track[index];
        const std::size_t frame = stamp + verdict.step + 1;
        const Place truth = scan.truth(verdict.point, frame);
        const std::uint32_t probe =
            scan.frame(frame)[(verdict.point + 1) * scan.size().area() / points - 1] + stamp;
        verdict.expect("its place", std::abs(place_of(sighting) - truth), 1);
        // This also keeps the patches below within the frame.
        verdict.expect("its pixel", std::abs(Place(sighting.pixel.s[0], sighting.pixel.s[1]) - truth), 2);
        verdict.expect("its sample of the frame", static_cast<double>(sighting.probe) - probe, 0);
    }

    // Every point's peak in some frame, and all the scores of one.
    for (std::size_t point = 0; point < points; ++point) {
        const std::size_t step =
            scrambled(scrambled(stamp) + static_cast<std::uint32_t>(point)) % (track.size() / points);
        const Sighting& sighting = track[step * points + point];
        const cl_int2 from =
            step == 0 ? starting_pixel(scan, point, stamp) : track[(step - 1) * points + point].pixel;
        const Match match(scan, search, point, stamp + step, from);
        check_peak(match, sighting, {step, point});
        if (point == scrambled(stamp) % points) {
            check_all_scores(match, search.shifts, from, sighting, {step, point});
        }
    }
}

}  // namespace odc::heart
