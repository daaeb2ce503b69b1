#pragma once

#include <string>

#include "core/sampler.hpp"
#include "opencl/driver.hpp"
#include "workloads/inference/engine.hpp"

namespace odc::inference {

/// The first device of a driver, ready for an Engine.
struct Rig {
    explicit Rig(const std::string& library);

    LoadedDriver driver;
    Device device;
    Sampler sampler;
    Session session{device, sampler, true};
};

Rig& pocl();

/// Convolutions whose sizes divide no tile, with every kind of window, a residual and a concatenation.
Network odd_convolutions();
/// The other operators on images, likewise.
Network odd_image_operators();
Network odd_sequence_operators();

/// Runs a network, and holds every output of every layer to the host's reference.
void check_every_output(Session& session, const Network& network, int batch, const Tile& tile);

}  // namespace odc::inference
