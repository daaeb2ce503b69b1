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
};

/// A sentence for each broken driver: "the driver libfoo.so does not load: ...".
std::vector<std::string> breakages(const std::vector<DriverInfo>& drivers);

struct Choice {
    std::size_t driver;
    std::size_t device;
};

/// The one driver whose name, platform or library file contains `wanted`, in any case. A whole name wins
/// over a part. Throws a Failure that lists the choices when none or several match.
std::size_t choose_driver(const std::vector<DriverInfo>& drivers, std::string_view wanted);

/// The device to measure. An empty `driver` allows all. `device` is part of a name, an index within a
/// driver, "cpu", "gpu" for the first GPU with its own memory or else the first GPU, or empty for that GPU
/// and failing that the first device. Throws a Failure that lists the choices when none or several match.
Choice choose_device(const std::vector<DriverInfo>& drivers, std::string_view driver,
                     std::string_view device);

/// The drivers and their devices, a line each.
std::string describe(const std::vector<DriverInfo>& drivers);

}  // namespace odc
