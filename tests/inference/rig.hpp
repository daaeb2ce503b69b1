#pragma once

#include "core/sampler.hpp"
#include "workloads/inference/engine.hpp"

namespace odc::inference {

/// A device, ready for an Engine.
struct Rig {
    Device& device;
    Sampler sampler{Sampler::Hooks()};
    Session session{device, sampler, true};
};

Rig& pocl();

/// Convolutions whose sizes divide no tile, with every kind of window, a residual and a concatenation.
Network odd_convolutions(Precision precision = Precision::single);
/// Two convolutions laid out for matrix units, of which the first reads its image by pairs of pixels.
Network paired_convolutions(Window first);
/// The other operators on images, likewise.
Network odd_image_operators(Precision precision = Precision::single);
Network odd_sequence_operators();

/// Runs a network, and holds every output of every layer to the host's reference.
void check_every_output(Session& session, const Network& network, unsigned batch, const Tile& tile);

}  // namespace odc::inference
