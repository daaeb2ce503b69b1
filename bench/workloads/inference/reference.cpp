#include "workloads/inference/reference.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"
#include "workloads/common/spot_check.hpp"
#include "workloads/inference/values.hpp"

namespace odc::inference {
namespace {

double sigmoid(double x) {
    return 1 / (1 + std::exp(-x));
}

std::vector<float> pixel_of(const View& view, unsigned pixel, const Reader& read) {
    return read(view.tensor, view.offset(pixel), view.channels);
}

/// Calls visit(tap, channels) for each pixel of the window that is not padding.
template <typename Visit>
void for_each_tap(const Layer& layer, unsigned pixel, const Reader& read, Visit visit) {
    const View& input = layer.input;
    const View& output = layer.output;
    const Window& window = layer.window;
    const unsigned example = pixel / output.pixels(1);
    // Padding above and to the left wraps around, and so lies past the far edge like the rest.
    const unsigned top =
        pixel / output.width % output.height * window.stride + static_cast<unsigned>(window.top);
    const unsigned left = pixel % output.width * window.stride + static_cast<unsigned>(window.left);

    std::vector<std::pair<unsigned, std::size_t>> taps;
    for (unsigned tap = 0; tap < window.taps(); ++tap) {
        const unsigned y = top + tap / window.width;
        const unsigned x = left + tap % window.width;
        if (y < input.height && x < input.width) {
            taps.emplace_back(tap, input.offset((example * input.height + y) * input.width + x));
        }
    }
    const std::size_t first = taps.front().second;
    const std::vector<float> values = read(input.tensor, first, taps.back().second + input.channels - first);
    for (const auto& [tap, offset] : taps) {
        visit(tap, &values[offset - first]);
    }
}

std::vector<Expected> weighted(const Layer& layer, Spot spot, const Reader& read) {
    const Weights weights(layer);
    const unsigned inputs = layer.input.channels;
    std::vector<Sum> sums(spot.channels);
    for_each_tap(layer, spot.pixel, read, [&](unsigned tap, const float* values) {
        for (unsigned index = 0; index < spot.channels; ++index) {
            const unsigned channel = spot.first + index;
            if (layer.kind == Operator::depthwise) {
                sums[index].add(double{values[channel]} * weights.at(tap, channel));
                continue;
            }
            Sum sum = sums[index];
            for (unsigned from = 0; from < inputs; ++from) {
                sum.add(double{values[from]} * weights.at(tap * inputs + from, channel));
            }
            sums[index] = sum;
        }
    });
    const std::vector<float> residual = layer.residual.channels > 0
                                            ? pixel_of(layer.residual, spot.pixel, read)
                                            : std::vector<float>(layer.output.channels);
    std::vector<Expected> outputs;
    for (unsigned index = 0; index < spot.channels; ++index) {
        Sum& sum = sums[index];
        sum.add(weights.bias(spot.first + index));
        sum.add(residual[spot.first + index]);
        outputs.push_back(
            {std::clamp<double>(sum.value, layer.finish.lowest, layer.finish.highest), sum.slack()});
    }
    return outputs;
}

std::vector<Expected> pooled(const Layer& layer, Spot spot, const Reader& read) {
    std::vector<Sum> sums(spot.channels);
    std::vector<Expected> outputs(spot.channels, {-HUGE_VAL, 0});
    unsigned taps = 0;
    for_each_tap(layer, spot.pixel, read, [&](unsigned, const float* values) {
        ++taps;
        for (unsigned index = 0; index < spot.channels; ++index) {
            sums[index].add(values[spot.first + index]);
            outputs[index].value = std::max<double>(outputs[index].value, values[spot.first + index]);
        }
    });
    if (layer.kind == Operator::average_pool) {
        std::ranges::transform(sums, outputs.begin(), [&](const Sum& sum) {
            return Expected{sum.value / taps, sum.slack() / taps};
        });
    }
    return outputs;
}

std::vector<Expected> embedded(const Layer& layer, Spot spot, const Reader& read) {
    const Weights table(layer);
    const auto token = static_cast<unsigned>(pixel_of(layer.input, spot.pixel, read).front());
    std::vector<Expected> outputs;
    for (unsigned channel = spot.first; channel < spot.first + spot.channels; ++channel) {
        outputs.push_back({table.at(token, channel), 0});
    }
    return outputs;
}

std::vector<Expected> lstm_step(const Layer& layer, Spot spot, const Reader& read) {
    const Weights weights(layer);
    const unsigned units = layer.weight_rows();
    const std::vector<float> from_input = pixel_of(layer.input, spot.pixel, read);
    const std::vector<float> before = spot.pixel % layer.output.width == 0
                                          ? std::vector<float>(2 * units)
                                          : pixel_of(layer.output, spot.pixel - 1, read);
    std::vector<Expected> outputs;
    for (unsigned channel = spot.first; channel < spot.first + spot.channels; ++channel) {
        const unsigned unit = channel % units;
        const auto gate = [&](unsigned number) {
            double sum = from_input[number * units + unit];
            for (unsigned from = 0; from < units; ++from) {
                sum += double{before[from]} * weights.at(from, number * units + unit);
            }
            return sum;
        };
        const double cell = sigmoid(gate(0)) * std::tanh(gate(2)) + sigmoid(gate(1)) * before[units + unit];
        outputs.push_back({channel < units ? sigmoid(gate(3)) * std::tanh(cell) : cell, tolerance});
    }
    return outputs;
}

std::vector<Expected> activated(const Layer& layer, Spot spot, const Reader& read) {
    const std::vector<float> values = pixel_of(layer.input, spot.pixel, read);
    double total = 0;
    for (const double value : values) {
        total += std::exp(value);
    }
    std::vector<Expected> outputs;
    for (unsigned channel = spot.first; channel < spot.first + spot.channels; ++channel) {
        const double x = values[channel];
        const double squashed = layer.kind == Operator::sigmoid ? sigmoid(x) : std::tanh(x);
        const double value = layer.kind == Operator::softmax ? std::exp(x) / total : squashed;
        outputs.push_back({value, tolerance * std::abs(value)});
    }
    return outputs;
}

}  // namespace

double storage_error(Precision precision, double value) {
    if (precision == Precision::single) {
        return 0;
    }
    return std::abs(value) < Half::smallest_normal ? Half::smallest_normal : Half::epsilon * std::abs(value);
}

std::vector<Expected> expected_at(const Layer& layer, Spot spot, const Reader& read) {
    switch (layer.kind) {
        case Operator::convolution:
        case Operator::depthwise:
            return weighted(layer, spot, read);
        case Operator::max_pool:
        case Operator::average_pool:
            return pooled(layer, spot, read);
        case Operator::embedding:
            return embedded(layer, spot, read);
        case Operator::lstm:
            return lstm_step(layer, spot, read);
        default:
            return activated(layer, spot, read);
    }
}

void check_spot(const Layer& layer, Spot spot, const Reader& read) {
    constexpr std::array names{"convolution", "depthwise convolution",
                               "max pooling", "average pooling",
                               "embedding",   "LSTM",
                               "softmax",     "sigmoid",
                               "tanh"};
    const std::vector<Expected> expected = expected_at(layer, spot, read);
    const std::vector<float> found =
        read(layer.output.tensor, layer.output.offset(spot.pixel) + spot.first, spot.channels);
    for (unsigned index = 0; index < spot.channels; ++index) {
        const double error = std::abs(found[index] - expected[index].value);
        if (!std::isfinite(error + expected[index].tolerance) ||
            error > expected[index].tolerance + storage_error(layer.precision, expected[index].value)) {
            throw Failure(
                Exit::wrong,
                formatted("layer {} ({}) gave {:.7g} at pixel {}, channel {}, where {:.7g} is right",
                          layer.index + 1, names.at(static_cast<std::size_t>(layer.kind)), found[index],
                          spot.pixel, spot.first + index, expected[index].value));
        }
    }
}

void check_layer(const Layer& layer, unsigned batch, std::size_t count, std::uint32_t stamp,
                 const Reader& read) {
    const unsigned launches = layer.kind == Operator::lstm ? layer.output.width : 1;
    const unsigned pixels = layer.output.pixels(batch) / launches;
    const unsigned channels = layer.output.channels;
    // Long sums are dear, so take one panel of a pixel. Other layers give the whole pixel.
    const bool is_dear = layer.kind == Operator::convolution || layer.kind == Operator::lstm;
    const unsigned width = is_dear ? panel : channels;
    const unsigned parts = divided_up(channels, width);
    for (unsigned launch = 0; launch < launches; ++launch) {
        const std::uint32_t seed = scrambled(stamp) + layer.index + launch;
        for (const std::size_t index : spots(pixels * parts, launches > 1 ? 3 : count, seed)) {
            const unsigned first = static_cast<unsigned>(index) % parts * width;
            const unsigned pixel = static_cast<unsigned>(index) / parts * launches + launch;
            check_spot(layer, {pixel, first, std::min(width, channels - first)}, read);
        }
    }
}

}  // namespace odc::inference
