#pragma once

#include <complex>
#include <cstdint>
#include <vector>

#include "workloads/apps/groups.hpp"

namespace odc::heart {

/// x + iy, in pixels.
using Place = std::complex<double>;

/// One heartbeat as a sector scan across the ventricle shows it: a ring of speckled muscle that contracts,
/// thickens, twists and sways, with fresh noise in every frame. The last frame leads back to the first.
class Ultrasound {
public:
    static constexpr std::size_t frames = 20;

    /// The points lie on whole pixels of frame 0, along the wall's inner and outer edges.
    Ultrasound(Extent size, std::size_t inner_points, std::size_t outer_points);

    Extent size() const { return size_; }
    std::size_t points() const { return truth_.size() / frames; }
    /// A byte to a pixel. Here and below, frames count on from beat to beat.
    const std::uint8_t* frame(std::size_t index) const { return &pixels_[index % frames * size_.area()]; }
    /// Where a point truly is.
    Place truth(std::size_t point, std::size_t frame) const {
        return truth_[point * frames + frame % frames];
    }

private:
    Extent size_;
    std::vector<std::uint8_t> pixels_;
    std::vector<Place> truth_;
};

}  // namespace odc::heart
