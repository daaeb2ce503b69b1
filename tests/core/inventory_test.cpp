#include "catch.hpp"
#include "core/device_choice.hpp"
#include "core/hardware.hpp"
#include "core/result.hpp"
#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"

using namespace odc;

namespace {

std::vector<DriverInfo> workstation() {
    return {{.name = "PoCL 3.1",
             .library = "/lib/libpocl.so",
             .platform = "Portable Computing Language",
             .devices = {{0, "pthread-Ryzen", "cpu"}}},
            {.name = "Clover", .library = "/lib/libMesaOpenCL.so", .problem = "lists no device"},
            {.name = "NVIDIA CUDA 580",
             .library = "/opt/pocl/libnvidia.so",
             .devices = {{0, "GeForce RTX 4070 Ti", "gpu"},
                         {1, "GeForce RTX 4070", "gpu"},
                         {2, "GeForce RTX 4090", "gpu"}}}};
}

/// The chosen device's name, or the exit code.
std::string chosen(std::string_view driver, std::string_view device) {
    try {
        const Choice choice = choose_device(workstation(), driver, device);
        return workstation()[choice.driver].devices[choice.device].name;
    } catch (const Failure& failure) {
        return formatted("exit {}", static_cast<int>(failure.code()));
    }
}

}  // namespace

TEST_CASE("the first GPU is the default, and failing that the first device") {
    CHECK(chosen("", "") == "GeForce RTX 4070 Ti");
    CHECK(chosen("pocl", "") == "pthread-Ryzen");
}

TEST_CASE("one driver's word that a GPU is integrated is enough") {
    const DeviceInfo integrated{.type = "gpu", .pci_address = "0000:0c:00.0"};
    const DeviceInfo card{.index = 1, .type = "gpu", .pci_address = "0000:03:00.0"};
    std::vector<DriverInfo> drivers{{.devices = {integrated, card}}, {.devices = {integrated}}};
    CHECK(choose_device(drivers, "", "").device == 0);
    drivers[1].devices[0].shares_host_memory = true;
    CHECK(choose_device(drivers, "", "").device == 1);
    CHECK(choose_device({drivers[1]}, "", "gpu").device == 0);
}

TEST_CASE("a model is found in the names that drivers give it") {
    CHECK(model_in("zink Vulkan 1.4(NVIDIA H100 80GB HBM3 (NVIDIA_PROPRIETARY))") == "NVIDIA H100 80GB HBM3");
    CHECK(model_in("zink (Intel(R) Arc(tm) A770 Graphics)") == "Intel(R) Arc(tm) A770 Graphics");
    CHECK(model_in("AMD Radeon RX 7900 XTX (radeonsi, navi31, LLVM 19.1.7)") == "AMD Radeon RX 7900 XTX");
}

TEST_CASE("devices are chosen by type, index or part of a name") {
    CHECK(chosen("", "CPU") == "pthread-Ryzen");
    CHECK(chosen("nvidia", "2") == "GeForce RTX 4090");
    CHECK(chosen("", "4090") == "GeForce RTX 4090");
    CHECK(chosen("portable", "ryzen") == "pthread-Ryzen");
    CHECK(chosen("", "geforce rtx 4070") == "GeForce RTX 4070");
}

TEST_CASE("no match and several matches are errors") {
    CHECK(chosen("", "4070") == "exit 2");
    CHECK(chosen("", "0") == "exit 2");
    CHECK(chosen("pocl", "gpu") == "exit 2");
    CHECK(chosen("rocm", "") == "exit 2");
    CHECK(chosen("lib", "") == "exit 2");
    CHECK(chosen("clover", "") == "exit 1");
}

TEST_CASE("figures keep four significant digits and take no exponent") {
    CHECK(decimal(65462.49) == "65462.5");
    CHECK(decimal(7.3) == "7.300");
    CHECK(decimal(0.0005) == "0.0005000");
    CHECK(decimal(1.6e15) == "1600000000000000.0");
}

TEST_CASE("a driver's text becomes one line, and survives JSON") {
    CHECK(one_line("  two\n\tlines\x1b  ") == "two lines");
    const std::vector<DriverInfo> read =
        parse_drivers(to_json(std::vector{DriverInfo{.name = "\"quoted\" \xff"}}));
    CHECK(read.at(0).name == "\"quoted\" \xEF\xBF\xBD");
}
