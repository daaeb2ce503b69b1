#pragma once

// A network as a list of layers. It knows no OpenCL.

#include <cstddef>
#include <limits>
#include <vector>

namespace odc::inference {

/// Channels are computed, and weights stored, in panels of this many.
constexpr unsigned panel = 16;

constexpr unsigned divided_up(unsigned count, unsigned step) {
    return (count + step - 1) / step;
}

constexpr unsigned rounded_up(unsigned count, unsigned step) {
    return divided_up(count, step) * step;
}

/// Of the weights and tensors in memory. Sums are floats in either.
enum class Precision { single, half };

constexpr std::size_t bytes_of(Precision precision) {
    return precision == Precision::half ? 2 : 4;
}

/// A convolution reads its channels 16 bytes at a time.
constexpr unsigned padded_channels(unsigned channels, Precision precision) {
    return rounded_up(channels, static_cast<unsigned>(16 / bytes_of(precision)));
}

/// Some channels of a tensor, which is stored as [example][y][x][channel].
struct View {
    unsigned tensor = 0;  // 0 is the network's input
    unsigned height = 0;
    unsigned width = 0;
    unsigned channels = 0;
    unsigned pitch = 0;  // elements from one pixel to the next
    unsigned first = 0;  // where these channels start within a pixel

    unsigned pixels(unsigned batch) const { return batch * height * width; }
    std::size_t elements(unsigned batch) const { return static_cast<std::size_t>(pixels(batch)) * pitch; }
    std::size_t offset(unsigned pixel) const { return static_cast<std::size_t>(pixel) * pitch + first; }
};

/// The input pixels behind an output pixel.
struct Window {
    unsigned height = 1;
    unsigned width = 1;
    unsigned stride = 1;
    int top = 0;  // where the first output's window starts: negative for padding
    int left = 0;

    unsigned taps() const { return height * width; }
};

/// A window that stays inside its input.
constexpr Window valid(unsigned size, unsigned stride = 1) {
    return {size, size, stride};
}

/// A window that is centred on its pixel, and padded at the edges.
constexpr Window same(unsigned height, unsigned width, unsigned stride = 1) {
    return {height, width, stride, -static_cast<int>(height / 2), -static_cast<int>(width / 2)};
}

enum class Operator {
    convolution,
    depthwise,
    max_pool,
    average_pool,
    embedding,
    lstm,
    softmax,
    sigmoid,
    tanh
};

/// What follows a weighted sum within the same kernel.
struct Finish {
    static constexpr float unbounded = std::numeric_limits<float>::max();

    /// Trained values per channel that fold into the weights and one bias: 1 for a bias or a shift, 2 for a
    /// batch normalisation that also scales.
    unsigned folded = 1;
    float lowest = -unbounded;
    float highest = unbounded;
    /// The weights' variance times their fan-in. 2 makes up for the half that a ReLU cuts off.
    float gain = 1;
};

struct Layer {
    unsigned index = 0;
    Operator kind = Operator::convolution;
    View input;
    View output;  // of an LSTM: each step's hidden state, then its cell state
    Window window;
    Finish finish{.folded = 0};
    View residual;  // added before the activation, if it has channels
    unsigned vocabulary = 0;
    Precision precision = Precision::single;
    unsigned weight_panel = panel;  // with all columns in one, the weights are a plain matrix

    /// The weights are a matrix with a row for each term of a sum, and a column for each sum.
    unsigned weight_rows() const;
    unsigned weight_columns() const;
    /// The window that the weights are stored for. Where 16 bytes hold two pixels it covers whole pairs, with
    /// zeros for the taps that this adds.
    Window stored_window() const;
    std::size_t parameters() const;
    /// For one example. Taps that fall on padding count, as they do in the published figures.
    std::size_t multiply_adds() const;
};

enum class Input { image, planes, tokens };

/// Each function adds layers and returns their output.
class Network {
public:
    Network(Input kind, unsigned height, unsigned width, unsigned channels,
            Precision precision = Precision::single);

    Input input_kind() const { return input_kind_; }
    Precision precision() const { return precision_; }
    /// Only convolutions and embeddings can read it: its pitch is no whole panel.
    const View& input() const { return input_; }
    const std::vector<Layer>& layers() const { return layers_; }
    std::size_t parameters() const;
    std::size_t multiply_adds() const;

    View convolution(View from, unsigned channels, Window window, Finish finish, View residual = {});
    /// A matrix product over all pixels and channels.
    View dense(View from, unsigned channels, Finish finish);
    View depthwise(View from, Window window, Finish finish);
    View max_pool(View from, Window window);
    /// Padding does not count towards the average.
    View average_pool(View from, Window window);
    View global_average(View from);
    View embedding(View tokens, unsigned vocabulary, unsigned channels);
    /// Runs along x, and returns each step's hidden state. `units` must be whole panels.
    View lstm(View sequence, unsigned units);
    /// Softmax, sigmoid or tanh over each pixel's channels.
    View activation(View from, Operator kind);
    /// Has the parts' layers write side by side into one tensor. Nothing may have read a part, and all but
    /// the last must be whole panels.
    View concatenation(const std::vector<View>& parts);

    /// For a finished network in half precision. Matrix units wait for their factors, so this makes a row of
    /// a panel a whole cache line, and pads an image to four channels if its windows can go by pairs of
    /// pixels.
    void lay_out_for_matrix_units();

private:
    View add(Layer layer, unsigned channels);

    Input input_kind_;
    Precision precision_;
    View input_;
    std::vector<Layer> layers_;
};

}  // namespace odc::inference
