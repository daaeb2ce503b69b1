#include "workloads/inference/tiles.hpp"

#include <algorithm>
#include <bit>

#include "core/text.hpp"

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
    return {{8, 1, 4, 8, 8, 2, 32, 2}, {8, 2, 4, 8, 8, 1, 16, 2}, {8, 2, 4, 8, 8, 2, 32, 2},
            {8, 1, 4, 4, 8, 4, 64, 1}, {8, 2, 4, 8, 4, 8, 64, 1}, {4, 1, 4, 16, 16, 1, 16, 1},
            {4, 1, 4, 4, 8, 4, 32, 1}};
}

std::vector<Tile> tiles_for(const Device& device) {
    const unsigned width = vector_width(device);
    if (device.wants_vectors()) {
        // Sums for most of 32 registers, or of 16.
        return width == 8 ? std::vector<Tile>{{6, 2, width}, {4, 3, width}}
                          : std::vector<Tile>{{6, 4, width}, {8, 2, width}};
    }
    std::vector<Tile> tiles = staged_tiles();
    std::erase_if(tiles, [&](const Tile& tile) {
        return device.is_cpu() || tile.local_bytes() > device.handle.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>() ||
               tile.group() > device.handle.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>();
    });
    tiles.push_back({8, 2});
    return tiles;
}

}  // namespace odc::inference
