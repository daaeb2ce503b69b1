#include "runner/contenders.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>
#include <tuple>

#include "core/hardware.hpp"
#include "results-parser/pts_file.hpp"

namespace odc {
namespace {

/// The --device arguments.
struct DeviceWishes {
    std::string for_all;
    std::vector<std::pair<std::string, std::string>> by_label;
};

DeviceWishes device_wishes(const std::vector<std::string>& arguments) {
    DeviceWishes wishes;
    for (const std::string& argument : arguments) {
        if (const std::size_t sign = argument.find('='); sign != std::string::npos) {
            wishes.by_label.emplace_back(one_line(argument.substr(0, sign)),
                                         one_line(argument.substr(sign + 1)));
        } else if (wishes.for_all.empty()) {
            wishes.for_all = one_line(argument);
        } else {
            throw Failure(Exit::usage, "give --device once for all drivers, or as LABEL=S for one of them");
        }
    }
    return wishes;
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

/// A device with the driver that lists it.
struct Reference {
    DriverInfo driver;
    DeviceInfo device;
};

/// The hardware that --device means. A name may match in several drivers, as long as they may all mean the
/// same. Among drivers that the user named, the first that has a match decides.
Reference wanted_hardware(const std::vector<DriverInfo>& drivers, const std::string& wanted, bool are_named) {
    std::vector<Reference> matches;
    for (const DriverInfo& driver : drivers) {
        if (const std::optional<DeviceInfo> device = device_if_any(driver, wanted)) {
            matches.push_back({driver, *device});
        }
    }
    const auto agrees = [&](const Reference& each) {
        return are_named || likeness(each.device, matches.front().device) >= Likeness::same_model;
    };
    if (!wanted.empty() && !matches.empty() && std::all_of(matches.begin(), matches.end(), agrees)) {
        return matches.front();
    }
    const Choice choice = choose_device(drivers, "", wanted);
    return {drivers[choice.driver], drivers[choice.driver].devices[choice.device]};
}

/// Gives the contender its driver's device for the reference's hardware. False if it has none.
bool pair_with(const Reference& reference, const std::string& wanted, Contender& contender) {
    const DriverInfo& driver = contender.driver;
    const std::optional<DeviceInfo> named = wanted.empty() ? std::nullopt : device_if_any(driver, wanted);
    const auto evidence = [&](const DeviceInfo& each) {
        return std::tuple(likeness(each, reference.device), named && named->index == each.index,
                          each.shares_host_memory == reference.device.shares_host_memory,
                          each.compute_units == reference.device.compute_units,
                          each.index == reference.device.index);
    };
    const auto best =
        std::max_element(driver.devices.begin(), driver.devices.end(),
                         [&](const auto& a, const auto& b) { return evidence(a) < evidence(b); });
    if (best == driver.devices.end() || likeness(*best, reference.device) == Likeness::different) {
        return false;
    }
    // A model's name tells which card it is only where there is just one of that model.
    const auto count_of_model = [&](const DriverInfo& lister) {
        return std::count_if(lister.devices.begin(), lister.devices.end(), [&](const DeviceInfo& each) {
            return model_in(full_name(each)) == model_in(full_name(*best));
        });
    };
    const Likeness found = likeness(*best, reference.device);
    const bool is_sure = found == Likeness::same_hardware || driver.library == reference.driver.library ||
                         (found == Likeness::same_model && count_of_model(driver) <= 1 &&
                          count_of_model(reference.driver) <= 1);
    contender.device = *best;
    contender.hardware = is_sure ? reference.device : *best;
    contender.is_unsure = !is_sure;
    return true;
}

/// The devices that the user chose for single drivers, by the index of the contender.
std::map<std::size_t, DeviceInfo> chosen_devices(const std::vector<Contender>& contenders,
                                                 const DeviceWishes& wishes) {
    std::vector<DriverInfo> labelled;
    for (const Contender& contender : contenders) {
        labelled.push_back(contender.driver);
        labelled.back().name = contender.label.empty() ? contender.driver.name : contender.label;
    }
    std::map<std::size_t, DeviceInfo> chosen;
    for (const auto& [label, wanted] : wishes.by_label) {
        const std::size_t index = choose_driver(labelled, label);
        chosen[index] = device_among({contenders[index].driver}, wanted);
    }
    return chosen;
}

/// Puts all on one piece of hardware where they serve it. A driver that does not is left out, or if the user
/// named it, gets a device of its own.
std::vector<Contender> with_devices(std::vector<Contender> contenders, const DeviceWishes& wishes,
                                    bool are_named) {
    const std::map<std::size_t, DeviceInfo> chosen = chosen_devices(contenders, wishes);
    std::vector<DriverInfo> drivers;
    drivers.reserve(contenders.size());
    for (const Contender& contender : contenders) {
        drivers.push_back(contender.driver);
    }
    const Reference reference = wishes.for_all.empty() && !chosen.empty()
                                    ? Reference{drivers[chosen.begin()->first], chosen.begin()->second}
                                    : wanted_hardware(drivers, wishes.for_all, are_named);

    std::vector<Contender> served;
    for (std::size_t index = 0; index < contenders.size(); ++index) {
        Contender& contender = contenders[index];
        if (const auto own = chosen.find(index); own != chosen.end()) {
            // The user's word settles a doubt, but not what the drivers contradict.
            const bool is_other = likeness(own->second, reference.device) == Likeness::different;
            contender.device = own->second;
            contender.hardware = is_other ? own->second : reference.device;
        } else if (!pair_with(reference, wishes.for_all, contender)) {
            if (!are_named) {
                continue;
            }
            contender.device = contender.hardware = device_among({contender.driver}, wishes.for_all);
        }
        served.push_back(contender);
    }
    return served;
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

std::vector<Contender> choose_contenders(const Arguments& arguments, const Discover& discover) {
    std::vector<Contender> contenders;
    for (const std::string& argument : arguments.drivers) {
        const auto [label, driver] = label_and_driver(argument);
        contenders.push_back({label, discover(driver).at(0)});
    }
    if (arguments.drivers.empty()) {
        for (const DriverInfo& driver : discover("")) {
            contenders.push_back({"", driver});
        }
    }
    contenders = with_devices(contenders, device_wishes(arguments.devices), !arguments.drivers.empty());
    give_labels(contenders, storable(arguments.label));
    return contenders;
}

std::vector<Contender> find_contenders(const Arguments& arguments, const Binaries& binaries,
                                       Progress& progress) {
    std::vector<DriverInfo> found;
    std::vector<Contender> contenders = choose_contenders(
        arguments, [&](const std::string& driver) { return found = binaries.discover(driver); });
    for (const Contender& contender : contenders) {
        progress.tell(formatted("Measuring {} on {} ({})", contender.label, full_name(contender.device),
                                one_line(contender.driver.library)));
        if (contender.is_unsure) {
            progress.tell(
                formatted("That may not be the device that the others run on: the drivers do not tell. "
                          "Say which it is with --device 'LABEL=INDEX', here '{}={}'.",
                          contender.label, contender.device.index));
        }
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
