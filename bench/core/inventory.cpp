#include "core/inventory.hpp"

#include "core/hardware.hpp"
#include "results-parser/record/text.hpp"

namespace odc {

std::vector<std::string> breakages(const std::vector<DriverInfo>& drivers) {
    std::vector<std::string> sentences;
    for (const DriverInfo& driver : drivers) {
        if (driver.is_broken) {
            sentences.push_back(formatted("the driver {} {}", one_line(driver.name), driver.problem));
        }
    }
    return sentences;
}

std::string describe(const std::vector<DriverInfo>& drivers) {
    std::vector<std::string> lines;
    for (const DriverInfo& driver : drivers) {
        lines.push_back(driver.name == driver.library
                            ? driver.name
                            : formatted("{} ({})", driver.name, one_line(driver.library)));
        for (const DeviceInfo& device : driver.devices) {
            lines.push_back(formatted("  {}: {} ({}, {} compute units, {:.1f} GB{})", device.index,
                                      full_name(device), device.type, device.compute_units,
                                      static_cast<double>(device.memory_bytes) / 1e9,
                                      device.pci_address.empty() ? "" : ", at " + device.pci_address));
        }
        if (!driver.problem.empty()) {
            lines.push_back("  " + driver.problem);
        }
    }
    return joined(lines, "\n");
}

}  // namespace odc
