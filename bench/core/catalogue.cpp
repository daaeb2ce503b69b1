#include "core/catalogue.hpp"

#include <algorithm>
#include <array>

#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"

namespace odc {
namespace {

constexpr std::array family_table{
    Family{"compute", "OpenCL Compute", "1.0.0", "Peak multiply-add throughput in each arithmetic type."},
    Family{"matrix", "OpenCL Matrix", "1.0.0", "The peak of the matrix units, and whole matrix products."},
    Family{"memory", "OpenCL Memory", "1.0.0",
           "Device memory bandwidth: peak, plain loops, image reads and the driver's own copies."},
    Family{"on-chip", "OpenCL On-Chip", "1.0.0",
           "Local memory, barriers, atomics, and the latency of caches and memory."},
    Family{"transfer", "OpenCL Transfer", "1.0.0", "Bandwidth between the host and the device."},
    Family{"latency", "OpenCL Latency", "1.0.0", "The cost of launching a kernel and of building a program."},
    Family{"runtime", "OpenCL Runtime", "1.0.0",
           "What a program pays around its kernels, in time, memory and CPU."},
    Family{"math", "OpenCL Math", "1.0.0", "Speed of the math builtins, and accuracy of sin and native_sin."},
    Family{"kernels", "OpenCL Kernels", "1.0.0",
           "Three classic kernels: a batched FFT, an MD5 key search and long multiplication."},
    Family{"apps", "OpenCL Applications", "1.0.0", "Rendering, tracking and RAW photo development."},
    Family{"inference", "OpenCL Inference", "1.0.0",
           "Forward passes of five neural networks in FP32, and of one in FP16."},
};
constexpr const Family& compute = family_table[0];
constexpr const Family& matrix = family_table[1];
constexpr const Family& memory = family_table[2];
constexpr const Family& on_chip = family_table[3];
constexpr const Family& transfer = family_table[4];
constexpr const Family& latency = family_table[5];
constexpr const Family& runtime = family_table[6];
constexpr const Family& math = family_table[7];
constexpr const Family& kernels = family_table[8];
constexpr const Family& apps = family_table[9];
constexpr const Family& inference = family_table[10];

constexpr Unit gflops{"GFLOPS", Quantity::rate, 1e9};
constexpr Unit giops{"GIOPS", Quantity::rate, 1e9};
constexpr Unit tflops{"TFLOPS", Quantity::rate, 1e12};
constexpr Unit tops{"TOPS", Quantity::rate, 1e12};
constexpr Unit gigaatomics{"Gatomic/s", Quantity::rate, 1e9};
constexpr Unit gigabytes{"GB/s", Quantity::rate, 1e9};
constexpr Unit gigasines{"Gsin/s", Quantity::rate, 1e9};
constexpr Unit gigavalues{"G/s", Quantity::rate, 1e9};
constexpr Unit megaproducts{"Mmul/s", Quantity::rate, 1e6};
constexpr Unit gigahashes{"GHash/s", Quantity::rate, 1e9};
constexpr Unit megasamples{"Msamples/s", Quantity::rate, 1e6};
constexpr Unit megapixels{"Mpixels/s", Quantity::rate, 1e6};
constexpr Unit frames{"frames/s", Quantity::rate, 1};
constexpr Unit examples{"examples/s", Quantity::rate, 1};
constexpr Unit positions{"positions/s", Quantity::rate, 1};
constexpr Unit nanoseconds{"ns", Quantity::duration, 1e-9};
constexpr Unit microseconds{"us", Quantity::duration, 1e-6};
constexpr Unit milliseconds{"ms", Quantity::duration, 1e-3};
constexpr Unit megabytes{"MB", Quantity::amount, 1e6, /*negligible=*/2};
constexpr Unit percent_of_core{"%", Quantity::amount, 0.01, /*negligible=*/5};
constexpr Unit times{"x", Quantity::speedup, 1};
constexpr Unit ulp{"ULP", Quantity::error, 1};
constexpr Unit epsilons{"epsilons", Quantity::error, 1};

// The build reads the ids from the lines that start with Metric{" and makes a binary of each.
constexpr std::array metric_table{
    Metric{"fp64", compute, "FP64 Compute", gflops, "Peak double-precision multiply-add, 2 operations each.",
           "clpeak's double-precision test, which runs one dependent chain per work-item."},
    Metric{"fp32", compute, "FP32 Compute", gflops, "Peak single-precision multiply-add, 2 operations each.",
           "clpeak's single-precision test, of which PTS records the scalar row and not the best."},
    Metric{"fp16", compute, "FP16 Compute", gflops,
           "Peak half-precision multiply-add, also where it works without being advertised.",
           "OpenCL-Benchmark's FP16, which tries half2 only."},
    Metric{"fp16-fp32", compute, "Mixed-Precision Compute", gflops,
           "Peak products of halves summed in float, with a conversion to half for each.",
           "clpeak's mixed-precision test up to 2.1.3, which needs cl_khr_fp16."},
    Metric{"int64", compute, "INT64 Compute", giops,
           "Peak 64-bit multiply-add of varying operands, with the full width kept.",
           "OpenCL-Benchmark's INT64, which keeps only the low 32 bits of its result."},
    Metric{"int32", compute, "INT32 Compute", giops, "Peak 32-bit multiply-add of varying operands.",
           "clpeak's integer test, which runs one dependent chain per work-item."},
    Metric{"int24", compute, "INT24 Compute", giops,
           "Peak mad24, with its factors kept to the 24 bits that OpenCL defines it for.",
           "clpeak's fast integer test, whose factors outgrow them."},
    Metric{"int16", compute, "INT16 Compute", giops, "Peak 16-bit multiply-add of varying operands.",
           "clpeak's short test, which squares one operand."},
    Metric{"int8", compute, "INT8 Compute", giops, "Peak 8-bit multiply-add of varying operands.",
           "clpeak's char test, which squares one operand."},
    Metric{"int8-dot", compute, "INT8 Dot Product", giops,
           "Peak four-way 8-bit dot product with accumulation, 8 operations each, by whatever the driver "
           "offers.",
           "OpenCL-Benchmark's INT8 since version 1.8."},

    Metric{"matrix-fp16", matrix, "FP16 Matrix Unit", tflops,
           "Dense peak of the matrix unit on halves, summed in float.", "None.",
           launches | uploads | readbacks | routes},
    Metric{"matrix-bf16", matrix, "BF16 Matrix Unit", tflops,
           "Dense peak of the matrix unit on bfloat16, summed in float.", "None.",
           launches | uploads | readbacks | routes},
    Metric{"matrix-tf32", matrix, "TF32 Matrix Unit", tflops,
           "Dense peak of the matrix unit on TensorFloat-32, summed in float.", "None.",
           launches | uploads | readbacks | routes},
    Metric{"matrix-fp64", matrix, "FP64 Matrix Unit", tflops,
           "Dense peak of the matrix unit on doubles, summed in double.", "None.",
           launches | uploads | readbacks | routes},
    Metric{"matrix-int8", matrix, "INT8 Matrix Unit", tops,
           "Dense peak of the matrix unit on signed bytes, summed in 32 bits.", "None.",
           launches | uploads | readbacks | routes},
    Metric{"gemm-fp32", matrix, "FP32 Matrix Product", gflops,
           "A whole product of square float matrices, from memory to memory.", "SGEMM of CLBlast and cuBLAS.",
           launches | batches | readbacks},
    Metric{"gemm-fp16", matrix, "FP16 Matrix Product", gflops,
           "A whole product of square half matrices, summed in float, on matrix units where there "
           "are any.",
           "HGEMM of cuBLAS with float sums.", launches | batches | readbacks},

    Metric{"mem-read", memory, "Memory Read", gigabytes,
           "Peak coalesced reads of a buffer far larger than any cache.",
           "clpeak's global memory bandwidth, which reads patterned data.",
           launches | batches | readbacks | sweeps},
    Metric{"mem-write", memory, "Memory Write", gigabytes, "Peak coalesced writes of pseudo-random data.",
           "OpenCL-Benchmark's coalesced write, which writes patterned data.",
           launches | batches | readbacks | sweeps},
    Metric{"mem-copy", memory, "Memory Copy", gigabytes,
           "Peak copy between buffers by a kernel; bytes read plus bytes written.", "STREAM's copy.",
           launches | batches | readbacks | sweeps},
    Metric{"mem-triad", memory, "Memory Triad", gigabytes,
           "Peak a = b + s*c on floats in device memory, 12 bytes an element.", "STREAM's triad.",
           launches | batches | readbacks | sweeps},
    Metric{"loop-read", memory, "Plain Loop Read", gigabytes,
           "One fixed kernel: 8,192 work-items sum 32 slices in a plain loop of 8-byte reads.",
           "cl-mem's read, whose GB/s are GiB/s: multiply its figure by 1.074.",
           launches | batches | readbacks | sweeps},
    Metric{"loop-write", memory, "Plain Loop Write", gigabytes,
           "One fixed kernel: 8,192 work-items fill 32 slices in a plain loop of 8-byte writes.",
           "cl-mem's write, which stores one constant per work-item.",
           launches | batches | readbacks | sweeps},
    Metric{"loop-copy", memory, "Plain Loop Copy", gigabytes,
           "One fixed kernel: 8,192 work-items copy half of each slice onto the other half; both directions "
           "count.",
           "cl-mem's copy.", launches | batches | readbacks | sweeps},
    Metric{"texture-read", memory, "Texture Read", gigabytes,
           "Scattered, cached reads of an RGBA float image, 16 bytes each, all four channels used.",
           "SHOC's texture read, which credits 16 bytes and uses one channel.",
           launches | readbacks | sweeps},
    Metric{"image-stream", memory, "Image Stream", gigabytes,
           "One pass over an RGBA float image far larger than any cache.", "clpeak's image memory bandwidth.",
           launches | batches | readbacks},
    Metric{"copy-buffer", memory, "Buffer Copy", gigabytes,
           "The driver's own clEnqueueCopyBuffer; bytes read plus bytes written.",
           "compute-benchmarks' CopyBuffer, which counts one direction.", readbacks | copies | sweeps},
    Metric{"fill-buffer", memory, "Buffer Fill", gigabytes,
           "The driver's own clEnqueueFillBuffer, with a pattern of 4 or 16 bytes.",
           "compute-benchmarks' FillBuffer.", readbacks | copies | sweeps},

    Metric{"local-read", on_chip, "Local Memory Read", gigabytes,
           "Peak reads of local memory, free of bank conflicts.",
           "clpeak's local memory bandwidth, which counts writes too, with barriers between.",
           launches | readbacks},
    Metric{"barrier", on_chip, "Barrier", nanoseconds,
           "A write to local memory, a barrier and a read of a neighbour's word, in one group of 256 or the "
           "most allowed.",
           "None.", launches | readbacks | sweeps},
    Metric{"atomic-local", on_chip, "Local Atomics", gigaatomics,
           "atomic_add on separate words of local memory.", "Microbenchmarks' local atomic add.",
           launches | readbacks | sweeps},
    Metric{"atomic-global", on_chip, "Global Atomics", gigaatomics,
           "atomic_add on separate words of global memory that a cache can hold.",
           "Microbenchmarks' global atomic add.", launches | readbacks | sweeps},
    Metric{"cache-latency", on_chip, "Cache Latency", nanoseconds,
           "A load that needs the one before, in one random cycle over 16 KiB.",
           "Microbenchmarks' latency test, which chases indices.", launches | sweeps},
    Metric{"mem-latency", on_chip, "Memory Latency", nanoseconds,
           "A load that needs the one before, in one random cycle far past the last cache.",
           "Microbenchmarks' latency test with a stride of 128.", launches | sweeps},

    Metric{"write-buffer", transfer, "Write Buffer", gigabytes,
           "A blocking transfer from pageable host memory to a device buffer.",
           "clpeak's enqueueWriteBuffer.", uploads | readbacks | sweeps},
    Metric{"read-buffer", transfer, "Read Buffer", gigabytes,
           "A blocking transfer from a device buffer to pageable host memory.", "clpeak's enqueueReadBuffer.",
           readbacks | sweeps},
    Metric{"bus-download", transfer, "Bus Download", gigabytes,
           "A blocking transfer from pinned host memory to a device buffer.",
           "SHOC's bus speed download, which is timed by events and takes the best pass.",
           uploads | readbacks | sweeps},
    Metric{"bus-readback", transfer, "Bus Readback", gigabytes,
           "A blocking transfer from a device buffer to pinned host memory.",
           "SHOC's bus speed readback, which is timed by events and takes the best pass.",
           readbacks | sweeps},
    Metric{"triad", transfer, "Triad Over the Bus", gigabytes,
           "Two uploads, a = b + s*c and a readback, overlapped if that wins; 12 bytes an element.",
           "SHOC's triad, which uses one in-order queue.", launches | batches | uploads | readbacks | sweeps},
    Metric{"read-unaligned", transfer, "Read Buffer, Unaligned", gigabytes,
           "A blocking transfer from a device buffer to an address 4 bytes off a page.",
           "compute-benchmarks' ReadBufferMisaligned.", readbacks},
    Metric{"read-cold", transfer, "Read Buffer, Untouched Pages", gigabytes,
           "A blocking transfer from a device buffer to host memory that was never touched.", "None.",
           readbacks},
    Metric{"map-read", transfer, "Map and Read", gigabytes,
           "Map a device buffer for reading, copy all of it with memcpy, and unmap it.",
           "clpeak's enqueueMapBuffer and its memcpy from the mapped pointer, which are timed apart.",
           copies},
    Metric{"image-readback", transfer, "Image Readback", gigabytes,
           "A blocking clEnqueueReadImage of RGBA floats to pageable host memory.",
           "compute-benchmarks' ReadImage.", copies},

    Metric{"kernel-latency", latency, "Kernel Latency", microseconds,
           "From queued to started for a dummy kernel, by event timestamps that the host clock confirms.",
           "clpeak's kernel launch latency.", launches | waits},
    Metric{"round-trip", latency, "Launch Round Trip", microseconds,
           "Enqueue one dummy kernel and wait for it, by the host clock.",
           "clpeak's round trip, which launches a larger kernel on a profiling queue.",
           launches | waits | sweeps},
    Metric{"launch-in-order", latency, "Launch, In-Order Queue", microseconds,
           "Cost per dummy kernel in a long batch on an in-order queue.", "None.",
           launches | batches | sweeps},
    Metric{"launch-out-of-order", latency, "Launch, Out-of-Order Queue", microseconds,
           "Cost per dummy kernel in a long batch on an out-of-order queue.", "None.",
           launches | batches | sweeps},
    Metric{"compile", latency, "Program Build", milliseconds,
           "Build and first launch of a fixed program that no cache holds.", "None.",
           launches | readbacks | builds},

    Metric{"start-up", runtime, "Start-Up", milliseconds,
           "In a new process, from loading the driver until a context and a queue have written and read 64 "
           "bytes.",
           "None.", uploads | readbacks | no_kernels},
    Metric{"footprint", runtime, "Host Memory Footprint", megabytes,
           "The resident memory that the driver adds to a new process, by a context, a cached build and "
           "100,000 launches.",
           "None.", launches | batches},
    Metric{"wait-cpu", runtime, "CPU Use While Waiting", percent_of_core,
           "The share of one core that the host spends waiting for an 80 ms kernel; on a CPU device, the "
           "waiting thread's alone.",
           "None.", launches | readbacks},
    Metric{"allocation", runtime, "Buffer Allocation", microseconds,
           "Create a buffer of 16 MiB, use it in a tiny kernel, and release it.", "None.", launches},
    Metric{"small-read", runtime, "Small Read", microseconds,
           "A tiny kernel and a blocking read of its 4-byte answer, which the next launch needs.", "None.",
           launches},
    Metric{"queue-overlap", runtime, "Queue Overlap", times,
           "Two one-group kernels that share a read-only buffer, on two queues, against one after the other; "
           "2 at best.",
           "None.", launches | batches | readbacks},
    Metric{"binary-load", runtime, "Program Binary Load", milliseconds,
           "From a saved binary of a fixed program to the end of its first launch.", "None.",
           launches | readbacks},

    Metric{"sin", math, "sin Throughput", gigasines,
           "Evaluations of sin within [-pi, pi], with next to no memory traffic.", "None.",
           launches | uploads | readbacks | sweeps},
    Metric{"native-sin", math, "native_sin Throughput", gigasines,
           "Evaluations of native_sin within [-pi, pi], with next to no memory traffic.", "None.",
           launches | uploads | readbacks | sweeps},
    Metric{"sin-error", math, "sin Error", ulp,
           "Worst error of sin at any vector width on a fixed set of arguments, against double precision. "
           "More than the 4 that OpenCL allows is a wrong result.",
           "None.", launches | uploads | readbacks, /*version=*/2},
    Metric{"native-sin-error", math, "native_sin Error", epsilons,
           "Worst absolute error of native_sin at any vector width on a fixed set of arguments in [-pi, pi], "
           "in FLT_EPSILON.",
           "None.", launches | uploads | readbacks, /*version=*/2},
    Metric{"fma", math, "fma Throughput", gigavalues,
           "Evaluations of the builtin fma, and no stand-in, at the best vector width, held to OpenCL's "
           "single rounding.",
           "None."},
    Metric{"divide", math, "Division Throughput", gigavalues,
           "Evaluations of x / y at the best vector width, held to OpenCL's 2.5 ULP.", "None."},
    Metric{"sqrt", math, "sqrt Throughput", gigavalues,
           "Evaluations of sqrt at the best vector width, held to OpenCL's 3 ULP.", "None."},
    Metric{"exp", math, "exp Throughput", gigavalues,
           "Evaluations of exp at the best vector width, held to OpenCL's 3 ULP.", "None."},
    Metric{"log", math, "log Throughput", gigavalues,
           "Evaluations of log at the best vector width, held to OpenCL's 3 ULP.", "None."},
    Metric{"pow", math, "pow Throughput", gigavalues,
           "Evaluations of pow at the best vector width, held to OpenCL's 16 ULP.", "None."},
    Metric{"cos", math, "cos Throughput", gigavalues,
           "Evaluations of cos within [-pi/2, pi/2] at the best vector width, held to OpenCL's 4 ULP.",
           "None."},
    Metric{"atan2", math, "atan2 Throughput", gigavalues,
           "Evaluations of atan2 at the best vector width, held to OpenCL's 6 ULP.", "None."},

    Metric{"fft-sp", kernels, "FFT, Single Precision", gflops,
           "Forward complex FFTs of length 512, interleaved, batched past the cache; 5 N log2 N operations "
           "each.",
           "SHOC's FFT and VkFFT, which transform in place.", launches | batches | uploads | readbacks},
    Metric{"md5", kernels, "MD5 Hash", gigahashes, "Single-block MD5 of 8-byte keys, all 64 steps of each.",
           "SHOC's MD5 hash, whose keys have 5 bytes."},
    Metric{"bignum", kernels, "2048-Bit Multiplication", megaproducts,
           "One fixed kernel of Montgomery multiplications in private memory, which strains the register "
           "allocator.",
           "None."},

    Metric{"julia", apps, "Julia Set Rendering", megasamples,
           "A ray-marched quaternion Julia set with shadows at 1920x1080, readback included.",
           "Stands in for JuliaGPU; not that program's figure.", launches | batches | readbacks},
    Metric{"heartwall", apps, "Heart Wall Tracking", frames,
           "51 points tracked by template matching through 609x590 ultrasound frames.",
           "Stands in for Rodinia's heartwall; not that program's figure.",
           launches | batches | uploads | readbacks},
    Metric{"raw-develop", apps, "RAW Development", megapixels,
           "Bayer RAW to sRGB: white balance, demosaic, denoise, tone curve and sharpen, transfers included.",
           "Stands in for darktable; not that program's figure.", launches | batches | uploads | readbacks},

    Metric{"resnet50", inference, "ResNet-50", examples, "FP32 forward pass of ResNet-50, batch 16.",
           "Stands in for PlaidML's ResNet 50; not that program's figure.",
           launches | batches | uploads | readbacks},
    Metric{"resnet50-fp16", inference, "ResNet-50, FP16", examples,
           "Forward pass of ResNet-50 in half precision with float sums, batch 16, on matrix units "
           "where there are any.",
           "Stands in for PyTorch with cuDNN; not that program's figure.",
           launches | batches | uploads | readbacks},
    Metric{"mobilenet", inference, "MobileNet", examples, "FP32 forward pass of MobileNet v1, batch 16.",
           "Stands in for PlaidML's Mobilenet; not that program's figure.",
           launches | batches | uploads | readbacks},
    Metric{"inception-v3", inference, "Inception V3", examples,
           "FP32 forward pass of Inception V3, batch 16.",
           "Stands in for PlaidML's Inception V3; not that program's figure.",
           launches | batches | uploads | readbacks},
    Metric{"lstm", inference, "IMDB LSTM", examples,
           "FP32 forward pass of the IMDB sentiment LSTM, batch 16.",
           "Stands in for PlaidML's IMDB LSTM; not that program's figure.",
           launches | batches | uploads | readbacks},
    Metric{"chess-net", inference, "Chess Network", positions,
           "FP32 forward pass of a residual tower on 8x8 boards with policy and value heads, batch 16.",
           "Stands in for lc0's OpenCL backend; not that program's figure.",
           launches | batches | uploads | readbacks},
};

template <typename Row>
const Row* find_row(std::span<const Row> table, std::string_view id) {
    const auto row = std::ranges::find_if(table, [id](const Row& each) { return each.id == id; });
    return row == table.end() ? nullptr : &*row;
}

}  // namespace

const Metric& replay_metric() {
    static constexpr Family family{"user-kernels", "OpenCL User Kernels", "1.0.0", ""};
    static constexpr Metric metric{
        "replay",
        family,
        "A user's kernel",
        microseconds,
        "The time of a launch, from its enqueue until it has finished, with its inputs restored before each.",
        "piglit's cl-program-tester and the OpenCL Intercept Layer's replay, which time nothing."};
    return metric;
}

std::span<const Family> families() {
    return family_table;
}

std::span<const Metric> metrics() {
    return metric_table;
}

std::vector<const Metric*> metrics_of(const Family& family) {
    std::vector<const Metric*> members;
    for (const Metric& metric : metric_table) {
        if (metric.family.id == family.id) {
            members.push_back(&metric);
        }
    }
    return members;
}

std::string profile_name(const Family& family) {
    return formatted("odc-{}-{}", family.id, family.version);
}

Descriptor descriptor_of(const Metric& metric, bool is_smoke) {
    return {.id = std::string(metric.id),
            .version = std::to_string(metric.version),
            .is_smoke = is_smoke,
            .family = std::string(metric.family.title),
            .suite = profile_name(metric.family),
            .title = std::string(metric.title),
            .definition = std::string(metric.definition),
            .unit = std::string(metric.unit.symbol),
            .direction = metric.more_is_better() ? Direction::more_is_better : Direction::less_is_better,
            .is_error = metric.unit.quantity == Quantity::error,
            .negligible = metric.unit.negligible,
            .rank = metric.path.empty() ? static_cast<std::size_t>(&metric - metric_table.data()) : SIZE_MAX};
}

std::span<const Descriptor> descriptors() {
    static const std::vector<Descriptor> all = [] {
        std::vector<Descriptor> list;
        list.reserve(metric_table.size());
        for (const Metric& metric : metric_table) {
            list.push_back(descriptor_of(metric));
        }
        return list;
    }();
    return all;
}

const Family* find_family(std::string_view id) {
    return find_row(families(), id);
}

const Metric* find_metric(std::string_view id) {
    return find_row(metrics(), id);
}

void require_sweep(const Metric& metric) {
    if ((metric.commands & sweeps) == 0) {
        std::string others;
        for (const Metric& each : metric_table) {
            others += (each.commands & sweeps) == 0 ? "" : formatted(" {}", each.id);
        }
        throw Failure(Exit::usage, formatted("{} has no size to sweep. These have:{}", metric.id, others));
    }
}

}  // namespace odc
