#include "inference/rig.hpp"

#include "pocl.hpp"

namespace odc::inference {
namespace {

constexpr Finish relu{.lowest = 0, .gain = 2};
/// Narrow enough that both bounds cut.
constexpr Finish bounded{.lowest = -0.5F, .highest = 0.25F};

}  // namespace

Rig& pocl() {
    static Rig rig{pocl_device()};
    return rig;
}

Network odd_convolutions(Precision precision) {
    Network net(Input::image, 13, 9, 3, precision);
    const View stem = net.convolution(net.input(), 7, same(5, 5, 2), relu);
    const View joined = net.concatenation(
        {net.convolution(stem, 16, same(1, 7), {}), net.convolution(stem, 5, same(3, 1), bounded)});
    const View summed = net.convolution(joined, 7, {}, relu, stem);
    net.dense(net.convolution(summed, 67, valid(3, 2), relu), 1, {});
    return net;
}

Network paired_convolutions(Window first) {
    Network net(Input::image, 9, 14, 3, Precision::half);
    net.convolution(net.convolution(net.input(), 70, first, relu), 7, same(3, 3), {});
    net.lay_out_for_matrix_units();
    return net;
}

Network odd_image_operators(Precision precision) {
    Network net(Input::image, 11, 8, 1, precision);
    View x = net.convolution(net.input(), 19, {}, {});
    x = net.depthwise(net.depthwise(x, same(3, 5), {}), same(3, 3, 2), bounded);
    const View wide = net.convolution(x, 32, {}, {});
    x = net.concatenation({net.max_pool(wide, same(3, 3)), net.average_pool(x, same(3, 3))});
    x = net.dense(net.global_average(net.max_pool(x, valid(3, 2))), 77, {.gain = 20});
    for (const Operator kind : {Operator::softmax, Operator::sigmoid, Operator::tanh}) {
        net.activation(x, kind);
    }
    return net;
}

Network odd_sequence_operators() {
    Network net(Input::tokens, 1, 3, 1);
    net.convolution(net.lstm(net.embedding(net.input(), 101, 5), 48), 1, {.left = 2}, {});
    return net;
}

void check_every_output(Session& session, const Network& network, unsigned batch, const Tile& tile) {
    Engine engine(session, network, batch, {tile});
    engine.load_input(1);
    engine.run();
    for (const Layer& layer : network.layers()) {
        for (unsigned pixel = 0; pixel < layer.output.pixels(batch); ++pixel) {
            check_spot(layer, {pixel, 0, layer.output.channels}, engine.reader());
        }
    }
}

}  // namespace odc::inference
