#pragma once

// The host's plain version of every operator, in double precision, and the check that is built on it.

#include <cmath>
#include <cstdint>
#include <functional>
#include <vector>

#include "workloads/inference/network.hpp"

namespace odc::inference {

/// Fetches `count` elements of a tensor, from its element `first` on.
using Reader = std::function<std::vector<float>(unsigned tensor, std::size_t first, std::size_t count)>;

/// Neighbouring channels of one output pixel.
struct Spot {
    unsigned pixel;  // counted through the batch
    unsigned first;
    unsigned channels;
};

/// Well above what single precision loses in the longest sum, and below one rounding in half precision.
constexpr double tolerance = 1e-4;

/// Rounding errors grow with a sum's terms, even where these cancel.
struct Sum {
    double value = 0;
    double squares = 0;

    void add(double term) {
        value += term;
        squares += term * term;
    }
    double slack() const { return tolerance * (std::sqrt(squares) + std::abs(value)); }
};

/// What a result may lose besides, when it is stored. A half may be cut short, or flushed if it is denormal.
double storage_error(Precision precision, double value);

struct Expected {
    double value;
    double tolerance;
};

/// What a layer should make of the inputs that `read` gives it.
std::vector<Expected> expected_at(const Layer& layer, Spot spot, const Reader& read);

/// Throws "wrong result" unless the layer's output at `spot` follows from its inputs.
void check_spot(const Layer& layer, Spot spot, const Reader& read);

/// Checks `count` spots of each of the layer's launches: its first outputs, its last, and some from every
/// stretch between, which differ from stamp to stamp.
void check_layer(const Layer& layer, unsigned batch, std::size_t count, std::uint32_t stamp,
                 const Reader& read);

}  // namespace odc::inference
