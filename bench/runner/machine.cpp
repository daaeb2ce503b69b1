#include "runner/machine.hpp"

#include <sys/utsname.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <random>

#include "core/hardware.hpp"
#include "core/host.hpp"
#include "core/system_files.hpp"
#include "core/version.hpp"
#include "results-parser/facts.hpp"
#include "results-parser/pts_file.hpp"

namespace odc {
namespace {

std::string processor_name() {
    const std::string name = value_in("/proc/cpuinfo", "model name");
    return name.empty() ? "CPU" : name;
}

std::string gigabytes(double bytes) {
    return formatted("{:.0f}GB", bytes / 1e9);
}

std::string hardware_of(const DeviceInfo& device) {
    const double memory =
        static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    const bool uses_all = usable_cores() == static_cast<double>(processor_threads());
    const std::string share = uses_all ? "" : formatted("{:g} of ", usable_cores());
    return to_components(
        {{"Processor", formatted("{} ({}{} Threads)", processor_name(), share, processor_threads())},
         {"Motherboard", value_in("/sys/class/dmi/id/board_name")},
         {"Memory", gigabytes(memory)},
         {"Graphics", device.type == "gpu" ? full_name(device) : ""},
         {"OpenCL Device", formatted("{} ({} Compute Units)", device.name, device.compute_units)}});
}

std::string software_of(const DriverInfo& driver) {
    utsname kernel{};
    uname(&kernel);
    return to_components(
        {{"OS", value_in("/etc/os-release", "PRETTY_NAME")},
         {"Kernel", formatted("{} ({})", std::data(kernel.release), std::data(kernel.machine))},
         {"OpenCL Driver", driver.name},
         {"OpenCL", driver.platform_version},
         {"Compiler", std::string(compiler())}});
}

/// The variables that tune drivers. Results get published, so paths and what may be a secret stay out.
std::string driver_settings() {
    constexpr std::array prefixes{"POCL_", "RUSTICL_", "LP_",   "CL_CONFIG_", "GPU_",
                                  "HSA_",  "ROCR_",    "CUDA_", "IGC_"};
    constexpr std::array private_parts{"/", "KEY", "TOKEN", "SECRET", "PASS", "AUTH"};
    std::vector<std::string> settings;
    for (char** variable = environ; *variable != nullptr; ++variable) {
        const std::string setting = *variable;
        if (std::any_of(prefixes.begin(), prefixes.end(),
                        [&](const char* start) { return setting.starts_with(start); }) &&
            std::none_of(private_parts.begin(), private_parts.end(),
                         [&](const char* part) { return setting.find(part) != std::string::npos; })) {
            settings.push_back(setting);
        }
    }
    std::sort(settings.begin(), settings.end());
    return joined(settings, " ");
}

/// One name for all contenders on the same hardware.
std::string hardware_name(const DeviceInfo& hardware) {
    if (hardware.type == "cpu") {
        return processor_name();
    }
    const std::string model = model_in(full_name(hardware));
    return hardware.pci_address.empty() ? model : formatted("{} at {}", model, hardware.pci_address);
}

}  // namespace

std::vector<Column> describe_columns(const std::vector<Contender>& contenders) {
    const std::string started = time_now("%Y-%m-%d %H:%M:%S");
    std::random_device random;
    const std::string run = formatted("{:08x}{:08x}", random(), random());
    std::vector<Column> columns;
    for (const Contender& contender : contenders) {
        const DeviceInfo& device = contender.device;
        Fields details{
            {detail_key::format, std::to_string(format_version)},
            {detail_key::run, run},
            {detail_key::device, hardware_name(contender.hardware)},
            {detail_key::device_match, contender.is_unsure ? "unsure" : ""},
            {"usable-cores", formatted("{:g}", usable_cores())},
            {"odc-version", std::string(version())},
            {"odc-compiler-options", std::string(compiler_options())},
            {"driver-library", contender.driver.library},
            {"driver-version", device.driver_version},
            {"device-version", device.version},
            {"device-clock", device.clock_mhz == 0 ? "" : formatted("{}MHz", device.clock_mhz)},
            {"device-memory", gigabytes(static_cast<double>(device.memory_bytes))},
            {"cpu-scaling-governor", value_in("/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor")},
            {"environment-variables", driver_settings()}};
        for (auto& detail : details) {
            detail.second = storable(detail.second);
        }
        columns.push_back({contender.label, storable(hardware_of(device)),
                           storable(software_of(contender.driver)), started, "", details});
    }
    return columns;
}

CompilerUse our_compiler() {
    return {"CXX", compiler().starts_with("GNU") ? "g++" : "c++", storable(compiler_options())};
}

std::string time_now(const char* format) {
    const std::time_t now = std::time(nullptr);
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, std::localtime(&now))};
}

}  // namespace odc
