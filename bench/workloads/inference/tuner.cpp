#include "workloads/inference/tuner.hpp"

#include <algorithm>
#include <bit>

#include "core/host.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/inference/reference.hpp"
#include "workloads/inference/values.hpp"

namespace odc::inference {
namespace {

constexpr unsigned shifts = 64;
/// Whole cache lines, as in a real pass.
constexpr unsigned shift_elements = 64;

/// Each run reads the noise from another place, so that no tile passes on what a rival wrote.
Layer shifted(Layer layer, std::uint32_t stamp) {
    layer.input.first = stamp % shifts * shift_elements;
    return layer;
}

/// A GPU's best tile depends on how many of them a layer has. A CPU's does not, and its time is dear.
unsigned examples_to_race(const Device& device, const Layer& layer, unsigned batch) {
    const std::size_t affordable = static_cast<std::size_t>(50e6 * usable_cores()) / layer.multiply_adds();
    return device.is_cpu() ? static_cast<unsigned>(std::clamp<std::size_t>(affordable, 1, batch)) : batch;
}

Reader reader_of_race(const Device& device, const Layer& layer, const cl::Buffer& output) {
    return [&device, &output, &layer](unsigned tensor, std::size_t first, std::size_t count) {
        if (tensor == layer.output.tensor) {
            return read_elements(device, output, layer.precision, first, count);
        }
        std::vector<float> values(count);
        std::ranges::generate(values, [&] { return noise_element(layer.precision, first++); });
        return values;
    };
}

}  // namespace

Tuner::Tuner(Session& session, unsigned batch, std::vector<Tile> tiles)
    : session_(session), batch_(batch), tiles_(std::move(tiles)) {}

Tile Tuner::fastest(const Layer& layer, const Operands& operands) {
    const std::array size{layer.output.pixels(1), layer.output.channels, layer.input.channels,
                          layer.window.taps()};
    if (!winners_.contains(size)) {
        winners_.emplace(size, tiles_.size() == 1 ? tiles_.front() : race(layer, operands));
    }
    return winners_.at(size);
}

Tile Tuner::race(const Layer& layer, Operands operands) {
    Device& device = session_.device;
    const unsigned batch = examples_to_race(device, layer, batch_);
    const std::size_t elements =
        std::max(layer.input.elements(batch), layer.residual.elements(batch)) + shifts * shift_elements;
    if (elements > noise_elements_) {
        noise_ = filled_with_noise(device, device.buffer(elements * bytes_of(layer.precision)), 0,
                                   noise_of(layer.precision));
        noise_elements_ = elements;
    }
    operands.input = operands.residual = noise_;
    const Reader read = reader_of_race(device, layer, operands.output);

    Launch launch;
    Shapes shapes;
    for (const Tile& tile : tiles_) {
        const auto build = [&] {
            return Job{
                .work = static_cast<double>(layer.multiply_adds() * batch),
                .max_amount = device.is_cpu() ? 1U : 8U,  // a GPU may take less over a layer than over a wait
                .prepare =
                    [&](Run run) {
                        launch =
                            launches_for(device, shifted(layer, run.stamp), batch, operands, tile).front();
                    },
                .launch =
                    [&](Run run) {
                        for (std::uint32_t count = 0; count < run.amount; ++count) {
                            launch.enqueue(device);
                        }
                        device.finish();
                    },
                .touch_output = device.toucher_of(operands.output),
                .check = [&](Run run) { check_layer(shifted(layer, run.stamp), batch, 2, run.stamp, read); }};
        };
        shapes.push_back(shape_of(tile, build));
    }
    return tiles_.at(session_.fastest(shapes));
}

}  // namespace odc::inference
