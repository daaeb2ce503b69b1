// The answers of drivers and devices that the tests can't have. Those of the four GPU drivers follow their
// sources, which are named. Memory sizes stay the real driver's.

#include "poses.hpp"

#include <CL/cl_ext.h>

#include <array>

namespace faulty {
namespace {

using Sizes = std::array<std::size_t, 3>;
using Words = std::array<cl_uint, 4>;
using Bits = cl_bitfield;

constexpr cl_uint uuid = 0x106A;
constexpr cl_uint dot_product_capabilities = 0x1073;
constexpr cl_uint topology_amd = 0x4037;
constexpr cl_uint board_name_amd = 0x4038;
constexpr cl_uint pci_bus_info = 0x410F;

constexpr Bits nearest_only = CL_FP_ROUND_TO_NEAREST | CL_FP_INF_NAN;
constexpr Bits zero_only = CL_FP_ROUND_TO_ZERO | CL_FP_INF_NAN;
constexpr Bits all_roundings = nearest_only | zero_only | CL_FP_ROUND_TO_INF | CL_FP_DENORM | CL_FP_FMA;

/// `own`, and where that is silent, what most GPUs answer.
Answers gpu(Answers own) {
    own.insert({{CL_DEVICE_TYPE, Bits{CL_DEVICE_TYPE_GPU}},
                {CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT, 1U},
                {CL_DEVICE_HOST_UNIFIED_MEMORY, 0U},
                {CL_DEVICE_LOCAL_MEM_SIZE, cl_ulong{65536}},
                {CL_DEVICE_MAX_WORK_GROUP_SIZE, std::size_t{1024}},
                {CL_DEVICE_MAX_WORK_ITEM_SIZES, Sizes{1024, 1024, 1024}},
                {CL_KERNEL_WORK_GROUP_SIZE, std::size_t{1024}},
                {CL_DEVICE_QUEUE_PROPERTIES, Bits{CL_QUEUE_PROFILING_ENABLE}}});
    return own;
}

/// A Radeon RX 7900 XTX at 03:00.0, after ROCm 6.2's clr: rocdevice.cpp, rocsettings.cpp and cl_device.cpp.
Answers rocm() {
    std::array<cl_uchar, 24> topology{1};
    topology[21] = 3;
    return gpu({{CL_PLATFORM_NAME, "AMD Accelerated Parallel Processing"},
                {CL_PLATFORM_VERSION, "OpenCL 2.1 AMD-APP (3602.0)"},
                {CL_DEVICE_NAME, "gfx1100"},
                {CL_DEVICE_VENDOR, "Advanced Micro Devices, Inc."},
                {CL_DEVICE_VENDOR_ID, 0x1002U},
                {CL_DEVICE_VERSION, "OpenCL 2.0 "},
                {CL_DRIVER_VERSION, "3602.0 (HSA1.1,LC)"},
                {CL_DEVICE_MAX_COMPUTE_UNITS, 48U},  // pairs of units
                {CL_DEVICE_MAX_CLOCK_FREQUENCY, 2526U},
                {CL_DEVICE_MAX_WORK_GROUP_SIZE, std::size_t{256}},
                {CL_KERNEL_WORK_GROUP_SIZE, std::size_t{256}},
                {CL_DEVICE_HALF_FP_CONFIG, all_roundings},
                {CL_DEVICE_EXTENSIONS, "cl_khr_fp64 cl_khr_fp16 cl_amd_device_attribute_query "},
                {topology_amd, topology},
                {board_name_amd, "AMD Radeon RX 7900 XTX"},
                {pci_bus_info, Answer::refusal()},
                {uuid, Answer::refusal()}});
}

/// The same card, after Mesa 25.0: rusticl/api/device.rs, rusticl/core/device.rs and radeonsi/si_get.c.
Answers rusticl_on_radeonsi() {
    return gpu({{CL_PLATFORM_NAME, "rusticl"},
                {CL_PLATFORM_VERSION, "OpenCL 3.0 "},
                {CL_DEVICE_NAME, "AMD Radeon RX 7900 XTX (radeonsi, navi31, LLVM 19.1.7, DRM 3.57, 6.10.7)"},
                {CL_DEVICE_VENDOR, "AMD"},
                {CL_DEVICE_VENDOR_ID, 0x1002U},
                {CL_DEVICE_VERSION, "OpenCL 3.0 "},
                {CL_DRIVER_VERSION, "25.0.7"},
                {CL_DEVICE_PROFILE, "EMBEDDED_PROFILE"},  // for want of images in a kernel
                {CL_DEVICE_MAX_COMPUTE_UNITS, 96U},
                {CL_DEVICE_MAX_MEM_ALLOC_SIZE, cl_ulong{0x7FFF'FFFF}},
                {CL_KERNEL_WORK_GROUP_SIZE, std::size_t{512}},
                {CL_DEVICE_LOCAL_MEM_TYPE, cl_uint{CL_GLOBAL}},
                {CL_DEVICE_SINGLE_FP_CONFIG, nearest_only},
                {CL_DEVICE_EXTENSIONS,
                 "cl_khr_integer_dot_product cl_khr_pci_bus_info cl_khr_device_uuid cles_khr_int64"},
                {dot_product_capabilities, Bits{3}},
                {pci_bus_info, Words{0, 3, 0, 0}},
                {uuid, Words{0, 3, 0, 0}}});
}

/// Tiger Lake's graphics, after Intel's compute-runtime: cl_device_caps.cpp and hw_info_tgllp.cpp.
Answers intel_graphics() {
    return gpu({{CL_PLATFORM_NAME, "Intel(R) OpenCL Graphics"},
                {CL_PLATFORM_VERSION, "OpenCL 3.0 "},
                {CL_DEVICE_NAME, "Intel(R) Iris(R) Xe Graphics"},
                {CL_DEVICE_VENDOR, "Intel(R) Corporation"},
                {CL_DEVICE_VENDOR_ID, 0x8086U},
                {CL_DEVICE_VERSION, "OpenCL 3.0 NEO "},
                {CL_DRIVER_VERSION, "24.39.31294.12"},
                {CL_DEVICE_MAX_COMPUTE_UNITS, 96U},  // execution units, 16 to what others call a unit
                {CL_DEVICE_HOST_UNIFIED_MEMORY, 1U},
                {CL_DEVICE_MAX_WORK_GROUP_SIZE, std::size_t{512}},
                {CL_DEVICE_MAX_WORK_ITEM_SIZES, Sizes{512, 512, 512}},
                {CL_KERNEL_WORK_GROUP_SIZE, std::size_t{512}},
                {CL_DEVICE_QUEUE_PROPERTIES,
                 Bits{CL_QUEUE_PROFILING_ENABLE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE}},
                {CL_DEVICE_HALF_FP_CONFIG, all_roundings},
                {CL_DEVICE_EXTENSIONS,
                 "cl_khr_fp16 cl_khr_integer_dot_product cl_khr_pci_bus_info cl_khr_device_uuid "},
                {dot_product_capabilities, Bits{3}},
                {pci_bus_info, Words{0, 0, 2, 0}},
                {uuid, Words{0x9A49'8086, 1, 0x200, 0}}});
}

/// The same under release 22.43, which Debian 12 has.
/// Only to have the programs of its matrix unit made. They do not build here.
Answers intel_arc() {
    constexpr cl_device_info sub_group_sizes_intel = 0x4108;
    Answers answers = intel_graphics();
    answers.at(CL_DEVICE_EXTENSIONS) = "cl_intel_subgroup_matrix_multiply_accumulate ";
    answers.emplace(sub_group_sizes_intel, Sizes{8, 16, 32});
    return answers;
}

Answers old_intel_graphics() {
    Answers answers = intel_graphics();
    answers.at(CL_DEVICE_EXTENSIONS) = "cl_khr_fp16 cl_khr_pci_bus_info cl_khr_device_uuid ";
    return answers;
}

/// The Radeon again, after clvk's api.cpp and device.cpp, on Mesa's RADV.
Answers clvk() {
    return gpu({{CL_PLATFORM_NAME, "clvk"},
                {CL_PLATFORM_VERSION, "OpenCL 3.0 clvk"},
                {CL_DEVICE_NAME, "AMD Radeon RX 7900 XTX (RADV NAVI31)"},
                {CL_DEVICE_VENDOR, "Advanced Micro Devices, Inc. [AMD/ATI]"},
                {CL_DEVICE_VENDOR_ID, 0x1002U},
                {CL_DEVICE_VERSION, "OpenCL 3.0 CLVK on Vulkan v1.4.305 driver 104857607"},
                {CL_DRIVER_VERSION, "3.0 CLVK on Vulkan v1.4.305 driver 104857607"},
                {CL_DEVICE_MAX_COMPUTE_UNITS, 1U},
                {CL_DEVICE_MAX_CLOCK_FREQUENCY, 0U},
                {CL_DEVICE_SINGLE_FP_CONFIG, nearest_only | CL_FP_FMA},
                {CL_DEVICE_HALF_FP_CONFIG, nearest_only | CL_FP_FMA},
                {CL_DEVICE_EXTENSIONS,
                 "cl_khr_fp16 cl_khr_integer_dot_product cl_khr_pci_bus_info cl_khr_device_uuid"},
                {dot_product_capabilities, Bits{3}},
                {pci_bus_info, Words{0, 3, 0, 0}},
                {uuid, Words{0, 3, 0, 0}}});
}

}  // namespace

const std::map<std::string, Answers>& poses() {
    static const std::map<std::string, Answers> all{
        {"pose-as-gpu", {{CL_DEVICE_TYPE, Bits{CL_DEVICE_TYPE_GPU}}}},
        {"pose-as-rocm", rocm()},
        {"pose-as-rusticl", rusticl_on_radeonsi()},
        {"pose-as-intel", intel_graphics()},
        {"pose-as-old-intel", old_intel_graphics()},
        {"pose-as-arc", intel_arc()},
        {"pose-as-clvk", clvk()},
        // One of NVIDIA's chips with a known limit, which runs far above the clock that it reports.
        {"slow-clock",
         {{CL_DEVICE_EXTENSIONS, "cl_nv_device_attribute_query"},
          {CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV, 7U},
          {CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV, 0U},
          {CL_DEVICE_MAX_COMPUTE_UNITS, 2U},
          {CL_DEVICE_MAX_CLOCK_FREQUENCY, 1U}}},
        {"half",
         {{CL_DEVICE_EXTENSIONS, "cl_khr_fp64 cl_khr_fp16"}, {CL_DEVICE_HALF_FP_CONFIG, all_roundings}}},
        // The least that the embedded profile allows.
        {"embedded",
         {{CL_DEVICE_PROFILE, "EMBEDDED_PROFILE"},
          {CL_DEVICE_EXTENSIONS, "cl_khr_fp16"},
          {CL_DEVICE_SINGLE_FP_CONFIG, zero_only},
          {CL_DEVICE_HALF_FP_CONFIG, zero_only}}},
        {"false-extensions",
         {{CL_DEVICE_EXTENSIONS, "cl_khr_fp64 cl_khr_fp16 cl_khr_integer_dot_product"},
          {CL_DEVICE_HALF_FP_CONFIG, all_roundings},
          {dot_product_capabilities, Bits{3}}}},
        // Like llvmpipe, a CPU driver that runs work-items side by side in its lanes.
        {"no-vectors", {{CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT, 1U}}},
        {"one-unit", {{CL_DEVICE_MAX_COMPUTE_UNITS, 1U}}},
        {"9999-units", {{CL_DEVICE_MAX_COMPUTE_UNITS, 9999U}}},
        {"tiny-allocation", {{CL_DEVICE_MAX_MEM_ALLOC_SIZE, cl_ulong{1} << 20U}}},
        {"tiny-groups",
         {{CL_DEVICE_LOCAL_MEM_SIZE, cl_ulong{1024}},
          {CL_DEVICE_MAX_WORK_GROUP_SIZE, std::size_t{4}},
          {CL_DEVICE_MAX_WORK_ITEM_SIZES, Sizes{4, 4, 4}},
          {CL_KERNEL_WORK_GROUP_SIZE, std::size_t{4}}}}};
    return all;
}

}  // namespace faulty
