#pragma once

#include <string>
#include <vector>

#include "opencl/device.hpp"

namespace odc::inference {

/// How a convolution is cut up. direct.cl and staged.cl explain the fields.
struct Tile {
    unsigned rows;
    unsigned vectors;
    unsigned width = 4;
    unsigned down = 0;  // this and the rest are 0 for the direct kernel
    unsigned across = 0;
    unsigned slices = 0;
    unsigned depth = 0;
    unsigned stages = 0;

    bool is_staged() const { return down > 0; }
    unsigned columns() const { return vectors * width; }
    unsigned group() const { return down * across * slices; }
    std::size_t local_bytes() const;
    std::string name() const;
};

/// Floats in the vectors that kernels spell out.
unsigned vector_width(const Device& device);

/// The tiles that use local memory.
std::vector<Tile> staged_tiles();

/// The tiles that are worth trying on a device and within its limits, the likeliest first.
std::vector<Tile> tiles_for(const Device& device);

}  // namespace odc::inference
