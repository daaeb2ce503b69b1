#include "workloads/inference/tiles.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "results-parser/record/text.hpp"
#include "workloads/common/routes.hpp"

namespace odc::inference {

namespace {

/// `down` by `across` warps share `pixels` by `columns` sums.
Tile matrix_tile(Route route, unsigned pixels, unsigned columns, unsigned down, unsigned across,
                 unsigned stages) {
    return {.rows = pixels / 16 / down,
            .vectors = columns / 8 / across,
            .width = 8,
            .down = down,
            .across = across,
            .depth = 64,
            .stages = stages,
            .route = route};
}

/// NVIDIA's driver reports 48 KiB of local memory, and grants a program for sm_90a the chip's 227.
std::vector<Tile> fitting(const Device& device, std::vector<Tile> tiles) {
    std::erase_if(tiles, [&](const Tile& tile) {
        return device.is_cpu() || tile.group() > device.handle.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>() ||
               (tile.route != Route::wgmma &&
                tile.local_bytes() > device.handle.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>());
    });
    return tiles;
}

}  // namespace

std::string_view name_of(Route route) {
    return std::array{"plain", "mma.sync", "wgmma"}.at(static_cast<std::size_t>(route));
}

std::size_t Tile::local_bytes() const {
    if (route != Route::plain) {
        return sizeof(cl_half) * stages * depth * (group_pixels() + across * columns());
    }
    const unsigned stage = down * rows * (depth / 4 + 1) + depth * across * vectors;
    return sizeof(cl_float4) * std::max(stages * stage, group() * slices);
}

std::string Tile::name() const {
    if (!is_staged()) {
        return formatted("{}x{} direct", rows, columns());
    }
    const std::string size = formatted("{}x{} by {} work-items", group_pixels(), across * columns(), group());
    return route == Route::plain ? formatted("{}, {} deep", size, depth)
                                 : formatted("{}, {}, {} stages", name_of(route), size, stages);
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

std::vector<Tile> tiles_for(const Device& device, Route route) {
    if (route == Route::wgmma) {
        return fitting(device, {matrix_tile(route, 64, 64, 4, 1, 6), matrix_tile(route, 128, 64, 8, 1, 4),
                                matrix_tile(route, 128, 128, 8, 1, 3)});
    }
    if (route == Route::mma_sync) {
        return fitting(device, {matrix_tile(route, 64, 64, 2, 2, 3), matrix_tile(route, 128, 64, 2, 2, 2)});
    }
    const unsigned width = vector_width(device);
    if (device.wants_vectors()) {
        // Sums for most of 32 registers, or of 16.
        if (width == 8) {
            return {{.rows = 6, .vectors = 2, .width = width}, {.rows = 4, .vectors = 3, .width = width}};
        }
        return {{.rows = 6, .vectors = 4, .width = width}, {.rows = 8, .vectors = 2, .width = width}};
    }
    std::vector<Tile> tiles = fitting(device, staged_tiles());
    tiles.push_back({.rows = 8, .vectors = 2});
    return tiles;
}

std::vector<Tile> gemm_tiles(const Device& device, Precision precision) {
    std::vector<Tile> tiles{
        {.rows = 8, .vectors = 2, .down = 16, .across = 16, .slices = 1, .depth = 16, .stages = 1},
        {.rows = 4, .vectors = 1, .down = 16, .across = 16, .slices = 1, .depth = 16, .stages = 1}};
    if (precision == Precision::half) {
        tiles.push_back(matrix_tile(Route::mma_sync, 128, 128, 2, 2, 1));
        tiles.push_back(matrix_tile(Route::wgmma, 128, 256, 8, 1, 4));
    } else {
        tiles.push_back(
            {.rows = 8, .vectors = 2, .down = 16, .across = 16, .slices = 1, .depth = 32, .stages = 1});
    }
    tiles = fitting(device, tiles);
    std::ranges::for_each(tiles, [](Tile& tile) { tile.is_pointwise = true; });
    return tiles.empty() ? tiles_for(device) : tiles;
}

Shape shape_of(const Tile& tile, std::function<Job()> build) {
    const Shape shape{tile.name(), std::move(build)};
    return tile.route == Route::plain
               ? shape
               : speculative(shape, formatted("the compiler does not offer {}", name_of(tile.route)));
}

}  // namespace odc::inference
