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

    float at(int row, int column) const { return scale_ * draw(row, column); }
    float bias(int column) const { return bias_scale_ * draw(-1, column); }

private:
    float draw(int row, int column) const {
        return signed_noise(seed_ + static_cast<std::uint32_t>(row * columns_ + column));
    }

    std::uint32_t seed_;
    int columns_;
    float scale_;
    float bias_scale_;
};

/// The weights as layer.cl describes them.
std::vector<float> packed_weights(const Layer& layer);

/// A batch of inputs that differs from stamp to stamp.
std::vector<float> input_values(const Network& network, int batch, std::uint32_t stamp);

}  // namespace odc::inference
