#include "workloads/apps/frame.hpp"

#include <algorithm>
#include <cmath>

#include "workloads/apps/pinned.hpp"

namespace odc {
namespace {

constexpr std::uint32_t seal_factor = 0x9E3779B1U;

unsigned char channel_of(std::uint32_t word, std::size_t channel) {
    return static_cast<unsigned char>(word >> (8 * channel));
}

}  // namespace

Frame::Frame(const Device& device, Extent size)
    : size_(size), words_(pinned<std::uint32_t>(device, size.area())) {}

Define Frame::seal_macro() {
    constexpr std::string_view packed = "(rgb.x | rgb.y << 8 | rgb.z << 16)";
    return {"SEALED(rgb, index, tag)",
            formatted("({0} | ((({0} + (index)) * {1}u >> 24) + (tag)) << 24)", packed, seal_factor)};
}

double Frame::distance(std::size_t x, std::size_t y, const Colour& levels) const {
    const std::uint32_t word = words()[y * size_.width + x];
    double most = 0;
    for (std::size_t channel = 0; channel < levels.size(); ++channel) {
        most = std::max(most, std::abs(channel_of(word, channel) - levels[channel]));
    }
    return most;
}

void Frame::check_seals(std::uint32_t tag) const {
    const std::uint32_t* pixels = words();
    const auto count = static_cast<std::uint32_t>(size_.area());
    for (std::uint32_t index = 0; index < count; ++index) {
        const std::uint32_t seal = (((pixels[index] & 0xFFFFFFU) + index) * seal_factor >> 24) + tag;
        if (pixels[index] >> 24 != (seal & 0xFFU)) {
            throw Failure(Exit::wrong, formatted("pixel ({}, {}) is stale or damaged ({:#010x})",
                                                 index % size_.width, index / size_.width, pixels[index]));
        }
    }
}

Picture Frame::picture() const {
    Picture picture{size_.width, size_.height, std::vector<unsigned char>(3 * size_.area())};
    for (std::size_t index = 0; index < picture.rgb.size(); ++index) {
        picture.rgb[index] = channel_of(words()[index / 3], index % 3);
    }
    return picture;
}

}  // namespace odc
