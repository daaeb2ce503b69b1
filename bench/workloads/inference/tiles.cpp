#include "workloads/inference/tiles.hpp"

#include <algorithm>
#include <bit>

#include "results-parser/record/text.hpp"

namespace odc::inference {

std::size_t Tile::local_bytes() const {
    const unsigned stage = down * rows * (depth / 4 + 1) + depth * across * vectors;
    return sizeof(cl_float4) * std::max(stages * stage, group() * slices);
}

std::string Tile::name() const {
    return is_staged()
               ? formatted("{}x{} by {} work-items, {} deep", down * rows, across * columns(), group(), depth)
               : formatted("{}x{} direct", rows, columns());
}

unsigned vector_width(const Device& device) {
    const cl_uint native = device.handle.getInfo<CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT>();
    return device.wants_vectors() ? std::clamp(std::bit_floor(native), 4U, 16U) : 4;
}

std::vector<Tile> staged_tiles() {
    // Every group is whole wavefronts of 64. The last two need few registers and at most 9 KiB.
    return {{.rows = 8, .vectors = 1, .down = 8, .across = 8, .slices = 2, .depth = 32, .stages = 2},
            {.rows = 8, .vectors = 2, .down = 8, .across = 8, .slices = 1, .depth = 16, .stages = 2},
            {.rows = 8, .vectors = 2, .down = 8, .across = 8, .slices = 2, .depth = 32, .stages = 2},
            {.rows = 8, .vectors = 1, .down = 4, .across = 8, .slices = 4, .depth = 64, .stages = 1},
            {.rows = 8, .vectors = 2, .down = 8, .across = 4, .slices = 8, .depth = 64, .stages = 1},
            {.rows = 4, .vectors = 1, .down = 16, .across = 16, .slices = 1, .depth = 16, .stages = 1},
            {.rows = 4, .vectors = 1, .down = 4, .across = 8, .slices = 4, .depth = 32, .stages = 1}};
}

std::vector<Tile> tiles_for(const Device& device) {
    const unsigned width = vector_width(device);
    if (device.wants_vectors()) {
        // Sums for most of 32 registers, or of 16.
        if (width == 8) {
            return {{.rows = 6, .vectors = 2, .width = width}, {.rows = 4, .vectors = 3, .width = width}};
        }
        return {{.rows = 6, .vectors = 4, .width = width}, {.rows = 8, .vectors = 2, .width = width}};
    }
    std::vector<Tile> tiles = staged_tiles();
    std::erase_if(tiles, [&](const Tile& tile) {
        return device.is_cpu() || tile.local_bytes() > device.handle.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>() ||
               tile.group() > device.handle.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>();
    });
    tiles.push_back({.rows = 8, .vectors = 2});
    return tiles;
}

}  // namespace odc::inference
