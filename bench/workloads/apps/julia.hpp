#pragma once

#include <vector>

#include "workloads/apps/julia_reference.hpp"

namespace odc::julia {

/// Renders frames of one size on the device, and reads each back.
class Renderer {
public:
    /// A frame is rendered in `bands` launches.
    Renderer(Device& device, Extent size, std::size_t bands = 1);

    const cl::Kernel& kernel() const { return kernel_; }
    const cl::Buffer& pixels() const { return pixels_; }
    /// Sets aside a frame on the host for each of `count` slots.
    void reserve(std::size_t count);
    /// Does not wait.
    void enqueue(const View& view, std::uint32_t tag, Extent group, std::size_t slot);
    const Frame& frame(std::size_t slot) const { return frames_.at(slot); }

private:
    const Device& device_;
    Extent size_;
    std::size_t bands_;
    cl::Kernel kernel_;
    cl::Buffer pixels_;
    std::vector<Frame> frames_;
};

}  // namespace odc::julia
