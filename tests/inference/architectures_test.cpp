#include "workloads/inference/architectures.hpp"

#include <algorithm>
#include <cmath>

#include "catch.hpp"
#include "workloads/inference/reference.hpp"
#include "workloads/inference/values.hpp"

using namespace odc::inference;

namespace {

long count_of(const Network& network, Operator kind) {
    return std::ranges::count_if(network.layers(), [&](const Layer& layer) { return layer.kind == kind; });
}

Approx millions(double count, double margin) {
    return Approx(count * 1e6).epsilon(0).margin(margin * 1e6);
}

Reader reading(const std::vector<float>& values) {
    return [values](unsigned, std::size_t first, std::size_t count) {
        return std::vector(&values.at(first), &values.at(first) + count);
    };
}

}  // namespace

// Parameters are the trainable ones that Keras or torchvision report. Multiply-adds are published rounded.
TEST_CASE("the networks have their published sizes") {
    SECTION("ResNet-50") {
        CHECK(resnet50().parameters() == 25'557'032);
        CHECK(resnet50().multiply_adds() == 3'857'973'248);
        CHECK(count_of(resnet50(), Operator::convolution) == 53 + 1);
    }
    SECTION("MobileNet") {
        CHECK(mobilenet().parameters() == 4'231'976);
        CHECK(mobilenet().multiply_adds() == millions(569, 0.5));
        CHECK(count_of(mobilenet(), Operator::depthwise) == 13);
    }
    SECTION("Inception V3") {
        CHECK(inception_v3().parameters() == 23'817'352);
        CHECK(inception_v3().multiply_adds() == millions(5710, 5));
        CHECK(count_of(inception_v3(), Operator::convolution) == 94 + 1);
    }
    SECTION("the LSTM") {
        CHECK(imdb_lstm().parameters() == 2'691'713);
        CHECK(imdb_lstm().multiply_adds() == 80 * 4 * 128 * (128 + 128) + 128);
    }
    SECTION("the chess network, by its published shape") {
        constexpr std::size_t convolutions = 9 * 112 * 256 + 2 * 20 * 9 * 256 * 256 + 2 * 256 * 32;
        constexpr std::size_t normalised_channels = 41 * 256 + 2 * 32;
        constexpr std::size_t dense = 64 * 32 * (1858 + 128) + 128;
        CHECK(chess_net().parameters() == convolutions + 2 * normalised_channels + dense + 1858 + 128 + 1);
        CHECK(chess_net().multiply_adds() == 64 * convolutions + dense);
    }
}

TEST_CASE("the reference agrees with sums worked by hand") {
    // One channel of 2 x 2 pixels: 1 and -2 above 3 and -4.
    const Reader square = reading({1, 0, 0, 0, -2, 0, 0, 0, 3, 0, 0, 0, -4, 0, 0, 0});
    Network net(Input::image, 2, 2, 1);
    const auto last_at = [&](unsigned pixel) {
        return expected_at(net.layers().back(), {pixel, 0, 1}, square)[0].value;
    };

    net.max_pool(net.input(), same(3, 1));
    CHECK(last_at(1) == -2);
    net.average_pool(net.input(), same(3, 3));
    CHECK(last_at(0) == -0.5);
    net.activation(net.input(), Operator::sigmoid);
    CHECK(last_at(0) == Approx(0.7310586));
    net.convolution(net.input(), 1, same(3, 3), {});
    const Weights w(net.layers().back());
    CHECK(last_at(3) == Approx(w.at(0, 0) - 2 * w.at(1, 0) + 3 * w.at(3, 0) - 4 * w.at(4, 0) + w.bias(0)));
}

TEST_CASE("the check allows rounding, and refuses a small error and what is no number") {
    Network net(Input::image, 1, 1, 4);
    net.convolution(net.input(), 1, {}, {});
    const Layer& layer = net.layers().back();
    const Reader input = reading({1, 2, 3, 4});
    const auto check = [&](double found) {
        check_spot(layer, {0, 0, 1}, [&](unsigned tensor, std::size_t first, std::size_t count) {
            return tensor == 0 ? input(tensor, first, count) : std::vector{static_cast<float>(found)};
        });
    };
    const double right = expected_at(layer, {0, 0, 1}, input)[0].value;
    CHECK_NOTHROW(check(right + 1e-5));
    CHECK_THROWS_WITH(check(right + 2e-3), ContainsSubstring("layer 1 (convolution)"));
    CHECK_THROWS(check(std::nan("")));
    CHECK_THROWS(check(HUGE_VAL));
}
