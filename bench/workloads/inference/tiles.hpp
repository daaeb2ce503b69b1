#pragma once

#include <string>
#include <vector>

#include "core/job.hpp"
#include "opencl/device.hpp"
#include "workloads/inference/network.hpp"

namespace odc::inference {

/// The instructions that multiply: OpenCL C's own, or those of a matrix unit.
enum class Route { plain, mma_sync, wgmma };

std::string_view name_of(Route route);

/// How a convolution is cut up. direct.cl, staged.cl and matrix.cl explain the fields.
struct Tile {
    unsigned rows;
    unsigned vectors;
    unsigned width = 4;
    unsigned down = 0;  // this and the rest are 0 for the direct kernel
    unsigned across = 0;
    unsigned slices = 0;
    unsigned depth = 0;
    unsigned stages = 0;
    Route route = Route::plain;
    bool is_pointwise = false;

    bool is_staged() const { return down > 0; }
    unsigned columns() const { return vectors * width; }
    unsigned group() const { return down * across * (route == Route::plain ? slices : 32); }
    unsigned group_pixels() const { return down * rows * (route == Route::plain ? 1 : 16); }
    std::size_t local_bytes() const;
    std::string name() const;
};

/// Floats in the vectors that kernels spell out.
unsigned vector_width(const Device& device);

/// The tiles that use local memory.
std::vector<Tile> staged_tiles();

/// The tiles that are worth trying on a device and within its limits, the likeliest first.
std::vector<Tile> tiles_for(const Device& device, Route route = Route::plain);

/// Those for one large product, by every route that suits the precision.
std::vector<Tile> gemm_tiles(const Device& device, Precision precision);

/// No driver promises a matrix route, so such a shape is speculative.
Shape shape_of(const Tile& tile, std::function<Job()> build);

}  // namespace odc::inference
