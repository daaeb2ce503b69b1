#include <complex>
#include <numbers>
#include <workloads/kernels/fft.cl.hpp>

#include "workloads/common/kernel_job.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"

namespace odc::workloads {
namespace {

constexpr std::size_t length = 512;
constexpr double operations = 5 * length * 9;  // 5 N log2 N

/// Of a transform's error to its size, both as Euclidean norms. Single precision gives about 1.3e-7, and
/// several times that where every rounding goes toward zero.
double tolerance_for(const Device& device) {
    return device.float_rounds_to_zero() ? 4e-6 : 1e-6;
}

using Complex = std::complex<double>;
using Signal = std::vector<Complex>;

Complex root_of_unity(std::size_t power, std::size_t order) {
    return std::polar(1.0, -2 * std::numbers::pi * static_cast<double>(power) / static_cast<double>(order));
}

/// Radix 2 in double precision: another algorithm than the kernels', so that they share no mistake.
Signal reference_fft(Signal signal) {
    Signal next(length);
    for (std::size_t done = 1; done < length; done *= 2) {
        for (std::size_t frequency = 0; frequency < done; ++frequency) {
            const Complex twiddle = root_of_unity(frequency, 2 * done);
            for (std::size_t index = frequency; index < length / 2; index += done) {
                const Complex odd = twiddle * signal[index + length / 2];
                next[2 * index - frequency] = signal[index] + odd;
                next[2 * index - frequency + done] = signal[index] - odd;
            }
        }
        signal.swap(next);
    }
    return signal;
}

std::vector<std::complex<float>> twiddle_table() {
    std::vector<std::complex<float>> table;
    for (const std::size_t columns : {64U, 8U}) {
        for (std::size_t index = 0; index < 8 * columns; ++index) {
            table.emplace_back(root_of_unity(index / columns * (index % columns), 8 * columns));
        }
    }
    return table;
}

void check_transform(const std::vector<std::complex<float>>& found, std::size_t input_row, double tolerance) {
    Signal input(length);
    for (std::size_t index = 0; index < length; ++index) {
        const std::size_t word = 2 * (input_row * length + index);
        input[index] = {float_noise(word), float_noise(word + 1)};
    }
    const Signal exact = reference_fft(input);
    double error = 0;
    double size = 0;
    for (std::size_t index = 0; index < length; ++index) {
        error += std::norm(Complex(found[index]) - exact[index]);
        size += std::norm(exact[index]);
    }
    if (const double relative = std::sqrt(error / size); !(relative <= tolerance)) {
        throw Failure(Exit::wrong,
                      formatted("the transform of row {} is off by {:.2g} of its size", input_row, relative));
    }
}

struct Layout {
    std::string name;
    bool shares_transforms = false;  // among 64 work-items
    std::size_t per_group = 1;       // transforms
    bool streaming = false;
    std::size_t items = 1;  // in a group, if they do not share
};

Job fft_job(Device& device, const cl::Buffer& input, const cl::Buffer& output, const Layout& layout) {
    const std::size_t transforms = input.getInfo<CL_MEM_SIZE>() / (length * sizeof(cl_float2));
    const std::size_t group = layout.shares_transforms ? 64 * layout.per_group : layout.items;
    const std::size_t local_bytes =
        layout.shares_transforms ? layout.per_group * 8 * 72 * sizeof(cl_float2) : 0;
    if (local_bytes > device.handle.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>()) {
        throw Failure(Exit::unsupported, formatted("needs {} bytes of local memory", local_bytes));
    }
    const cl::Kernel kernel = device.kernel(fft_cl, "fft",
                                            {{"WIDTH", layout.shares_transforms ? 2 : 16},
                                             {"PER_GROUP", layout.per_group},
                                             {"STREAMING", layout.streaming ? 1 : 0}});
    if (device.group_size(kernel, group) < group) {
        throw Failure(Exit::unsupported, formatted("needs work-groups of {}", group));
    }
    const std::size_t groups = transforms / (layout.per_group * layout.items);
    const cl::Buffer twiddles = device.upload(twiddle_table());
    const auto mask = static_cast<cl_uint>(transforms - 1);
    const auto check = [=, &device, tolerance = tolerance_for(device)](Run run) {
        for (const std::size_t row : spots(transforms, 32, run.stamp)) {
            check_transform(device.download<std::complex<float>>(output, length, row * length),
                            (row + run.stamp) & mask, tolerance);
        }
    };
    return job_from(
        device,
        {.kernel = kernel,
         .items = groups * group,
         .group = group,
         .work = operations * static_cast<double>(transforms),
         .batches = repeated_launches,
         .prepare = [=](Run run) { set_own_arguments(kernel, input, output, twiddles, run.stamp, mask); },
         .check_output = check});
}

}  // namespace

Plan fft_sp(Session& session) {
    Device& device = session.device;
    const std::size_t bytes = bytes_past_cache(session, 2, session.smoke ? 128 * KiB : 2 * GiB);
    const cl::Buffer input = filled_with_noise(device, device.huge_buffer(bytes));
    const cl::Buffer output = device.huge_buffer(bytes);

    std::vector<Layout> layouts{
        {.name = "64 items to a transform, groups of 64", .shares_transforms = true, .per_group = 1},
        {.name = "64 items to a transform, groups of 128", .shares_transforms = true, .per_group = 2},
        {.name = "64 items to a transform, groups of 256", .shares_transforms = true, .per_group = 4}};
    if (device.wants_vectors()) {
        layouts = {{.name = "a transform to an item, streaming stores", .per_group = 16, .streaming = true},
                   {.name = "a transform to an item", .per_group = 16}};
    } else if (device.is_cpu()) {
        layouts = {layouts.front(),
                   {.name = "a transform to an item, groups of 8", .per_group = 4, .items = 8}};
    }
    Plan plan;
    for (const Layout& layout : layouts) {
        plan.shapes.push_back({layout.name, [=, &device] { return fft_job(device, input, output, layout); }});
    }
    return plan;
}

}  // namespace odc::workloads
