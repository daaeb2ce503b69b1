#pragma once

#include <string>
#include <vector>

#include "opencl/device.hpp"

namespace odc::inference {

/// How a convolution is cut up. direct.cl and staged.cl explain the fields.
struct Tile {
    int rows;
    int vectors;
    int width = 4;
    int down = 0;  // this and the rest are 0 for the direct kernel
    int across = 0;
    int slices = 0;
    int depth = 0;
    int stages = 0;

    bool is_staged() const { return down > 0; }
    int columns() const { return vectors * width; }
    int group() const { return down * across * slices; }
    std::size_t local_bytes() const;
    std::string name() const;
};

/// Floats in the vectors that kernels spell out.
int vector_width(const Device& device);

/// The tiles that use local memory.
std::vector<Tile> staged_tiles();

/// The tiles that are worth trying on a device and within its limits, the likeliest first.
std::vector<Tile> tiles_for(const Device& device);

}  // namespace odc::inference
