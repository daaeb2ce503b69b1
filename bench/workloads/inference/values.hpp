#pragma once

#include <cstdint>
#include <vector>

#include "workloads/common/half.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/inference/network.hpp"

namespace odc::inference {

/// Pseudo-random in [-1, 1].
constexpr float signed_noise(std::uint32_t index) {
    return static_cast<float>(static_cast<std::int32_t>(scrambled(index))) * 0x1p-31F;
}

/// What memory of that precision keeps of a value.
inline float stored(Precision precision, float value) {
    return precision == Precision::half ? static_cast<float>(Half::rounded(value)) : value;
}

constexpr NoiseOf noise_of(Precision precision) {
    return precision == Precision::half ? NoiseOf::halves : NoiseOf::floats;
}

/// An element of a buffer that filled_with_noise() has filled for that precision.
inline float noise_element(Precision precision, std::size_t index) {
    return precision == Precision::half
               ? static_cast<float>(Half::decode(half_noise(index / 2) >> (index % 2 * 16)))
               : float_noise(index);
}

/// Makes `values` the start of a buffer of that precision, and waits until they are there.
void write_elements(const Device& device, const cl::Buffer& buffer, Precision precision,
                    const std::vector<float>& values);
std::vector<float> read_elements(const Device& device, const cl::Buffer& buffer, Precision precision,
                                 std::size_t first, std::size_t count);

/// A layer's seeded weights. Any of them can be computed alone, so the host stores none.
class Weights {
public:
    explicit Weights(const Layer& layer);

    float at(unsigned row, unsigned column) const {
        return stored(precision_, scale_ * draw(row + 1, column));
    }
    float bias(unsigned column) const { return stored(precision_, bias_scale_ * draw(0, column)); }

private:
    float draw(unsigned row, unsigned column) const { return signed_noise(seed_ + row * columns_ + column); }

    Precision precision_;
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
