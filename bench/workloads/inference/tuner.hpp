#pragma once

#include <array>
#include <map>
#include <vector>

#include "workloads/inference/operators.hpp"
#include "workloads/workload.hpp"

namespace odc::inference {

/// Finds the fastest tile for each size of convolution, by racing them.
class Tuner {
public:
    Tuner(Session& session, unsigned batch, std::vector<Tile> tiles);

    /// The race uses the layer's weights, and overwrites its output.
    Tile fastest(const Layer& layer, const Operands& operands);

private:
    Tile race(const Layer& layer, Operands operands);

    Session& session_;
    unsigned batch_;
    std::vector<Tile> tiles_;
    cl::Buffer noise_;
    std::size_t noise_elements_ = 0;
    std::map<std::array<unsigned, 4>, Tile> winners_;
};

}  // namespace odc::inference
