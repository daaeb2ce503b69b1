// A product of two square matrices, all three stored row by row. It is the networks' 1x1 convolution: A's
// rows are the pixels, and B holds the weights.

#include "workloads/matrix/gemm.hpp"

#include <bit>
#include <cmath>
#include <memory>
#include <workloads/matrix/pack.cl.hpp>

#include "core/host.hpp"
#include "workloads/common/half.hpp"
#include "workloads/common/limits.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/common/spot_check.hpp"
#include "workloads/inference/operators.hpp"
#include "workloads/inference/reference.hpp"
#include "workloads/inference/values.hpp"

namespace odc::workloads {
namespace {

using namespace inference;

/// Each run starts at another of so many spare rows, so that every result differs from the run's before.
constexpr unsigned spare_rows = 61;

class Product {
public:
    Product(Session& session, Precision precision)
        : device_(session.device), size_(gemm_size(session)), packs_(device_.wants_vectors()) {
        Network network(Input::planes, 1, size_, size_, precision);
        network.convolution(network.input(), size_, {}, {});
        layer_ = network.layers().front();
        const std::size_t row_bytes = size_ * bytes_of(precision);
        const std::size_t bytes = (size_ + spare_rows) * row_bytes;
        if (device_.fitting_bytes(std::bit_ceil(bytes), 4) < bytes / 2) {
            throw Failure(Exit::unsupported,
                          formatted("the device's memory does not hold matrices of {0} x {0}", size_));
        }
        a_ = filled_with_noise(device_, device_.huge_buffer(bytes), 0, noise_of(precision));
        b_ = filled_with_noise(device_, device_.huge_buffer(bytes), first_word_of_b, noise_of(precision));
        c_ = filled_with_noise(device_, device_.huge_buffer(size_ * row_bytes));
        // The kernel finds its biases after the weights' last row.
        weights_ = packs_ ? device_.huge_buffer(bytes) : b_;
        const std::size_t first_zero = packs_ ? 0 : size_ * row_bytes;
        device_.queue.enqueueFillBuffer(weights_, cl_uint{0}, first_zero, bytes - first_zero);
        device_.finish();
        layer_.weight_panel = packs_ ? panel : size_;
    }

    unsigned size() const { return size_; }

    /// A run is one product, since a second would overwrite the evidence of the first.
    Job job(const Tile& tile) const {
        const auto launches = std::make_shared<std::vector<Launch>>(launches_of(tile, {}));
        return {.work = 2 * std::pow(size_, 3),
                .prepare = [=, *this](Run run) { *launches = launches_of(tile, run); },
                .launch =
                    [=, &device = device_](Run) {
                        std::ranges::for_each(*launches,
                                              [&](const Launch& launch) { launch.enqueue(device); });
                        device.finish();
                    },
                .touch_output = device_.toucher_of(c_),
                .check = [*this](Run run) { check(run); },
                .facts = device_.facts_of({launches->back().kernel})};
    }

private:
    static constexpr std::size_t first_word_of_b = 0x3C6E'F372;

    std::vector<Launch> launches_of(const Tile& tile, Run run) const {
        Layer shifted = layer_;
        shifted.input.first = run.stamp % spare_rows * size_;
        std::vector<Launch> launches = launches_for(device_, shifted, 1, {a_, weights_, a_, c_}, tile);
        // A CPU's caches can't hold a tall strip of a wide matrix, so there each product first rearranges B.
        if (packs_) {
            const cl::Kernel pack = device_.kernel(
                pack_cl, "pack",
                {{"PANEL", panel}, {"WIDTH", panel * bytes_of(layer_.precision) / sizeof(cl_uint)}});
            set_arguments(pack, b_, weights_, size_, run.stamp % spare_rows);
            launches.insert(launches.begin(), {pack, size_ / panel, 1});
        }
        return launches;
    }

    void check(Run run) const {
        const std::size_t size = size_;
        const std::size_t shift = run.stamp % spare_rows * size;
        const std::size_t per_word = sizeof(cl_uint) / bytes_of(layer_.precision);
        sparse_check(
            device_, c_, size * size / per_word, 128, run.stamp, [&](std::size_t place, cl_uint word) {
                const std::size_t index = place * per_word + place % per_word;
                const std::size_t row = shift + index / size * size;
                const std::size_t column = first_word_of_b * per_word + (packs_ ? shift : 0) + index % size;
                const double found =
                    per_word == 2 ? Half::decode(word >> (index % 2 * 16)) : std::bit_cast<float>(word);
                Sum sum;
                for (std::size_t term = 0; term < size; ++term) {
                    sum.add(double{noise_element(layer_.precision, row + term)} *
                            noise_element(layer_.precision, column + term * size));
                }
                return std::abs(found - sum.value) <=
                       sum.slack() + storage_error(layer_.precision, sum.value);
            });
    }

    Device& device_;
    unsigned size_;
    bool packs_;
    Layer layer_;
    cl::Buffer a_, b_, c_, weights_;
};

Plan gemm_plan(Session& session, Precision precision) {
    const Product product(session, precision);
    Plan plan;
    for (const Tile& tile : gemm_tiles(session.device, precision)) {
        plan.shapes.push_back(shape_of(tile, [=, &session] {
            Job job = product.job(tile);
            require_known_layout(session.device, tile);
            return job;
        }));
        plan.shapes.back().name += formatted(", {} square", product.size());
    }
    plan.limit = [&session, precision] { return arithmetic_limit(session.device, pipe_of(precision)); };
    return plan;
}

}  // namespace

unsigned gemm_size(const Session& session) {
    const Device& device = session.device;
    if (session.smoke) {
        return 64;
    }
    if (device.is_cpu()) {
        return 256 * static_cast<unsigned>(std::lround(4.8 * std::cbrt(processor_threads())));
    }
    if (device.info.shares_host_memory) {
        return 2048;
    }
    return device.info.memory_bytes > 28 * GiB ? 8192 : 4096;
}

Plan gemm_fp32(Session& session) {
    return gemm_plan(session, Precision::single);
}

Plan gemm_fp16(Session& session) {
    return gemm_plan(session, Precision::half);
}

}  // namespace odc::workloads
