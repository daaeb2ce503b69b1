#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace odc {

struct DeviceInfo {
    std::size_t index = 0;  // among its driver's devices
    std::string name;
    std::string type;  // "gpu", "cpu" or "other"
    std::string vendor;
    std::string version;  // of OpenCL
    std::string driver_version;
    std::string pci_address;  // such as "0000:65:00.0", where the driver tells
    std::uint32_t vendor_id = 0;
    std::uint32_t compute_units = 0;
    std::uint32_t clock_mhz = 0;
    std::uint64_t memory_bytes = 0;
    bool shares_host_memory = false;
    std::string board_name;  // the card's, from a driver whose `name` is only the chip's
    std::string uuid;        // in hexadecimal, where the driver tells
};

struct DriverInfo {
    std::string name;     // short, with its version: "PoCL 3.1"
    std::string library;  // as --driver takes it, to mean this driver and no other
    std::string platform;
    std::string platform_version;
    std::string problem;  // why there are no devices: it did not load, crashed, hung or lists none
    std::vector<DeviceInfo> devices;
    bool is_broken = false;  // it did not get as far as listing no device
    std::string build_id;
};

/// A sentence for each broken driver: "the driver libfoo.so does not load: ...".
std::vector<std::string> breakages(const std::vector<DriverInfo>& drivers);

/// A driver's device, among several drivers' that are meant to be one.
struct DeviceMatch {
    DeviceInfo device;
    /// The same device as the driver has it that the others are matched with.
    DeviceInfo hardware;
    /// The drivers do not tell that the two are one.
    bool is_unsure = false;
};

/// The drivers and their devices, a line each.
std::string describe(const std::vector<DriverInfo>& drivers);

}  // namespace odc
