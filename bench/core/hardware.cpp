#include "core/hardware.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <cstdio>
#include <tuple>

#include "results-parser/record/text.hpp"

namespace odc {

std::string PciAddress::text() const {
    if (domain.value_or(0) == 0 && bus == 0 && device == 0 && function == 0) {
        return "";
    }
    return formatted("{}{:02x}:{:02x}.{:x}", domain ? formatted("{:04x}:", *domain) : "", bus, device,
                     function);
}

std::optional<PciAddress> parse_pci_address(const std::string& text) {
    const bool has_domain = std::ranges::count(text, ':') == 2;
    PciAddress address;
    unsigned domain = 0;
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): the fields are counted
    if (std::sscanf((has_domain ? text : "0:" + text).c_str(), "%x:%2x:%2x.%1x", &domain, &address.bus,
                    &address.device, &address.function) != 4) {
        return std::nullopt;
    }
    if (has_domain) {
        address.domain = domain;
    }
    return address;
}

std::string full_name(const DeviceInfo& device) {
    return device.board_name.empty() || device.board_name == device.name
               ? device.name
               : formatted("{} ({})", device.board_name, device.name);
}

std::string model_in(std::string_view name) {
    if (name.starts_with("zink") && name.ends_with(')')) {
        name.remove_suffix(1);
        name.remove_prefix(name.find('(') + 1);
    }
    return std::string(name.substr(0, name.find(" (")));
}

Likeness likeness(const DeviceInfo& first, const DeviceInfo& second) {
    // UUIDs that differ prove nothing, since each family of drivers makes up its own.
    if (!first.uuid.empty() && first.uuid == second.uuid) {
        return Likeness::same_hardware;
    }
    // For a CPU, some drivers give their own vendor's number.
    if (first.type != second.type || first.type == "cpu") {
        return first.type == second.type ? Likeness::same_hardware : Likeness::different;
    }
    const std::optional<PciAddress> one = parse_pci_address(first.pci_address);
    const std::optional<PciAddress> other = parse_pci_address(second.pci_address);
    if (one && other) {
        const bool domains_agree = !one->domain || !other->domain || one->domain == other->domain;
        const bool is_same = domains_agree && std::tie(one->bus, one->device, one->function) ==
                                                  std::tie(other->bus, other->device, other->function);
        return is_same ? Likeness::same_hardware : Likeness::different;
    }
    if (first.vendor_id != second.vendor_id) {
        return Likeness::different;
    }
    return boost::algorithm::iequals(model_in(full_name(first)), model_in(full_name(second)))
               ? Likeness::same_model
               : Likeness::same_vendor;
}

}  // namespace odc
