#include "workloads/inference/engine.hpp"

#include <algorithm>

#include "workloads/inference/tuner.hpp"
#include "workloads/inference/values.hpp"

namespace odc::inference {

Engine::Engine(Session& session, Network network, unsigned batch, const std::vector<Tile>& tiles)
    : device_(session.device), network_(std::move(network)), batch_(batch) {
    allocate_tensors();
    for (const Layer& layer : network_.layers()) {
        weights_.push_back(tensors_.at(0));
        if (layer.weight_rows() > 0) {
            const std::vector<float> packed = packed_weights(layer);
            weights_.back() = device_.buffer(packed.size() * bytes_of(layer.precision));
            write_elements(device_, weights_.back(), layer.precision, packed);
        }
    }
    // The races follow all uploads, since a device slows its clock while the host works.
    choose_among(session, tiles);
}

void Engine::choose_among(Session& session, const std::vector<Tile>& tiles) {
    Tuner tuner(session, batch_, tiles);
    launches_.clear();
    for (const Layer& layer : network_.layers()) {
        const Operands operands{tensors_.at(layer.input.tensor), weights_.at(layer.index),
                                tensors_.at(layer.residual.tensor), tensors_.at(layer.output.tensor)};
        const Tile tile = layer.kind == Operator::convolution ? tuner.fastest(layer, operands) : Tile{};
        launches_.push_back(launches_for(device_, layer, batch_, operands, tile));
    }
}

void Engine::allocate_tensors() {
    const std::size_t element_bytes = bytes_of(network_.precision());
    std::map<unsigned, std::size_t> elements{{0, network_.input().elements(batch_)}};
    std::size_t bytes = network_.parameters() * element_bytes;
    for (const Layer& layer : network_.layers()) {
        if (elements.emplace(layer.output.tensor, layer.output.elements(batch_)).second) {
            bytes += layer.output.elements(batch_) * element_bytes;
        }
    }
    // The rest is for the input, the races and the driver.
    if (bytes > device_.usable_memory / 4 * 3) {
        throw Failure(Exit::unsupported,
                      formatted("the network needs {} MiB, too much of the {} MiB that it may use",
                                bytes / MiB, device_.usable_memory / MiB));
    }
    for (const auto& [tensor, count] : elements) {
        tensors_.emplace(tensor, device_.huge_buffer(count * element_bytes));
        const auto reads_it = [wanted = tensor](const Layer& layer) {
            return layer.input.tensor == wanted || layer.residual.tensor == wanted;
        };
        if (std::ranges::none_of(network_.layers(), reads_it)) {
            outputs_.push_back(tensors_.at(tensor));
        }
    }
}

void Engine::load_input(std::uint32_t stamp) {
    input_ = input_values(network_, batch_, stamp);
    write_elements(device_, tensors_.at(0), network_.precision(), input_);
}

void Engine::run() const {
    for (const std::vector<Launch>& layer : launches_) {
        for (const Launch& launch : layer) {
            launch.enqueue(device_);
        }
    }
    device_.finish();
}

void Engine::touch_outputs() const {
    for (const cl::Buffer& output : outputs_) {
        device_.download<float>(output, 1);
    }
}

void Engine::check(std::uint32_t stamp) const {
    const Reader read = reader();
    for (const Layer& layer : network_.layers()) {
        check_layer(layer, batch_, spots_per_layer, stamp, read);
    }
}

Reader Engine::reader() const {
    return [this](unsigned tensor, std::size_t first, std::size_t count) {
        return tensor == 0 ? std::vector(&input_.at(first), &input_.at(first) + count)
                           : read_elements(device_, tensors_.at(tensor), network_.precision(), first, count);
    };
}

}  // namespace odc::inference
