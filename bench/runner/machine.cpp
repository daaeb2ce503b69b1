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
#include "results-parser/record/facts.hpp"
#include "results-parser/record/version.hpp"
#include "runner/privacy.hpp"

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
         {driver_component, driver.name},
         {"OpenCL", driver.platform_version},
         {"Compiler", std::string(compiler())}});
}

/// One name for all configurations on the same hardware.
std::string hardware_name(const DeviceInfo& hardware) {
    const bool has_address = hardware.type != "cpu" && !hardware.pci_address.empty();
    return has_address ? formatted("{} at {}", model_of(hardware), hardware.pci_address) : model_of(hardware);
}

}  // namespace

std::string model_of(const DeviceInfo& device) {
    return device.type == "cpu" ? processor_name() : model_in(full_name(device));
}

std::vector<Column> describe_columns(const std::vector<Configuration>& configurations) {
    const std::string started = time_now("%Y-%m-%d %H:%M:%S");
    std::random_device random;
    const std::string run = formatted("{:08x}{:08x}", random(), random());
    std::vector<Column> columns;
    for (const Configuration& configuration : configurations) {
        const DeviceInfo& device = configuration.match.device;
        Fields details{
            {detail_key::run, run},
            {detail_key::device, hardware_name(configuration.match.hardware)},
            {detail_key::device_match, configuration.match.is_unsure ? "unsure" : ""},
            {detail_key::usable_cores, formatted("{:g}", usable_cores())},
            {"odc-version", std::string(version())},
            {"odc-compiler-options", std::string(compiler_options())},
            {"driver-library", publishable(configuration.driver.library)},
            {detail_key::driver_build, configuration.driver.build_id},
            {"driver-version", device.driver_version},
            {"device-version", device.version},
            {"device-clock", device.clock_mhz == 0 ? "" : formatted("{}MHz", device.clock_mhz)},
            {"device-memory", gigabytes(static_cast<double>(device.memory_bytes))},
            {"cpu-scaling-governor", value_in("/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor")},
            {detail_key::settings, describe_settings(configuration.settings)}};
        for (auto& detail : details) {
            detail.second = storable(detail.second);
        }
        columns.push_back({configuration.label, storable(hardware_of(device)),
                           storable(software_of(configuration.driver)), started, "", details});
    }
    return columns;
}

void record(Entry& entry, const Result& result) {
    for (const std::string& note : result.notes) {
        add_note(entry, note);
    }
    if (result.outcome != Exit::done) {
        add_failed_trial(entry, {result.outcome, result.cause}, result.measurement, std::time(nullptr));
        return;
    }
    add_trial(entry, result.measurement, std::time(nullptr));
    entry.compiler = our_compiler();
    entry.limit = entry.limit ? entry.limit : result.limit;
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
