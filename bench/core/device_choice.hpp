#pragma once

// Which driver and which device the user means, for one driver and for several on the same hardware.

#include <map>
#include <optional>

#include "core/inventory.hpp"

namespace odc {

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

/// What the user has said about the devices of several drivers.
struct DeviceWishes {
    std::string for_all;
    std::map<std::size_t, std::string> by_driver;  // by its index
    /// The user chose the drivers, so one that does not serve the others' hardware gets a device of its own.
    bool are_drivers_named = false;
};

/// A driver's device for each driver, on one piece of hardware where they serve it. Nothing for one that is
/// left out.
std::vector<std::optional<DeviceMatch>> match_devices(const std::vector<DriverInfo>& drivers,
                                                      const DeviceWishes& wishes);

}  // namespace odc
