#pragma once

#include <map>

#include "opencl/device.hpp"
#include "replay/kernel_file.hpp"

namespace odc::replay {

/// A launch of a user's kernel, with its arguments on the device. The description must outlive it.
class BoundLaunch {
public:
    /// Throws "unsupported" where the launch is past the device's limits.
    BoundLaunch(const Device& device, cl::Kernel kernel, const Launch& launch);

    const Launch& description() const { return launch_; }
    const cl::Kernel& kernel() const { return kernel_; }

    /// Gives every buffer and image what it held before the first launch.
    void restore() const;
    /// Launches, and waits.
    void run() const;
    /// What an argument's buffer or image holds now.
    std::string contents(std::size_t argument) const;
    /// Reads a little of each.
    void touch() const;

private:
    void bind(cl_uint index);
    cl::Memory new_image(const ImageLayout& layout) const;
    void read(std::size_t argument, bool is_whole, char* place) const;

    const Device& device_;
    cl::Kernel kernel_;
    const Launch& launch_;
    std::map<std::size_t, cl::Memory> memory_;
    std::vector<cl::Sampler> samplers_;
};

}  // namespace odc::replay
