// Times ResNet-50's convolutions with our kernels and with CLBlast's, and checks both. CLBlast gets its best
// method for each layer, and is spared the bias, residual and activation that ours include. With --gemm, it
// times CLBlast alone, on the product of gemm-fp32.

#include <clblast.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <print>
#include <utility>

#include "core/device_choice.hpp"
#include "core/sampler.hpp"
#include "opencl/driver.hpp"
#include "opencl/errors.hpp"
#include "workloads/inference/architectures.hpp"
#include "workloads/inference/reference.hpp"
#include "workloads/inference/tuner.hpp"
#include "workloads/inference/values.hpp"
#include "workloads/matrix/gemm.hpp"

namespace odc::inference {
namespace {

constexpr unsigned batch = full_batch;
constexpr auto row_major = clblast::Layout::kRowMajor;
constexpr auto as_is = clblast::Transpose::kNo;
constexpr auto correlation = clblast::KernelMode::kCrossCorrelation;

void require(clblast::StatusCode status) {
    if (status != clblast::StatusCode::kSuccess) {
        throw Failure(Exit::failed, formatted("CLBlast's status {}", static_cast<int>(status)));
    }
}

/// Where a float of our layout lies in [example][channel][y][x].
std::size_t planar_index(const View& view, std::size_t index) {
    const std::size_t area = view.pixels(1);
    const std::size_t pixel = index / view.pitch;
    return (pixel / area * view.channels + index % view.pitch) * area + pixel % area;
}

/// [output channel][input channel][tap]
std::vector<float> planar_weights(const Layer& layer) {
    const Weights weights(layer);
    const unsigned taps = layer.window.taps();
    std::vector<float> values;
    for (unsigned output = 0; output < layer.output.channels; ++output) {
        for (unsigned term = 0; term < layer.weight_rows(); ++term) {
            values.push_back(weights.at(term % taps * layer.input.channels + term / taps, output));
        }
    }
    return values;
}

/// One layer, with noise for its input.
class Bench {
public:
    Bench(Device& device, const Layer& layer)
        : device_(device),
          layer_(layer),
          bare_(layer),
          noise_(noise_buffer(std::max(layer.input.elements(batch), layer.output.elements(batch)))),
          output_(device.huge_buffer(layer.output.elements(batch) * sizeof(float))) {
        bare_.finish = {.folded = 0, .gain = layer.finish.gain};
        bare_.residual = {};
    }

    Shapes ours(Tuner& tuner) {
        weights_ = device_.upload(packed_weights(layer_));
        const Operands operands{noise_, weights_, noise_, output_};
        const Tile tile = tuner.fastest(layer_, operands);
        launch_ = launches_for(device_, layer_, batch, operands, tile).front();
        return {shape(tile.name(), layer_, false, [this] { launch_.enqueue(device_); })};
    }

    Shapes clblasts() {
        const cl::Buffer weights = device_.upload(planar_weights(bare_));
        const std::size_t area = layer_.output.pixels(1);
        const std::size_t outputs = layer_.output.channels;
        const std::size_t terms = layer_.weight_rows();
        const bool is_product = layer_.window.taps() == 1 && layer_.window.stride == 1;
        const cl::Buffer columns = is_product ? noise_ : noise_buffer(batch * terms * area);
        // Given this, GEMM allocates nothing while it is timed.
        const cl::Buffer scratch = noise_buffer(std::max(64 * MiB, 3 * terms * outputs));

        const auto unfold = [=, this] {
            if (!is_product) {
                slide(clblast::Im2col<float>, batch * layer_.input.channels, noise_(), 0U, columns(), 0U);
            }
        };
        const auto convgemm = [=, this] {
            slide(clblast::Convgemm<float>, layer_.input.channels, outputs, batch, noise_(), 0U, weights(),
                  0U, output_(), 0U);
        };
        const auto batched = [=, this] {
            unfold();
            require(clblast::GemmStridedBatched(row_major, as_is, as_is, outputs, area, terms, 1.0F,
                                                weights(), 0, terms, 0, columns(), 0, area, terms * area,
                                                0.0F, output_(), 0, area, outputs * area, batch, &queue_));
        };
        const auto by_example = [=, this] {
            unfold();
            for (std::size_t example = 0; example < batch; ++example) {
                require(clblast::Gemm(row_major, as_is, as_is, outputs, area, terms, 1.0F, weights(), 0,
                                      terms, columns(), example * terms * area, area, 0.0F, output_(),
                                      example * outputs * area, area, &queue_, nullptr, scratch()));
            }
        };
        const auto whole = [=, this] {
            require(clblast::Gemm(row_major, as_is, clblast::Transpose::kYes, batch * area, outputs, terms,
                                  1.0F, noise_(), 0, terms, weights(), 0, terms, 0.0F, output_(), 0, outputs,
                                  &queue_, nullptr, scratch()));
        };
        Shapes shapes{shape("Convgemm", bare_, true, convgemm),
                      shape("im2col and a batched GEMM", bare_, true, batched),
                      shape("im2col and a GEMM per example", bare_, true, by_example)};
        if (is_product) {
            shapes.push_back(shape("one GEMM", bare_, false, whole));
        }
        return shapes;
    }

private:
    cl::Buffer noise_buffer(std::size_t floats) {
        return filled_with_noise(device_, device_.huge_buffer(floats * sizeof(float)));
    }

    /// Calls a routine whose arguments start with a convolution's geometry.
    template <typename Routine, typename... Rest>
    void slide(Routine routine, std::size_t channels, Rest... rest) {
        const Window& window = layer_.window;
        require(routine(correlation, channels, layer_.input.height, layer_.input.width, window.height,
                        window.width, static_cast<std::size_t>(-window.top),
                        static_cast<std::size_t>(-window.left), window.stride, window.stride, 1, 1, rest...,
                        &queue_, nullptr));
    }

    Reader reader(bool is_planar) const {
        return [this, is_planar](unsigned tensor, std::size_t first, std::size_t count) {
            const bool is_output = tensor == layer_.output.tensor;
            std::vector<float> values;
            for (std::size_t index = first; index < first + count; ++index) {
                const std::size_t place =
                    is_planar ? planar_index(is_output ? layer_.output : layer_.input, index) : index;
                values.push_back(is_output ? device_.download<float>(output_, 1, place).front()
                                           : float_noise(place));
            }
            return values;
        };
    }

    Shape shape(const std::string& name, const Layer& computed, bool is_planar,
                const std::function<void()>& enqueue) const {
        Job job{.work = 2.0 * static_cast<double>(batch * layer_.multiply_adds()),
                .max_amount = 64,
                .prepare =
                    [this](Run) {
                        device_.queue.enqueueFillBuffer(output_, -1.0F, 0, output_.getInfo<CL_MEM_SIZE>());
                        device_.queue.finish();
                    },
                .launch =
                    [this, enqueue](Run run) {
                        for (std::uint32_t repeat = 0; repeat < run.amount; ++repeat) {
                            enqueue();
                        }
                        device_.queue.finish();
                    },
                .touch_output = device_.toucher_of(output_),
                .check = [computed, read = reader(is_planar)](
                             Run run) { check_layer(computed, batch, 4, run.stamp, read); }};
        return {name, [job]() mutable { return job; }};
    }

    Device& device_;
    cl_command_queue queue_ = device_.queue();
    Layer layer_;
    Layer bare_;
    cl::Buffer noise_;
    cl::Buffer output_;
    cl::Buffer weights_;
    Launch launch_{};
};

Measurement time_clblast(Sampler& sampler, const Shapes& methods, const Pace& pace) {
    constexpr Unit gflops{"GFLOPS", Quantity::rate, 1e9};
    Measurement measurement = sampler.measure(methods, gflops, pace);
    if (measurement.shape.empty()) {
        throw Failure(*failure_of(measurement));
    }
    return measurement;
}

void time_gemm(Session& session, Sampler& sampler) {
    const unsigned size = workloads::gemm_size(session);
    Network network(Input::planes, 1, size / batch, size);
    network.convolution(network.input(), size, {}, {});
    Bench bench(session.device, network.layers().front());
    const Measurement theirs = time_clblast(sampler, {bench.clblasts().back()}, Pace::full);
    std::println("gemm {} clblast {} GFLOPS", size, decimal(theirs.value));
}

void compare_convolutions(Session& session, Sampler& sampler) {
    Device& device = session.device;
    Pace pace = Pace::brief;
    pace.slow_budget = 0;

    const Network network = resnet50();
    std::map<std::string, std::vector<Layer>> alike;
    for (const Layer& layer : network.layers()) {
        if (layer.kind == Operator::convolution && layer.output.height > 1) {
            alike[formatted("{}x{}x{}-{}x{}/{}-{}{}", layer.input.height, layer.input.width,
                            layer.input.channels, layer.window.height, layer.window.width,
                            layer.window.stride, layer.output.channels,
                            layer.residual.channels > 0 ? "+residual" : "")]
                .push_back(layer);
        }
    }

    Tuner tuner(session, batch, tiles_for(device));
    double operations = 0;
    double our_nanoseconds = 0;
    double their_nanoseconds = 0;
    for (const auto& [name, layers] : alike) {
        Bench bench(device, layers.front());
        const Measurement ours = session.time(bench.ours(tuner), pace);
        const Measurement theirs = time_clblast(sampler, bench.clblasts(), pace);
        for (const ShapeOutcome& method : theirs.shapes) {
            if (!method.value) {
                std::println(stderr, "{}: {}: {}", name, method.name, method.cause);
            }
        }
        std::println("layer {} times {} ours {} clblast {} GFLOPS ({}; {})", name, layers.size(),
                     decimal(ours.value), decimal(theirs.value), ours.shape, theirs.shape);
        std::fflush(stdout);
        const double work = 2.0 * static_cast<double>(batch * layers.size() * layers.front().multiply_adds());
        operations += work;
        our_nanoseconds += work / ours.value;
        their_nanoseconds += work / theirs.value;
    }
    std::println("total ours {} clblast {} GFLOPS", decimal(operations / our_nanoseconds),
                 decimal(operations / their_nanoseconds));
}

void compare_on(std::vector<std::string> arguments) {
    const bool is_gemm = std::erase(arguments, "--gemm") > 0;
    const std::optional<std::string> library =
        arguments.empty() ? std::nullopt : library_at(arguments.front());
    if (!library || arguments.size() > 2) {
        throw Failure(Exit::usage, "usage: peer-clblast [--gemm] ICD_FILE_OR_DRIVER_LIBRARY [DEVICE]");
    }
    const LoadedDriver driver = load_driver(*library);
    const std::size_t index =
        choose_device({driver.info}, "", arguments.size() > 1 ? arguments[1] : "").device;
    Device device(driver.devices.at(index), driver.info.devices.at(index));
    Sampler sampler({});
    Session session(device, sampler, false);
    (is_gemm ? time_gemm : compare_convolutions)(session, sampler);
    require(clblast::ClearCache());  // or its programs are released at exit, after the driver has shut down
}

}  // namespace
}  // namespace odc::inference

int main(int count, char** arguments) {
    try {
        odc::translating_errors(odc::inference::compare_on,
                                std::vector<std::string>(arguments + 1, arguments + count));
        return 0;
    } catch (const odc::Failure& failure) {
        std::fprintf(stderr, "peer-clblast: %s\n", failure.what());
        return std::to_underlying(failure.code());
    }
}
