#include <algorithm>
#include <cmath>

#include "catch.hpp"
#include "inference/rig.hpp"
#include "workloads/inference/architectures.hpp"

using namespace odc;
using namespace odc::inference;

namespace {

std::vector<Network> small_networks() {
    return {resnet50(33), mobilenet(37), inception_v3(75), imdb_lstm(9), chess_net(1)};
}

/// After one pass.
struct Pass : Engine {
    Pass(const Network& network, unsigned batch)
        : Engine(pocl().session, network, batch, {tiles_for(pocl().device).front()}) {
        load_input(1);
        run();
    }
};

/// The view's channels of the first example.
std::vector<float> values_of(const View& view, const Reader& read) {
    const std::vector<float> tensor = read(view.tensor, 0, view.elements(1));
    std::vector<float> values;
    for (unsigned pixel = 0; pixel < view.pixels(1); ++pixel) {
        const float* first = &tensor[view.offset(pixel)];
        values.insert(values.end(), first, first + view.channels);
    }
    return values;
}

double root_mean_square(const std::vector<float>& values) {
    const std::size_t step = values.size() / 4096 * 2 + 1;
    double squares = 0;
    double count = 0;
    for (std::size_t index = 0; index < values.size(); index += step, ++count) {
        squares += values[index] * values[index];
    }
    return std::sqrt(squares / count);
}

/// A forward pass of one example that takes nothing from the device.
class HostPass {
public:
    HostPass(const Network& network, std::vector<float> input) : tensors_{{0, std::move(input)}} {
        for (const Layer& layer : network.layers()) {
            const View& view = layer.output;
            std::vector<float>& output = tensors_[view.tensor];
            output.resize(view.elements(1));
            for (unsigned pixel = 0; pixel < view.pixels(1); ++pixel) {
                const std::vector<Expected> expected =
                    expected_at(layer, {pixel, 0, view.channels}, reader());
                std::ranges::transform(expected, &output[view.offset(pixel)],
                                       [](const Expected& one) { return static_cast<float>(one.value); });
            }
        }
    }

    Reader reader() const {
        return [this](unsigned tensor, std::size_t first, std::size_t count) {
            const float* values = &tensors_.at(tensor).at(first);
            return std::vector(values, values + count);
        };
    }

private:
    std::map<unsigned, std::vector<float>> tensors_;
};

/// Follows a good pass with one on new input, in which each layer's last launch is first spoiled and then
/// done properly. Returns the layers whose check let the spoiled launch pass.
std::vector<unsigned> layers_that_hide(const Network& network, unsigned batch,
                                       const std::function<void(Launch)>& spoil) {
    Pass pass(network, batch);
    pass.load_input(2);
    std::vector<unsigned> hiding;
    for (const Layer& layer : network.layers()) {
        const std::vector<Launch>& launches = pass.launches().at(layer.index);
        std::for_each(launches.begin(), launches.end() - 1,
                      [](const Launch& launch) { launch.enqueue(pocl().device); });
        spoil(launches.back());
        try {
            check_layer(layer, batch, Engine::spots_per_layer, 2, pass.reader());
            hiding.push_back(layer.index);
        } catch (const Failure& failure) {
            CHECK(failure.code() == Exit::wrong);
        }
        launches.back().enqueue(pocl().device);
    }
    CHECK_NOTHROW(pass.check(2));
    return hiding;
}

void halve(Launch launch) {
    launch.groups /= 2;
    if (launch.groups > 0) {
        launch.enqueue(pocl().device);
    }
}

std::vector<Network> full_networks() {
    return {resnet50(), mobilenet(), inception_v3(), imdb_lstm(), chess_net()};
}

}  // namespace

TEST_CASE("whole networks match a pass on the host, layer for layer") {
    for (const Network& network : small_networks()) {
        const Pass device(network, 1);
        const HostPass host(network, device.reader()(0, 0, network.input().elements(1)));
        for (const Layer& layer : network.layers()) {
            const std::vector<float> found = values_of(layer.output, device.reader());
            const std::vector<float> right = values_of(layer.output, host.reader());
            float worst = 0;
            for (std::size_t index = 0; index < right.size(); ++index) {
                const float error = std::abs(found[index] - right[index]);
                worst = std::isnan(error) ? HUGE_VALF : std::max(worst, error);
            }
            CAPTURE(network.parameters(), layer.index);
            REQUIRE(worst < 1e-4 * std::max(root_mean_square(right), 0.1));
        }
    }
}

TEST_CASE("activations neither vanish nor blow up at full size") {
    for (const Network& network : full_networks()) {
        const Pass pass(network, 1);
        for (const Layer& layer : network.layers()) {
            if (layer.kind != Operator::softmax && layer.output.channels > 1) {
                const double size = root_mean_square(values_of(layer.output, pass.reader()));
                CAPTURE(network.parameters(), layer.index);
                CHECK(size > 0.1);
                CHECK(size < 10);
            }
        }
    }
}

// Deep layers are the hard case: what is left there from other input is much like the right answer.
TEST_CASE("a launch that is skipped or halved shows in any layer at full size") {
    for (const Network& network : full_networks()) {
        CAPTURE(network.parameters());
        CHECK_THAT(layers_that_hide(network, 2, [](const Launch&) {}),
                   Catch::Matchers::Equals(std::vector<unsigned>()));
        CHECK_THAT(layers_that_hide(network, 2, halve), Catch::Matchers::Equals(std::vector<unsigned>()));
    }
}

TEST_CASE("the check of a pass refuses the outputs of the one before") {
    for (const Network& network : {mobilenet(37), imdb_lstm(9), chess_net(1)}) {
        Pass pass(network, 2);
        pass.load_input(2);
        CHECK_THROWS_WITH(pass.check(2), ContainsSubstring("layer 1 "));
    }
}
