#include "workloads/inference/tiles.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "results-parser/record/text.hpp"
#include "workloads/common/routes.hpp"
#include "workloads/matrix/peak.hpp"

namespace odc::inference {

namespace {

struct Warps {
    unsigned pixels;
    unsigned columns;
    unsigned down;
    unsigned across = 1;
    unsigned stages;
};

Tile matrix_tile(Route route, const Warps& warps) {
    return {.rows = warps.pixels / 16 / warps.down,
            .vectors = warps.columns / 8 / warps.across,
            .width = 8,
            .down = warps.down,
            .across = warps.across,
            .depth = 64,
            .stages = warps.stages,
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

std::vector<Tile> fragment_tiles(const Device& device, unsigned size) {
    std::vector<Tile> tiles;
    for (const matrix::Route& unit : matrix::routes_for(device, matrix::Type::fp16)) {
        if (!unit.name.starts_with("wgmma") && !unit.name.starts_with("mma.sync")) {
            tiles.push_back(fragment_tile(unit, size));
        }
    }
    return fitting(device, tiles);
}

}  // namespace

unsigned Tile::group() const {
    return down * across * (route == Route::plain ? slices : (unit ? unit->sharers : 32));
}

unsigned Tile::group_pixels() const {
    return down * rows * (route == Route::plain ? 1 : (unit ? unit->rows : 16));
}

std::size_t Tile::local_bytes() const {
    if (route != Route::plain) {
        return sizeof(cl_half) * stages * (unit ? depth + 8 : depth) * (group_pixels() + across * columns());
    }
    const unsigned stage = depth / 4 * group_pixels() + std::max(depth / 4, 8U) + depth * across * vectors;
    return sizeof(cl_float4) * std::max(stages * stage, group() * slices);
}

std::string Tile::route_name() const {
    return unit ? unit->name : std::array{"plain", "mma.sync", "wgmma"}.at(static_cast<std::size_t>(route));
}

std::string Tile::name() const {
    if (!is_staged()) {
        return formatted("{}x{} direct", rows, columns());
    }
    const std::string size = formatted("{}x{} by {} work-items", group_pixels(), across * columns(), group());
    return route == Route::plain ? formatted("{}, {} deep", size, depth)
                                 : formatted("{}, {}, {} stages", route_name(), size, stages);
}

unsigned vector_width(const Device& device) {
    const cl_uint native = device.handle.getInfo<CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT>();
    return device.wants_vectors() ? std::clamp(std::bit_floor(native), 4U, 16U) : 4;
}

std::vector<Tile> staged_tiles() {
    // Every group is whole wavefronts of 64. Those of four rows need few registers, and two of them at most
    // 9 KiB.
    return {{.rows = 8, .vectors = 2, .down = 8, .across = 8, .depth = 16, .stages = 1},
            {.rows = 8,
             .vectors = 2,
             .down = 16,
             .across = 8,
             .depth = 8,
             .stages = 2,
             .skips_padding_channel = true},
            {.rows = 12, .vectors = 2, .down = 8, .across = 8, .slices = 2, .depth = 32, .stages = 1},
            {.rows = 12, .vectors = 2, .down = 8, .across = 8, .slices = 4, .depth = 64, .stages = 1},
            {.rows = 12, .vectors = 2, .down = 2, .across = 16, .slices = 2, .depth = 16, .stages = 2},
            {.rows = 12, .vectors = 2, .down = 2, .across = 8, .slices = 8, .depth = 64, .stages = 2},
            {.rows = 8, .vectors = 2, .down = 8, .across = 4, .slices = 8, .depth = 64, .stages = 1},
            {.rows = 4, .vectors = 1, .down = 4, .across = 4, .slices = 8, .depth = 128, .stages = 1},
            {.rows = 4, .vectors = 1, .down = 16, .across = 16, .depth = 16, .stages = 1},
            {.rows = 4, .vectors = 1, .down = 4, .across = 8, .slices = 4, .depth = 32, .stages = 1},
            {.rows = 8, .vectors = 1, .down = 4, .across = 8, .slices = 4, .depth = 64, .stages = 1}};
}

Tile fragment_tile(const matrix::Route& unit, unsigned size) {
    const unsigned sets = 256 / unit.sharers;
    const unsigned across = sets > 8 ? 4 : 2;
    // Intel's sub-groups of 8 have no registers for more.
    const unsigned pixels = unit.sharers == 8 ? std::min(size, 64U) : size;
    return {.rows = pixels / unit.rows / (sets / across),
            .vectors = size / unit.columns / across,
            .width = unit.columns,
            .down = sets / across,
            .across = across,
            .depth = 32,
            .stages = 1,
            .route = Route::fragments,
            .unit = std::make_shared<matrix::Route>(unit)};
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
    std::vector<Tile> tiles = fitting(device, staged_tiles());
    tiles.push_back({.rows = 8, .vectors = 2});
    return tiles;
}

std::vector<std::vector<Tile>> tiles_by_route(const Device& device, Precision precision) {
    std::vector<std::vector<Tile>> routes{tiles_for(device)};
    if (precision == Precision::single) {
        return routes;
    }
    // Some compilers convert halves in software, and take seconds over each tile. So every third must do.
    if (const std::vector<Tile> all = routes.front(); all.size() > 4) {
        routes.front().clear();
        for (std::size_t index = 0; index < all.size(); index += 3) {
            routes.front().push_back(all[index]);
        }
    }
    for (const Tile& tile : fragment_tiles(device, 64)) {
        routes.push_back({tile});
    }
    routes.push_back(fitting(
        device,
        {matrix_tile(Route::mma_sync, {.pixels = 64, .columns = 64, .down = 2, .across = 2, .stages = 3}),
         matrix_tile(Route::mma_sync, {.pixels = 128, .columns = 64, .down = 2, .across = 2, .stages = 2})}));
    routes.push_back(
        fitting(device, {matrix_tile(Route::wgmma, {.pixels = 64, .columns = 64, .down = 4, .stages = 6}),
                         matrix_tile(Route::wgmma, {.pixels = 64, .columns = 128, .down = 4, .stages = 4}),
                         matrix_tile(Route::wgmma, {.pixels = 64, .columns = 128, .down = 4, .stages = 2}),
                         matrix_tile(Route::wgmma, {.pixels = 128, .columns = 128, .down = 8, .stages = 3}),
                         matrix_tile(Route::wgmma, {.pixels = 64, .columns = 64, .down = 4, .stages = 1}),
                         matrix_tile(Route::wgmma, {.pixels = 128, .columns = 64, .down = 4, .stages = 1})}));
    std::erase_if(routes, [](const std::vector<Tile>& tiles) { return tiles.empty(); });
    return routes;
}

std::vector<Tile> gemm_tiles(const Device& device, Precision precision) {
    std::vector<Tile> tiles{{.rows = 12, .vectors = 2, .down = 8, .across = 16, .depth = 16, .stages = 2},
                            {.rows = 4, .vectors = 1, .down = 16, .across = 16, .depth = 16, .stages = 1}};
    if (precision == Precision::half) {
        tiles.append_range(fragment_tiles(device, 128));
        tiles.push_back(matrix_tile(Route::mma_sync,
                                    {.pixels = 128, .columns = 128, .down = 2, .across = 2, .stages = 1}));
        tiles.push_back(matrix_tile(Route::wgmma, {.pixels = 128, .columns = 256, .down = 8, .stages = 4}));
    } else {
        tiles.push_back({.rows = 8, .vectors = 2, .down = 16, .across = 16, .depth = 8, .stages = 2});
    }
    tiles = fitting(device, tiles);
    std::ranges::for_each(tiles, [](Tile& tile) { tile.is_pointwise = true; });
    return tiles.empty() ? tiles_for(device) : tiles;
}

Shape shape_of(const Tile& tile, std::function<Job()> build) {
    const Shape shape{tile.name(), std::move(build)};
    return tile.route == Route::plain || (tile.unit && tile.unit->is_advertised)
               ? shape
               : speculative(shape, formatted("the compiler does not offer {}", tile.route_name()));
}

void require_known_layout(Device& device, const Tile& tile) {
    if (tile.unit) {
        matrix::require_known_layout(device, matrix::Type::fp16, *tile.unit);
    }
}

}  // namespace odc::inference
