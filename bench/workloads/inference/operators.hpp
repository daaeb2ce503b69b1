#pragma once

#include <vector>

#include "opencl/device.hpp"
#include "workloads/common/limits.hpp"
#include "workloads/inference/network.hpp"
#include "workloads/inference/tiles.hpp"

namespace odc::inference {

/// A layer's buffers. One that it does not use is any other that it does not write.
struct Operands {
    cl::Buffer input;
    cl::Buffer weights;
    cl::Buffer residual;
    cl::Buffer output;
};

/// A kernel with its arguments set.
struct Launch {
    cl::Kernel kernel;
    std::size_t groups;
    std::size_t group_size;

    void enqueue(const Device& device) const;
};

/// What limits a convolution in that precision.
constexpr Pipe pipe_of(Precision precision) {
    return precision == Precision::half ? Pipe::matrix_fp16 : Pipe::fp32;
}

/// What computes a layer: a launch for each step of an LSTM, and otherwise one. Only convolutions heed
/// `tile`.
std::vector<Launch> launches_for(Device& device, const Layer& layer, unsigned batch, const Operands& operands,
                                 const Tile& tile);

}  // namespace odc::inference
