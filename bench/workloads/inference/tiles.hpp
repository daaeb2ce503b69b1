#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/job.hpp"
#include "opencl/device.hpp"
#include "workloads/inference/network.hpp"
#include "workloads/matrix/routes.hpp"

namespace odc::inference {

/// The instructions that multiply: OpenCL C's own, two of NVIDIA's that have a kernel tuned to them, or those
/// of any other matrix unit.
enum class Route { plain, mma_sync, wgmma, fragments };

/// How a convolution is cut up. direct.cl, staged.cl, matrix.cl and fragments.cl explain the fields.
struct Tile {
    unsigned rows;
    unsigned vectors;
    unsigned width = 4;
    unsigned down = 0;  // the direct kernel leaves this and the sizes below as they are
    unsigned across = 0;
    unsigned slices = 1;
    unsigned depth = 0;
    unsigned stages = 0;
    Route route = Route::plain;
    std::shared_ptr<const matrix::Route> unit;  // for Route::fragments
    bool is_pointwise = false;
    bool skips_padding_channel = false;  // of an image with three; it costs a program of its own

    bool is_staged() const { return down > 0; }
    unsigned columns() const { return vectors * width; }
    unsigned group() const;
    unsigned group_pixels() const;
    std::size_t local_bytes() const;
    std::string route_name() const;
    std::string name() const;
};

/// Floats in the vectors that kernels spell out.
unsigned vector_width(const Device& device);

/// The plain tiles that use local memory.
std::vector<Tile> staged_tiles();

/// Up to `size` pixels by `size` columns on that matrix unit.
Tile fragment_tile(const matrix::Route& unit, unsigned size);

/// The plain tiles that are worth trying on a device and within its limits, the likeliest first.
std::vector<Tile> tiles_for(const Device& device);

/// Those, and the tiles of each other route that suits the precision.
std::vector<std::vector<Tile>> tiles_by_route(const Device& device, Precision precision);

/// Those for one large product, by every route that suits the precision.
std::vector<Tile> gemm_tiles(const Device& device, Precision precision);

/// It is speculative unless the driver advertises the tile's route.
Shape shape_of(const Tile& tile, std::function<Job()> build);

/// For a metric's shape to call before its first run, so that a mistake of ours about a matrix unit can't
/// accuse the driver.
void require_known_layout(Device& device, const Tile& tile);

}  // namespace odc::inference
