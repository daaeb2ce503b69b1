#include "workloads/inference/architectures.hpp"

#include <utility>

namespace odc::inference {
namespace {

constexpr Finish linear{};
constexpr Finish relu{.lowest = 0, .gain = 2};
constexpr Finish normalised{.folded = 2, .gain = 2};
constexpr Finish normalised_relu{.folded = 2, .lowest = 0, .gain = 2};
constexpr Finish normalised_relu6{.folded = 2, .lowest = 0, .highest = 6, .gain = 2};
/// Ends a residual branch. Each branch adds to the trunk, which would grow out of range at full gain.
constexpr Finish joining_relu{.folded = 2, .lowest = 0, .gain = 0.1F};

constexpr Window pointwise{};

/// A number of channels, and how many blocks have it.
using Stage = std::pair<unsigned, unsigned>;

void classify(Network& net, View features) {
    net.activation(net.dense(net.global_average(features), 1000, linear), Operator::softmax);
}

/// Inception's convolutions, one after another. Its batch normalisation shifts and does not scale.
View chain(Network& net, View x, const std::vector<std::pair<unsigned, Window>>& convolutions) {
    for (const auto& [channels, window] : convolutions) {
        x = net.convolution(x, channels, window, relu);
    }
    return x;
}

View pooled(Network& net, View x, unsigned channels) {
    return chain(net, net.average_pool(x, same(3, 3)), {{channels, pointwise}});
}

}  // namespace

Network resnet50(unsigned image_size, Precision precision) {
    Network net(Input::image, image_size, image_size, 3, precision);
    View x = net.convolution(net.input(), 64, same(7, 7, 2), normalised_relu);
    x = net.max_pool(x, same(3, 3, 2));
    for (const auto& [width, blocks] : {Stage{64, 3}, {128, 4}, {256, 6}, {512, 3}}) {
        for (unsigned block = 0; block < blocks; ++block) {
            const Window entry = valid(1, block == 0 && width > 64 ? 2 : 1);
            const View shortcut = block == 0 ? net.convolution(x, 4 * width, entry, normalised) : x;
            x = net.convolution(x, width, entry, normalised_relu);
            x = net.convolution(x, width, same(3, 3), normalised_relu);
            x = net.convolution(x, 4 * width, pointwise, joining_relu, shortcut);
        }
    }
    classify(net, x);
    return net;
}

Network mobilenet(unsigned image_size) {
    Network net(Input::image, image_size, image_size, 3);
    View x = net.convolution(net.input(), 32, same(3, 3, 2), normalised_relu6);
    for (const auto& [width, blocks] : {Stage{64, 1}, {128, 2}, {256, 2}, {512, 6}, {1024, 2}}) {
        for (unsigned block = 0; block < blocks; ++block) {
            x = net.depthwise(x, same(3, 3, block == 0 && width > 64 ? 2 : 1), normalised_relu6);
            x = net.convolution(x, width, pointwise, normalised_relu6);
        }
    }
    classify(net, x);
    return net;
}

Network inception_v3(unsigned image_size) {
    constexpr Window square = same(3, 3);
    constexpr Window halving = valid(3, 2);
    constexpr Window across = same(1, 7);
    constexpr Window down = same(7, 1);

    Network net(Input::image, image_size, image_size, 3);
    View x = net.max_pool(chain(net, net.input(), {{32, halving}, {32, valid(3)}, {64, square}}), halving);
    x = net.max_pool(chain(net, x, {{80, pointwise}, {192, valid(3)}}), halving);
    for (const unsigned pool_channels : {32U, 64U, 64U}) {
        x = net.concatenation(
            {chain(net, x, {{64, pointwise}}), chain(net, x, {{48, pointwise}, {64, same(5, 5)}}),
             chain(net, x, {{64, pointwise}, {96, square}, {96, square}}), pooled(net, x, pool_channels)});
    }
    x = net.concatenation({chain(net, x, {{384, halving}}),
                           chain(net, x, {{64, pointwise}, {96, square}, {96, halving}}),
                           net.max_pool(x, halving)});
    for (const unsigned inner : {128U, 160U, 160U, 192U}) {
        x = net.concatenation(
            {chain(net, x, {{192, pointwise}}),
             chain(net, x, {{inner, pointwise}, {inner, across}, {192, down}}),
             chain(net, x,
                   {{inner, pointwise}, {inner, down}, {inner, across}, {inner, down}, {192, across}}),
             pooled(net, x, 192)});
    }
    x = net.concatenation({chain(net, x, {{192, pointwise}, {320, halving}}),
                           chain(net, x, {{192, pointwise}, {192, across}, {192, down}, {192, halving}}),
                           net.max_pool(x, halving)});
    for (unsigned block = 0; block < 2; ++block) {
        const View shallow = chain(net, x, {{384, pointwise}});
        const View deep = chain(net, x, {{448, pointwise}, {384, square}});
        x = net.concatenation({chain(net, x, {{320, pointwise}}), chain(net, shallow, {{384, same(1, 3)}}),
                               chain(net, shallow, {{384, same(3, 1)}}),
                               chain(net, deep, {{384, same(1, 3)}}), chain(net, deep, {{384, same(3, 1)}}),
                               pooled(net, x, 192)});
    }
    classify(net, x);
    return net;
}

Network imdb_lstm(unsigned words) {
    Network net(Input::tokens, 1, words, 1);
    const View states = net.lstm(net.embedding(net.input(), 20000, 128), 128);
    const Window last_step{.left = static_cast<int>(words) - 1};
    net.activation(net.convolution(states, 1, last_step, linear), Operator::sigmoid);
    return net;
}

Network chess_net(unsigned blocks) {
    constexpr unsigned filters = 256;
    Network net(Input::planes, 8, 8, 112);
    View x = net.convolution(net.input(), filters, same(3, 3), normalised_relu);
    for (unsigned block = 0; block < blocks; ++block) {
        const View inner = net.convolution(x, filters, same(3, 3), normalised_relu);
        x = net.convolution(inner, filters, same(3, 3), joining_relu, x);
    }
    // The policy stays as logits: an engine takes the softmax over the legal moves only.
    net.dense(net.convolution(x, 32, pointwise, normalised_relu), 1858, linear);
    const View value = net.dense(net.convolution(x, 32, pointwise, normalised_relu), 128, relu);
    net.activation(net.dense(value, 1, linear), Operator::tanh);
    return net;
}

}  // namespace odc::inference
