#include "workloads/inference/values.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace odc::inference {
namespace {

float weight_scale(const Layer& layer) {
    const unsigned fan_in = layer.kind == Operator::embedding ? 1 : std::max(layer.weight_rows(), 1U);
    // Noise in [-1, 1] has a variance of a third.
    return std::sqrt(3 * layer.finish.gain / static_cast<float>(fan_in));
}

template <typename Draw>
std::vector<float> drawn(const View& view, unsigned batch, std::uint32_t seed, Draw draw) {
    std::vector<float> values(view.elements(batch));
    for (unsigned pixel = 0; pixel < view.pixels(batch); ++pixel) {
        for (unsigned channel = 0; channel < view.channels; ++channel) {
            values[view.offset(pixel) + channel] = draw(seed++);
        }
    }
    return values;
}

/// Which of a panel's rows are which. The others are zeros.
struct RowPlaces {
    std::vector<unsigned> of_weights;
    unsigned of_biases;
};

RowPlaces row_places(const Layer& layer) {
    RowPlaces places{std::vector<unsigned>(layer.weight_rows()), layer.weight_rows()};
    std::ranges::iota(places.of_weights, 0U);
    if (layer.kind != Operator::convolution) {
        return places;
    }
    const Window& window = layer.window;
    const Window stored = layer.stored_window();
    const unsigned channels = layer.input.channels;
    const unsigned tap_rows = std::min(padded_channels(channels, layer.precision), layer.input.pitch);
    for (unsigned& row : places.of_weights) {
        const unsigned tap = row / channels;
        const unsigned stored_tap = tap / window.width * stored.width + tap % window.width +
                                    static_cast<unsigned>(window.left - stored.left);
        row = stored_tap * tap_rows + row % channels;
    }
    places.of_biases = stored.taps() * tap_rows;
    return places;
}

}  // namespace

void write_elements(const Device& device, const cl::Buffer& buffer, Precision precision,
                    const std::vector<float>& values) {
    std::vector<cl_half> halves(precision == Precision::half ? values.size() : 0);
    std::transform(values.begin(), values.begin() + std::ssize(halves), halves.begin(), Half::encode);
    device.queue.enqueueWriteBuffer(buffer, CL_TRUE, 0, values.size() * bytes_of(precision),
                                    halves.empty() ? static_cast<const void*>(values.data()) : halves.data());
    // A blocking write may return while its data is still on the way.
    device.finish();
}

std::vector<float> read_elements(const Device& device, const cl::Buffer& buffer, Precision precision,
                                 std::size_t first, std::size_t count) {
    if (precision == Precision::single) {
        return device.download<float>(buffer, count, first);
    }
    std::vector<float> values(count);
    std::ranges::transform(device.download<cl_half>(buffer, count, first), values.begin(), Half::decode);
    return values;
}

Weights::Weights(const Layer& layer)
    : precision_(layer.precision),
      seed_(scrambled(layer.index + 1)),
      columns_(layer.weight_columns()),
      scale_(weight_scale(layer)),
      bias_scale_(layer.finish.folded > 0 ? 0.05F : 0) {}

std::vector<float> packed_weights(const Layer& layer) {
    const Weights weights(layer);
    const unsigned columns = layer.weight_columns();
    const unsigned width = layer.weight_panel;
    const RowPlaces rows = row_places(layer);

    constexpr unsigned deepest_stage = 128;
    std::vector<float> packed(
        (rows.of_biases + 1) * rounded_up(columns, width) +
        std::max(padded_channels(layer.input.channels, layer.precision), deepest_stage * width));
    for (unsigned first = 0; first < columns; first += width) {
        float* const first_line = &packed[first * (rows.of_biases + 1)];
        const unsigned count = std::min(width, columns - first);
        for (unsigned row = 0; row < rows.of_weights.size(); ++row) {
            float* const line = first_line + rows.of_weights[row] * width;
            for (unsigned column = 0; column < count; ++column) {
                line[column] = weights.at(row, first + column);
            }
        }
        for (unsigned column = 0; column < count; ++column) {
            first_line[rows.of_biases * width + column] = weights.bias(first + column);
        }
    }
    return packed;
}

std::vector<float> input_values(const Network& network, unsigned batch, std::uint32_t stamp) {
    const std::uint32_t seed = scrambled(~stamp);
    switch (network.input_kind()) {
        case Input::image:
            return drawn(network.input(), batch, seed, [precision = network.precision()](std::uint32_t at) {
                return stored(precision, signed_noise(at));
            });
        case Input::planes:
            return drawn(network.input(), batch, seed,
                         [](std::uint32_t at) { return scrambled(at) % 8 == 0 ? 1.0F : 0.0F; });
        default:
            return drawn(network.input(), batch, seed, [&](std::uint32_t at) {
                return static_cast<float>(scrambled(at) % network.layers().front().vocabulary);
            });
    }
}

}  // namespace odc::inference
