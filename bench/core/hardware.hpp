#pragma once

// Whether two drivers mean the same piece of hardware. They seldom agree on its name or its size.

#include <optional>
#include <string>
#include <string_view>

#include "core/inventory.hpp"

namespace odc {

struct PciAddress {
    std::optional<unsigned> domain;  // ROCm tells none
    unsigned bus = 0;
    unsigned device = 0;
    unsigned function = 0;

    /// "0000:65:00.0" or "65:00.0". Empty for all zeros, which drivers give when they do not know.
    std::string text() const;
};
std::optional<PciAddress> parse_pci_address(const std::string& text);

/// The device's name, after the card's where the driver names only the chip: "Radeon RX 7900 XTX (gfx1100)".
std::string full_name(const DeviceInfo& device);

/// A full name without what drivers add about themselves, as in "zink Vulkan 1.4(MODEL (DRIVER))".
std::string model_in(std::string_view name);

/// In rising order of evidence.
enum class Likeness { different, same_vendor, same_model, same_hardware };

Likeness likeness(const DeviceInfo& first, const DeviceInfo& second);

}  // namespace odc
