#pragma once

#include <cstdint>
#include <vector>

#include "workloads/common/noise.hpp"
#include "workloads/inference/network.hpp"

namespace odc::inference {

/// Pseudo-random in [-1, 1].
constexpr float signed_noise(std::uint32_t index) {
    return static_cast<float>(static_cast<std::int32_t>(scrambled(index))) * 0x1p-31F;
}

/// A layer's seeded weights. Any of them can be computed alone, so the host stores none.
class Weights {
public:
    explicit Weights(const Layer& layer);

    float at(unsigned row, unsigned column) const { return scale_ * draw(row + 1, column); }
    float bias(unsigned column) const { return bias_scale_ * draw(0, column); }

private:
    float draw(unsigned row, unsigned column) const { return signed_noise(seed_ + row * columns_ + column); }

    std::uint32_t seed_;
    unsigned columns_;
    float scale_;
    float bias_scale_;
};

/// The weights as layer.cl describes them.
std::vector<float> packed_weights(const Layer& layer);

/// A batch of inputs that differs from stamp to stamp.
std::vector<float> input_values(const Network& network, unsigned batch, std::uint32_t stamp);

}  // namespace odc::inference
