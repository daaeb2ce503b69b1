#pragma once

#include <memory>
#include <vector>

#include "workloads/apps/raw_reference.hpp"

namespace odc::raw {

/// Holds a photograph on the host, and has the device develop it.
class Darkroom {
public:
    /// `size` has even sides. No buffer on the device is larger than `buffer_bytes`.
    Darkroom(Device& device, Extent size, std::size_t buffer_bytes);

    std::vector<cl::Kernel> kernels() const {
        return {white_balance_, demosaic_, denoise_, tone_curve_, sharpen_};
    }
    const std::vector<Region>& tiles() const { return tiles_; }
    const std::uint16_t* sensor() const { return sensor_.get(); }
    const Frame& frame() const { return frame_; }

    /// Erases the device's copy of the photograph, which would hide an upload that was left out.
    void wipe() const;
    /// Uploads, develops and reads back each tile, and waits for the last.
    void develop(const Settings& settings, std::uint32_t stamp, Extent group);
    /// Reads a word of the last stage's output.
    void touch_output() const { device_.download<cl_uint>(front_, 1); }
    /// Throws "wrong result" unless the frame is what develop() should have made of the same arguments.
    void check(const Settings& settings, std::uint32_t stamp) const;

private:
    void upload(const Region& tile);
    void run_stages(const Region& tile, const Settings& settings, std::uint32_t stamp, Extent group);
    void read_back(const Region& tile);

    const Device& device_;
    cl::Kernel white_balance_, demosaic_, denoise_, tone_curve_, sharpen_;
    std::vector<Region> tiles_;
    cl::Buffer mosaic_;
    /// Each stage writes `back_`, and then they swap. So a stage that is left out leaves another stage's data
    /// in place of its own.
    cl::Buffer front_, back_;
    std::shared_ptr<std::uint16_t> sensor_;
    Frame frame_;
};

}  // namespace odc::raw
