#pragma once

#include <map>
#include <vector>

#include "workloads/inference/operators.hpp"
#include "workloads/inference/reference.hpp"
#include "workloads/workload.hpp"

namespace odc::inference {

/// A network on a device. Every tensor has a buffer of its own, so that all layers can be checked after a
/// pass.
class Engine {
public:
    static constexpr std::size_t spots_per_layer = 8;

    /// Uploads the weights, and picks each convolution's tile from `tiles`.
    Engine(Session& session, Network network, unsigned batch, const std::vector<Tile>& tiles);

    /// Picks the tiles anew. A copy of an engine shares its buffers, and has its own tiles.
    void choose_among(Session& session, const std::vector<Tile>& tiles);

    void load_input(std::uint32_t stamp);
    /// Enqueues a forward pass, and waits for it.
    void run() const;
    /// Reads a word of each tensor that no layer takes as its input.
    void touch_outputs() const;
    /// Throws "wrong result" unless a sample of each layer's outputs follows from that layer's inputs.
    void check(std::uint32_t stamp) const;

    /// Reads the device's tensors, but the network's input as the host made it.
    Reader reader() const;
    /// For each layer.
    const std::vector<std::vector<Launch>>& launches() const { return launches_; }

private:
    void allocate_tensors();

    Device& device_;
    Network network_;
    unsigned batch_;
    std::vector<float> input_;
    std::map<unsigned, cl::Buffer> tensors_;
    std::vector<cl::Buffer> outputs_;
    std::vector<cl::Buffer> weights_;
    std::vector<std::vector<Launch>> launches_;
};

}  // namespace odc::inference
