#include "workloads/inference/network.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace odc::inference {
namespace {

unsigned output_size(unsigned input, unsigned window, unsigned stride, int start) {
    const auto margin = static_cast<unsigned>(std::abs(start));
    return ((start < 0 ? input + 2 * margin : input - margin) - window) / stride + 1;
}

std::size_t total(const std::vector<Layer>& layers, std::size_t (Layer::*count)() const) {
    return std::accumulate(layers.begin(), layers.end(), std::size_t{0},
                           [&](std::size_t sum, const Layer& layer) { return sum + (layer.*count)(); });
}

}  // namespace

unsigned Layer::weight_rows() const {
    switch (kind) {
        case Operator::convolution:
            return window.taps() * input.channels;
        case Operator::depthwise:
            return window.taps();
        case Operator::embedding:
            return vocabulary;
        case Operator::lstm:
            return output.channels / 2;
        default:
            return 0;
    }
}

unsigned Layer::weight_columns() const {
    return kind == Operator::lstm ? input.channels : output.channels;
}

Window Layer::stored_window() const {
    Window stored = window;
    if (input.pitch < padded_channels(input.channels, precision)) {
        const int added = std::abs(window.left) % 2;
        stored.left -= added;
        stored.width = rounded_up(window.width + static_cast<unsigned>(added), 2);
    }
    return stored;
}

std::size_t Layer::parameters() const {
    return static_cast<std::size_t>(weight_columns()) * (weight_rows() + finish.folded);
}

std::size_t Layer::multiply_adds() const {
    return kind == Operator::embedding
               ? 0
               : static_cast<std::size_t>(output.pixels(1)) * weight_rows() * weight_columns();
}

Network::Network(Input kind, unsigned height, unsigned width, unsigned channels, Precision precision)
    : input_kind_(kind),
      precision_(precision),
      input_{0, height, width, channels, padded_channels(channels, precision)} {}

std::size_t Network::parameters() const {
    return total(layers_, &Layer::parameters);
}

std::size_t Network::multiply_adds() const {
    return total(layers_, &Layer::multiply_adds);
}

View Network::add(Layer layer, unsigned channels) {
    const Window& window = layer.window;
    layer.index = static_cast<unsigned>(layers_.size());
    layer.precision = precision_;
    layer.output = {.tensor = layer.index + 1,
                    .height = output_size(layer.input.height, window.height, window.stride, window.top),
                    .width = output_size(layer.input.width, window.width, window.stride, window.left),
                    .channels = channels,
                    .pitch = rounded_up(channels, panel)};
    layers_.push_back(layer);
    return layer.output;
}

View Network::convolution(View from, unsigned channels, Window window, Finish finish, View residual) {
    return add({.input = from, .window = window, .finish = finish, .residual = residual}, channels);
}

View Network::dense(View from, unsigned channels, Finish finish) {
    return convolution(from, channels, {from.height, from.width}, finish);
}

View Network::depthwise(View from, Window window, Finish finish) {
    return add({.kind = Operator::depthwise, .input = from, .window = window, .finish = finish},
               from.channels);
}

View Network::max_pool(View from, Window window) {
    return add({.kind = Operator::max_pool, .input = from, .window = window}, from.channels);
}

View Network::average_pool(View from, Window window) {
    return add({.kind = Operator::average_pool, .input = from, .window = window}, from.channels);
}

View Network::global_average(View from) {
    return average_pool(from, {from.height, from.width});
}

View Network::embedding(View tokens, unsigned vocabulary, unsigned channels) {
    return add({.kind = Operator::embedding, .input = tokens, .vocabulary = vocabulary}, channels);
}

View Network::lstm(View sequence, unsigned units) {
    // What the inputs add to the four gates depends on no state, so one product serves all steps.
    const View gates = convolution(sequence, 4 * units, {}, {});
    View states = add({.kind = Operator::lstm, .input = gates}, 2 * units);
    states.channels = units;
    return states;
}

View Network::activation(View from, Operator kind) {
    return add({.kind = kind, .input = from}, from.channels);
}

View Network::concatenation(const std::vector<View>& parts) {
    View whole = parts.front();
    whole.channels = std::accumulate(parts.begin(), parts.end(), 0U,
                                     [](unsigned sum, const View& part) { return sum + part.channels; });
    whole.pitch = rounded_up(whole.channels, panel);
    unsigned first = 0;
    for (const View& part : parts) {
        layers_.at(part.tensor - 1).output = {whole.tensor,  whole.height, whole.width,
                                              part.channels, whole.pitch,  first};
        first += part.channels;
    }
    return whole;
}

void Network::lay_out_for_matrix_units() {
    const bool goes_by_pairs = input_.width % 2 == 0 && std::ranges::all_of(layers_, [](const Layer& layer) {
                                   return layer.input.tensor != 0 || (layer.kind == Operator::convolution &&
                                                                      layer.window.stride % 2 == 0);
                               });
    input_.pitch = goes_by_pairs && input_.channels <= 4 ? 4 : input_.pitch;
    for (Layer& layer : layers_) {
        layer.input = layer.input.tensor == 0 ? input_ : layer.input;
        layer.weight_panel = layer.kind == Operator::convolution ? 64 : panel;
    }
}

}  // namespace odc::inference
