#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "workloads/apps/groups.hpp"

namespace odc {

/// Red, green and blue.
using Colour = std::array<double, 3>;

/// A picture on the host, a word to a pixel. Red, green and blue leave a byte free, in which the kernel seals
/// them with the pixel's place and a tag that differs from frame to frame. The host can afford to compute
/// only some pixels, but it can test every seal, and so finds any pixel that is stale, misplaced or damaged.
class Frame {
public:
    Frame(const Device& device, Extent size);

    /// Defines SEALED(rgb, index, tag) for a kernel: the word for a uint3 of levels at the pixel `index`.
    static Define seal_macro();

    Extent size() const { return size_; }
    std::size_t bytes() const { return size_.area() * sizeof(std::uint32_t); }
    std::uint32_t* words() const { return words_.get(); }

    /// The most that a channel of a pixel differs from `levels`, which run from 0 to 255.
    double distance(std::size_t x, std::size_t y, const Colour& levels) const;
    /// Throws "wrong result" unless every pixel was sealed with `tag`, of which the lowest byte counts.
    void check_seals(std::uint32_t tag) const;
    Picture picture() const;

private:
    Extent size_;
    std::shared_ptr<std::uint32_t> words_;
};

}  // namespace odc
