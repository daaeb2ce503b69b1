#include "workloads/inference/operators.hpp"

#include <algorithm>
#include <workloads/inference/channelwise.cl.hpp>
#include <workloads/inference/direct.cl.hpp>
#include <workloads/inference/fragments.cl.hpp>
#include <workloads/inference/layer.cl.hpp>
#include <workloads/inference/matrix.cl.hpp>
#include <workloads/inference/nonlinear.cl.hpp>
#include <workloads/inference/staged.cl.hpp>
#include <workloads/inference/staging.cl.hpp>
#include <workloads/inference/windows.cl.hpp>

#include "workloads/common/routes.hpp"
#include "workloads/inference/fragments.hpp"
#include "workloads/workload.hpp"

namespace odc::inference {
namespace {

/// Makes the launches of one layer.
class Binder {
public:
    Binder(Device& device, const Layer& layer, unsigned batch, const Operands& operands)
        : device_(device),
          layer_(layer),
          operands_(operands),
          window_(layer.stored_window()),
          batch_(batch),
          pixels_(layer.output.pixels(batch)),
          columns_(rounded_up(layer.output.channels, panel)) {}

    Launch staged(const Tile& tile) const {
        const bool has_three_channels = tile.skips_padding_channel && layer_.input.channels <= 3;
        return through_local_memory(
            staged_cl, tile,
            {{"SLICES", tile.slices}, {"STAGES", tile.stages}, {"TERMS_USED", has_three_channels ? 3 : 4}});
    }

    Launch fragments(const Tile& tile) const {
        return through_local_memory(fragments_cl, tile, fragment_defines(*tile.unit));
    }

    Launch matrix(const Tile& tile) const {
        Defines defines{{"INLINE_PTX", 1}, {"WIDTH", 2}, {"STAGES", tile.stages}};
        if (tile.route == Route::wgmma) {
            // The last operands scale the sums and the factors, and say that only the weights are transposed.
            const unsigned sums = 4 * tile.vectors;
            defines.emplace_back(
                "WGMMA(d, a, b)",
                formatted(
                    R"(__asm__ volatile(HOPPER("wgmma.mma_async.sync.aligned.m64n{}k16.f32.f16.f16 {}, %{}, %{}, 1, 1, 1, 0, 1;") : {} : "l"(a), "l"(b)))",
                    tile.columns(), placeholders(0, sums), sums, sums + 1, odc::operands("+f", "d", sums)));
        }
        return tiled(matrix_cl, tile, defines);
    }

    Launch direct(const Tile& tile) const {
        const unsigned down = divided_up(pixels_, tile.rows);
        const bool outgrows_cache = layer_.parameters() * bytes_of(layer_.precision) > 256 * KiB;
        const unsigned band = device_.wants_vectors() && outgrows_cache ? std::min(down, 16U) : 1;
        return spread(bound(built(direct_cl, "convolve",
                                  {{"WIDTH", tile.width}, {"ROWS", tile.rows}, {"VECTORS", tile.vectors}}),
                            band),
                      rounded_up(down, band) * divided_up(columns_, tile.columns()), 64);
    }

    template <typename... Extra>
    Launch channelwise(const char* name, Extra... extra) const {
        const unsigned width = vector_width(device_);
        const unsigned sharers = device_.wants_vectors() ? 1 : columns_ / width;
        return spread(bound(built(channelwise_cl, name, {{"WIDTH", width}}), sharers, extra...),
                      pixels_ * sharers, 128);
    }

    std::vector<Launch> lstm() const {
        std::vector<Launch> steps;
        steps.reserve(layer_.output.width);
        for (unsigned step = 0; step < layer_.output.width; ++step) {
            steps.push_back(
                nonlinear("lstm", batch_ * layer_.weight_rows() / vector_width(device_), 32, step));
        }
        return steps;
    }

    Launch activation(const char* name) const { return nonlinear(name, pixels_, 256); }

private:
    template <typename... Extra>
    Launch nonlinear(const char* name, std::size_t groups, std::size_t wanted_group, Extra... extra) const {
        const std::size_t largest = useful_group(wanted_group);
        const cl::Kernel kernel =
            bound(built(nonlinear_cl, name, {{"WIDTH", vector_width(device_)}, {"LARGEST_GROUP", largest}}),
                  extra...);
        return {kernel, groups, device_.group_size(kernel, largest)};
    }

    Launch through_local_memory(std::string_view source, const Tile& tile, Defines defines) const {
        defines.insert(defines.end(), {{"WIDTH", 4}, {"DEPTH", tile.depth}});
        return tiled(std::string(staging_cl).append(source), tile, defines);
    }

    Launch tiled(std::string_view source, const Tile& tile, Defines defines) const {
        constexpr unsigned largest_window = 15;
        if (std::max(window_.height, window_.width) > largest_window) {
            throw Failure(Exit::unsupported, formatted("takes windows of up to {0} x {0}", largest_window));
        }
        defines.insert(defines.end(), {{"ROWS", tile.rows},
                                       {"VECTORS", tile.vectors},
                                       {"DOWN", tile.down},
                                       {"ACROSS", tile.across},
                                       {"POINTWISE", tile.is_pointwise ? 1 : 0}});
        const cl::Kernel kernel =
            bound(built(std::string(windows_cl).append(source), "convolve", defines, tile.route));
        if (device_.group_size(kernel, tile.group()) < tile.group()) {
            throw Failure(Exit::unsupported, formatted("needs work-groups of {}", tile.group()));
        }
        const std::size_t down = divided_up(pixels_, tile.group_pixels());
        return {kernel, down * divided_up(columns_, tile.across * tile.columns()), tile.group()};
    }

    cl::Kernel built(std::string_view source, const char* name, Defines defines,
                     Route route = Route::plain) const {
        defines.emplace_back("PANEL", layer_.weight_panel);
        defines.emplace_back("HALF", layer_.precision == Precision::half ? 1 : 0);
        const std::string program = std::string(layer_cl).append(source);
        return route == Route::wgmma ? hopper_kernel(device_, program, name, defines)
                                     : device_.kernel(program, name, defines);
    }

    template <typename... Extra>
    cl::Kernel bound(const cl::Kernel& kernel, Extra... extra) const {
        const View& in = layer_.input;
        const View& out = layer_.output;
        set_arguments(kernel, operands_.input, operands_.weights, operands_.residual, operands_.output,
                      in.height, in.width, in.pitch, in.first, in.channels, out.height, out.width, out.pitch,
                      out.first, out.channels, pixels_, window_.height, window_.width, window_.stride,
                      window_.top, window_.left, layer_.residual.pitch, layer_.finish.lowest,
                      layer_.finish.highest, extra...);
        return kernel;
    }

    /// A CPU compiler that vectorises across a group's items would spill what are vectors already.
    std::size_t useful_group(std::size_t wanted) const {
        return device_.wants_vectors()
                   ? 1
                   : std::min(wanted, device_.handle.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>());
    }

    Launch spread(const cl::Kernel& kernel, unsigned items, std::size_t wanted_group) const {
        const std::size_t group = device_.group_size(kernel, useful_group(wanted_group));
        return {kernel, (items + group - 1) / group, group};
    }

    Device& device_;
    const Layer& layer_;
    const Operands& operands_;
    Window window_;
    unsigned batch_;
    unsigned pixels_;
    unsigned columns_;
};

}  // namespace

void Launch::enqueue(const Device& device) const {
    device.queue.enqueueNDRangeKernel(kernel, cl::NullRange, groups * group_size, group_size);
}

std::vector<Launch> launches_for(Device& device, const Layer& layer, unsigned batch, const Operands& operands,
                                 const Tile& tile) {
    const Binder bind(device, layer, batch, operands);
    switch (layer.kind) {
        case Operator::convolution:
            if (tile.route != Route::plain) {
                return {tile.unit ? bind.fragments(tile) : bind.matrix(tile)};
            }
            return {tile.is_staged() ? bind.staged(tile) : bind.direct(tile)};
        case Operator::depthwise:
            return {bind.channelwise("depthwise")};
        case Operator::max_pool:
            return {bind.channelwise("max_pool")};
        case Operator::average_pool:
            return {bind.channelwise("average_pool")};
        case Operator::embedding:
            return {bind.channelwise("embedding", layer.vocabulary)};
        case Operator::lstm:
            return bind.lstm();
        case Operator::softmax:
            return {bind.activation("softmax")};
        case Operator::sigmoid:
            return {bind.activation("sigmoid")};
        default:
            return {bind.activation("hyperbolic_tangent")};
    }
}

}  // namespace odc::inference
