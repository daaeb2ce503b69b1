// Which drivers and devices become columns.

#include "core/device_choice.hpp"
#include "results/support.hpp"
#include "runner/configurations.hpp"

namespace odc::test {
namespace {

DeviceInfo gpu(std::size_t index, const char* name, std::uint32_t vendor, const char* address = "") {
    return {.index = index, .name = name, .type = "gpu", .pci_address = address, .vendor_id = vendor};
}

std::vector<DriverInfo> workstation() {
    return {{.name = "PoCL",
             .library = "/pocl.so",
             .devices = {{.name = "cpu-Ryzen", .type = "cpu", .vendor_id = 0x10006}}},
            {.name = "Clover", .library = "/clover.so", .problem = "lists no device"},
            {.name = "ROCm",
             .library = "/rocm.so",
             .devices = {gpu(0, "gfx900", 0x1002, "03:00.0"), gpu(1, "Radeon gfx1100", 0x1002, "04:00.0")}},
            {.name = "rusticl",
             .library = "/rusticl.so",
             .devices = {{.name = "llvmpipe", .type = "cpu"},
                         gpu(1, "Radeon 7900", 0x1002, "04:00.0"),
                         gpu(2, "Vega", 0x1002, "03:00.0")}},
            {.name = "NVIDIA", .library = "/nvidia.so", .devices = {gpu(0, "H100", 0x10de)}}};
}

/// "label on device; ...", with a question mark where the pairing is unsure, or the refusal.
std::string chosen(const Arguments& arguments, const std::vector<DriverInfo>& installed = workstation()) {
    std::vector<std::string> columns;
    const Failure failure = failure_from([&] {
        const Discover discover = [&](const std::string& driver, const Settings& /*settings*/) {
            return driver.empty() ? installed : std::vector{installed[choose_driver(installed, driver)]};
        };
        for (const Configuration& configuration : choose_configurations(arguments, discover)) {
            columns.push_back(formatted("{} on {}{}", configuration.label, configuration.match.device.name,
                                        configuration.match.is_unsure ? "?" : ""));
        }
    });
    return joined(columns, "; ") + failure.what();
}

TEST_CASE("By default all drivers of the first GPU are compared") {
    CHECK(chosen({}) == "ROCm on gfx900; rusticl on Vega");
    CHECK(chosen({}, {workstation().front(), workstation().back()}) == "NVIDIA on H100");
    std::vector<DriverInfo> without_gpu = workstation();
    without_gpu[3].devices.resize(1);
    CHECK(chosen({}, {without_gpu[0], without_gpu[1], without_gpu[3]}) ==
          "PoCL on cpu-Ryzen; rusticl on llvmpipe");
}

TEST_CASE("A device is found under every driver that serves it") {
    CHECK(chosen({.devices = {"cpu"}}) == "PoCL on cpu-Ryzen; rusticl on llvmpipe");
    CHECK(chosen({.devices = {"gpu"}}) == "ROCm on gfx900; rusticl on Vega");
    CHECK(chosen({.devices = {"radeon"}}) == "ROCm on Radeon gfx1100; rusticl on Radeon 7900");
    CHECK(chosen({.devices = {"7900"}}) == "ROCm on Radeon gfx1100; rusticl on Radeon 7900");
    CHECK_THAT(chosen({.devices = {"0"}}), ContainsSubstring("several devices match"));
    CHECK_THAT(chosen({.devices = {"arc"}}),
               ContainsSubstring("no device matches") && ContainsSubstring("H100"));
}

TEST_CASE("Without an address a pairing is unsure, until the user says which it is") {
    std::vector<DriverInfo> drivers{workstation()[2], workstation()[3]};
    drivers[0].devices[0].compute_units = drivers[1].devices[2].compute_units = 64;
    drivers[1].devices[1].pci_address = drivers[1].devices[2].pci_address = "";
    CHECK(chosen({}, drivers) == "ROCm on gfx900; rusticl on Vega?");
    CHECK(chosen({.devices = {"gfx1100", "rusticl=1"}}, drivers) ==
          "ROCm on Radeon gfx1100; rusticl on Radeon 7900");
    CHECK(chosen({.drivers = {"a=rocm", "b=rusticl"}, .devices = {"a=0", "b=vega"}}, drivers) ==
          "a on gfx900; b on Vega");
    CHECK_THAT(chosen({.devices = {"intel=0"}}, drivers), ContainsSubstring("no driver matches 'intel'"));
    CHECK_THAT(chosen({.devices = {"0", "1"}}, drivers), ContainsSubstring("give --device once"));
}

TEST_CASE("ROCm's card is not paired with an integrated GPU that has as many units") {
    std::vector<DriverInfo> drivers{
        {.name = "ROCm", .library = "/rocm.so", .devices = {gpu(0, "gfx1100", 0x1002, "03:00.0")}},
        {.name = "rusticl",
         .library = "/rusticl.so",
         .devices = {gpu(0, "AMD Radeon 890M (radeonsi)", 0x1002, "0000:c1:00.0"),
                     gpu(1, "AMD Radeon RX 7600 (radeonsi)", 0x1002, "0000:03:00.0")}}};
    drivers[0].devices[0].compute_units = drivers[1].devices[0].compute_units = 16;
    const std::string right = "ROCm on gfx1100; rusticl on AMD Radeon RX 7600 (radeonsi)";
    CHECK(chosen({}, drivers) == right);
    drivers[0].devices[0].pci_address = "";
    drivers[0].devices[0].board_name = "AMD Radeon RX 7600";
    CHECK(chosen({}, drivers) == right);
}

TEST_CASE("Of two cards of one model, only an address or a UUID tells which is meant") {
    const DeviceInfo first = gpu(0, "zink Vulkan 1.4(H100 (NVIDIA))", 0x10de);
    std::vector<DriverInfo> drivers{
        {.name = "NVIDIA", .library = "/nvidia.so", .devices = {gpu(0, "H100", 0x10de, "0000:03:00.0")}},
        {.name = "Zink", .library = "/rusticl.so", .devices = {first}}};
    CHECK(chosen({}, drivers) == "NVIDIA on H100; Zink on " + first.name);
    drivers[1].devices.push_back(gpu(1, "zink (H100)", 0x10de));
    CHECK(chosen({}, drivers) == "NVIDIA on H100; Zink on " + first.name + "?");
    drivers[0].devices[0].uuid = drivers[1].devices[1].uuid = "c0ffee";
    CHECK(chosen({}, drivers) == "NVIDIA on H100; Zink on zink (H100)");
}

TEST_CASE("Named drivers share hardware where they can") {
    CHECK(chosen({.drivers = {"rocm", "rusticl"}}) == "ROCm on gfx900; rusticl on Vega");
    CHECK(chosen({.drivers = {"rocm", "rusticl"}, .devices = {"7900"}}) ==
          "ROCm on Radeon gfx1100; rusticl on Radeon 7900");
    CHECK(chosen({.drivers = {"pocl", "nvidia"}}) == "PoCL on cpu-Ryzen; NVIDIA on H100");
    CHECK_THAT(chosen({.drivers = {"pocl", "nvidia"}, .devices = {"gpu"}}),
               ContainsSubstring("no device matches 'gpu'"));
}

TEST_CASE("A default label is short, unless that would not tell drivers apart") {
    const auto labels_of = [](const std::vector<std::string>& names, const ResultFile& earlier = {}) {
        const auto discover = [](const std::string& name, const Settings&) {
            return std::vector<DriverInfo>{{.name = name, .devices = {{.type = "cpu"}}}};
        };
        std::string labels;
        for (const Configuration& each : choose_configurations({.drivers = names}, discover, earlier)) {
            labels += each.label + "|";
        }
        return labels;
    };
    CHECK(labels_of({"Intel(R) OpenCL 2026.22.10.0.01_160000", "NVIDIA CUDA 580.178.04", "PoCL 3.1+debian",
                     "AMD Accelerated Parallel Processing 3581.0 (HSA1.1,LC)"}) ==
          "Intel 2026.22.10|NVIDIA 580.178.04|PoCL 3.1|AMD 3581.0|");
    CHECK(labels_of({"PoCL 7.1-rc1", "PoCL 7.1-rc2"}) == "PoCL 7.1-rc1|PoCL 7.1-rc2|");
    CHECK(labels_of({"PoCL 7.1-rc2"}, {"", {{"PoCL 7.1", "", "OpenCL Driver: PoCL 7.1-rc1"}}}) ==
          "PoCL 7.1-rc2|");
    CHECK(labels_of({"PoCL 3.1+debian"}, {"", {{"PoCL 3.1+debian"}}}) == "PoCL 3.1+debian|");
}

TEST_CASE("Every column gets a label of its own") {
    CHECK(chosen({.drivers = {"nvidia", "nvidia"}}) == "NVIDIA on H100; NVIDIA #2 on H100");
    CHECK(chosen({.drivers = {"old=nvidia", "new=nvidia"}}) == "old on H100; new on H100");
    CHECK(chosen({.drivers = {"nvidia"}, .label = " hot\n\xff"}) == "hot on H100");
    CHECK(chosen({.label = "hot"}) == "hot (ROCm) on gfx900; hot (rusticl) on Vega");
    CHECK(chosen({.drivers = {"a=nvidia", "a=pocl"}}) == "two drivers have the label 'a'");
    CHECK(chosen({.drivers = {"a="}}) == "--driver 'a=' names no driver");
}

}  // namespace
}  // namespace odc::test
