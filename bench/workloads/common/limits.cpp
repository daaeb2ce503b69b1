#include "workloads/common/limits.hpp"

#include <dlfcn.h>

#include <array>

#include "results-parser/record/text.hpp"

namespace odc {
namespace {

using PerPipe = std::array<unsigned, 12>;  // in the order of Pipe

constexpr PerPipe operations_per_result{2, 2, 2, 2, 8, 1, 2, 2, 2, 2, 4, 1};

struct Architecture {
    cl_uint compute_capability;
    PerPipe lanes;  // results per clock and multiprocessor
};

// NVIDIA's data-centre chips. Its other cards boost past the clock that they report.
constexpr std::array architectures{
    Architecture{70, {32, 64, 128, 64, 64, 16, 512, 0, 0, 0, 32, 32}},
    Architecture{80, {32, 64, 256, 64, 64, 16, 1024, 512, 64, 2048, 32, 32}},
    Architecture{90, {64, 128, 256, 64, 64, 16, 2048, 1024, 128, 4096, 32, 32}},
};

const Architecture* architecture_of(const Device& device) {
    if (!device.has_extension("cl_nv_device_attribute_query")) {
        return nullptr;
    }
    const cl_uint capability = 10 * device.handle.getInfo<CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV>() +
                               device.handle.getInfo<CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV>();
    for (const Architecture& architecture : architectures) {
        if (architecture.compute_capability == capability) {
            return &architecture;
        }
    }
    return nullptr;
}

/// Calls a function of NVML, which comes with NVIDIA's driver. True if it is there and succeeds.
template <typename... Arguments>
bool call_nvml(const char* name, Arguments... arguments) {
    static void* const library = dlopen("libnvidia-ml.so.1", RTLD_NOW | RTLD_LOCAL);
    void* const function = library == nullptr ? nullptr : dlsym(library, name);
    return function != nullptr && reinterpret_cast<int (*)(Arguments...)>(function)(arguments...) == 0;
}

}  // namespace

std::optional<Limit> arithmetic_limit(const Device& device, Pipe pipe, double unit) {
    const Architecture* architecture = architecture_of(device);
    const unsigned lanes =
        architecture == nullptr ? 0 : architecture->lanes.at(static_cast<std::size_t>(pipe));
    if (lanes == 0) {
        return std::nullopt;
    }
    const unsigned operations = operations_per_result.at(static_cast<std::size_t>(pipe));
    const DeviceInfo& info = device.info;
    return Limit{1e6 / unit * info.compute_units * lanes * operations * info.clock_mhz,
                 formatted("{} units x {} lanes x {} per lane x {} MHz", info.compute_units, lanes,
                           operations, info.clock_mhz)};
}

std::optional<Limit> memory_limit(const Device& device) {
    constexpr int memory_clock = 2;  // NVML_CLOCK_MEM
    void* card = nullptr;
    unsigned bits = 0;
    unsigned mhz = 0;
    if (architecture_of(device) == nullptr || !call_nvml("nvmlInit_v2") ||
        !call_nvml("nvmlDeviceGetHandleByPciBusId_v2", device.info.pci_address.c_str(), &card) ||
        !call_nvml("nvmlDeviceGetMemoryBusWidth", card, &bits) ||
        !call_nvml("nvmlDeviceGetMaxClockInfo", card, memory_clock, &mhz) || bits == 0 || mhz == 0) {
        return std::nullopt;
    }
    return Limit{1e-3 * bits / 8 * 2 * mhz, formatted("{} bits x 2 transfers x {} MHz", bits, mhz)};
}

}  // namespace odc
