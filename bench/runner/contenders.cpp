#include "runner/contenders.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>

#include "results-parser/pts_file.hpp"

namespace odc {
namespace {

bool have_addresses(const DeviceInfo& first, const DeviceInfo& second) {
    return !first.pci_address.empty() && !second.pci_address.empty();
}

bool may_be_same_hardware(const DeviceInfo& first, const DeviceInfo& second) {
    // For a CPU, some drivers give their own vendor's number.
    if (first.type != second.type || first.type == "cpu") {
        return first.type == second.type;
    }
    return have_addresses(first, second) ? first.pci_address == second.pci_address
                                         : first.vendor_id == second.vendor_id;
}

DeviceInfo device_among(const std::vector<DriverInfo>& drivers, const std::string& wanted) {
    const Choice choice = choose_device(drivers, "", wanted);
    return drivers[choice.driver].devices[choice.device];
}

std::optional<DeviceInfo> device_if_any(const DriverInfo& driver, const std::string& wanted) {
    try {
        return device_among({driver}, wanted);
    } catch (const Failure&) {
        return std::nullopt;
    }
}

/// The hardware that --device means. A name may match in several drivers, as long as they all mean the same.
DeviceInfo wanted_hardware(const std::vector<DriverInfo>& drivers, const std::string& wanted) {
    std::vector<DeviceInfo> matches;
    for (const DriverInfo& driver : drivers) {
        if (const std::optional<DeviceInfo> device = device_if_any(driver, wanted)) {
            matches.push_back(*device);
        }
    }
    const bool all_agree =
        !matches.empty() && std::all_of(matches.begin(), matches.end(), [&](const DeviceInfo& each) {
            return is_same_hardware(each, matches.front());
        });
    return all_agree ? matches.front() : device_among(drivers, wanted);
}

/// The driver's device for that hardware. Where its vendor is all that is known, the one that --device means
/// or that is most alike goes first.
std::optional<DeviceInfo> counterpart(const DriverInfo& driver, const DeviceInfo& hardware,
                                      const std::string& wanted) {
    std::vector<DeviceInfo> candidates = driver.devices;
    std::stable_partition(candidates.begin(), candidates.end(),
                          [&](const DeviceInfo& each) { return is_same_hardware(each, hardware); });
    if (const std::optional<DeviceInfo> own = device_if_any(driver, wanted); own && !wanted.empty()) {
        candidates.insert(candidates.begin(), *own);
    }
    const auto found = std::find_if(candidates.begin(), candidates.end(), [&](const DeviceInfo& each) {
        return may_be_same_hardware(each, hardware);
    });
    return found == candidates.end() ? std::nullopt : std::optional(*found);
}

std::vector<Contender> all_that_serve(const std::vector<DriverInfo>& drivers, const std::string& wanted) {
    const DeviceInfo hardware = wanted_hardware(drivers, wanted);
    std::vector<Contender> contenders;
    for (const DriverInfo& driver : drivers) {
        if (const std::optional<DeviceInfo> device = counterpart(driver, hardware, wanted)) {
            contenders.push_back({"", driver, *device});
        }
    }
    return contenders;
}

/// Each on the first driver's hardware where it serves that, and otherwise on a device of its own.
std::vector<Contender> those_named(const Arguments& arguments, const Discover& discover) {
    std::vector<Contender> contenders;
    std::vector<DriverInfo> drivers;
    for (const std::string& argument : arguments.drivers) {
        const auto [label, driver] = label_and_driver(argument);
        drivers.push_back(discover(driver).at(0));
        contenders.push_back({label, drivers.back()});
    }
    const auto first_match = std::find_if(drivers.begin(), drivers.end(), [&](const DriverInfo& driver) {
        return device_if_any(driver, arguments.device).has_value();
    });
    const DeviceInfo hardware = device_among(
        arguments.device.empty() || first_match == drivers.end() ? drivers : std::vector{*first_match},
        arguments.device);
    for (Contender& contender : contenders) {
        const std::optional<DeviceInfo> shared = counterpart(contender.driver, hardware, arguments.device);
        contender.device = shared ? *shared : device_among({contender.driver}, arguments.device);
    }
    return contenders;
}

void give_labels(std::vector<Contender>& contenders, const std::string& run_label) {
    ResultFile taken;
    for (Contender& contender : contenders) {
        const bool is_chosen = !contender.label.empty();
        std::string label = storable(is_chosen ? contender.label : contender.driver.name);
        if (!run_label.empty()) {
            label = contenders.size() == 1 && !is_chosen ? run_label : formatted("{} ({})", run_label, label);
        }
        if (is_chosen && find_column(taken, label)) {
            throw Failure(Exit::usage, formatted("two drivers have the label '{}'", label));
        }
        contender.label = unused_label(taken, label.empty() ? "unnamed" : label);
        taken.columns.push_back({contender.label});
    }
}

}  // namespace

bool is_same_hardware(const DeviceInfo& first, const DeviceInfo& second) {
    return may_be_same_hardware(first, second) &&
           (first.type == "cpu" || have_addresses(first, second) || first.name == second.name ||
            first.compute_units == second.compute_units);
}

std::vector<Contender> choose_contenders(const Arguments& arguments, const Discover& discover) {
    std::vector<Contender> contenders = arguments.drivers.empty()
                                            ? all_that_serve(discover(""), arguments.device)
                                            : those_named(arguments, discover);
    give_labels(contenders, storable(arguments.label));
    return contenders;
}

std::vector<Contender> find_contenders(const Arguments& arguments, const Binaries& binaries,
                                       Progress& progress) {
    std::vector<DriverInfo> found;
    std::vector<Contender> contenders = choose_contenders(
        arguments, [&](const std::string& driver) { return found = binaries.discover(driver); });
    for (const Contender& contender : contenders) {
        progress.tell(formatted("Measuring {} on {} ({})", contender.label, contender.device.name,
                                one_line(contender.driver.library)));
        std::erase_if(found,
                      [&](const DriverInfo& driver) { return driver.library == contender.driver.library; });
    }
    for (const DriverInfo& driver : found) {
        progress.tell(formatted("Left out {}: {}", one_line(driver.name),
                                driver.problem.empty() ? "it serves other hardware" : driver.problem));
    }
    return contenders;
}

std::pair<std::string, std::string> label_and_driver(const std::string& argument) {
    const std::size_t sign = argument.find('=');
    std::error_code ignored;
    const bool has_label = sign != std::string::npos && !std::filesystem::exists(argument, ignored);
    const std::string driver = has_label ? argument.substr(sign + 1) : argument;
    if (one_line(driver).empty()) {
        throw Failure(Exit::usage, formatted("--driver '{}' names no driver", one_line(argument)));
    }
    return {has_label ? one_line(argument.substr(0, sign)) : "", driver};
}

}  // namespace odc
