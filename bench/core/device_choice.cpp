#include "core/device_choice.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <tuple>

#include "core/hardware.hpp"
#include "results-parser/record/failure.hpp"
#include "results-parser/record/names.hpp"
#include "results-parser/record/text.hpp"

namespace odc {
namespace {

using boost::algorithm::icontains;
using boost::algorithm::iequals;

constexpr std::string_view how_to_install =
    "Install your GPU's OpenCL driver, or PoCL for the CPU (Debian and Ubuntu: pocl-opencl-icd), or give "
    "--driver the path of one";

/// A broken driver is named first: it is the likeliest cause of any driver or device that is missing.
[[noreturn]] void refuse(Exit code, const std::string& reason, const std::vector<DriverInfo>& drivers) {
    if (drivers.empty()) {
        throw Failure(code, formatted("no OpenCL driver is installed. {}.", how_to_install));
    }
    std::vector<std::string> causes = breakages(drivers);
    causes.push_back(reason);
    throw Failure(code, formatted("{}:\n{}", joined(causes, "; "), describe(drivers)));
}

template <typename Item, typename Predicate>
std::vector<Item> kept(std::vector<Item> items, Predicate keep) {
    std::erase_if(items, [&](const Item& item) { return !keep(item); });
    return items;
}

std::string_view file_name(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

std::vector<Choice> all_devices(const std::vector<DriverInfo>& drivers) {
    std::vector<Choice> choices;
    for (std::size_t driver = 0; driver < drivers.size(); ++driver) {
        for (std::size_t device = 0; device < drivers[driver].devices.size(); ++device) {
            choices.push_back({driver, device});
        }
    }
    return choices;
}

/// One driver's word is enough, since some say of every GPU that it has its own memory.
bool is_integrated(const DeviceInfo& gpu, const std::vector<DriverInfo>& drivers) {
    const std::vector<Choice> all = all_devices(drivers);
    return gpu.shares_host_memory || std::ranges::any_of(all, [&](Choice each) {
               const DeviceInfo& other = drivers[each.driver].devices[each.device];
               return other.shares_host_memory && likeness(gpu, other) == Likeness::same_hardware;
           });
}

Choice choose_among(const std::vector<DriverInfo>& drivers, std::string_view wanted) {
    const std::vector<Choice> all = all_devices(drivers);
    if (const std::vector<std::string> broken = breakages(drivers); all.empty() && !broken.empty()) {
        throw Failure(Exit::failed, joined(broken, "; "));
    }
    if (all.empty()) {
        refuse(Exit::failed, formatted("no OpenCL device was found. {}. The drivers tried", how_to_install),
               drivers);
    }
    const auto where = [&](auto matches) {
        return kept(all, [&](Choice each) { return matches(drivers[each.driver].devices[each.device]); });
    };

    std::vector<Choice> found;
    if (wanted.empty() || iequals(wanted, "gpu")) {
        found = where([&](const DeviceInfo& device) {
            return device.type == "gpu" && !is_integrated(device, drivers);
        });
        if (found.empty()) {
            found = where([](const DeviceInfo& device) { return device.type == "gpu"; });
        }
        if (found.empty() && wanted.empty()) {
            found = all;
        }
        found.resize(std::min<std::size_t>(found.size(), 1));
    } else if (iequals(wanted, "cpu")) {
        found = where([](const DeviceInfo& device) { return device.type == "cpu"; });
        found.resize(std::min<std::size_t>(found.size(), 1));
    } else if (wanted.size() <= 2 && wanted.find_first_not_of("0123456789") == std::string_view::npos) {
        // A longer number is a model, as in "4090".
        found =
            where([&](const DeviceInfo& device) { return device.index == std::stoul(std::string(wanted)); });
    } else {
        found = where([&](const DeviceInfo& device) {
            return iequals(device.name, wanted) || iequals(device.board_name, wanted);
        });
        if (found.empty()) {
            found = where([&](const DeviceInfo& device) { return icontains(full_name(device), wanted); });
        }
    }
    if (found.size() != 1) {
        refuse(Exit::usage,
               formatted("{} '{}'. Choose one with --driver and --device",
                         found.empty() ? "no device matches" : "several devices match", one_line(wanted)),
               drivers);
    }
    return found.front();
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
    if (!wanted.empty() && !matches.empty() && std::ranges::all_of(matches, agrees)) {
        return matches.front();
    }
    const Choice choice = choose_device(drivers, "", wanted);
    return {drivers[choice.driver], drivers[choice.driver].devices[choice.device]};
}

/// The driver's device for the reference's hardware, if it has one.
std::optional<DeviceMatch> counterpart(const DriverInfo& driver, const Reference& reference,
                                       const std::string& wanted) {
    const std::optional<DeviceInfo> named = wanted.empty() ? std::nullopt : device_if_any(driver, wanted);
    const auto evidence = [&](const DeviceInfo& each) {
        return std::tuple(likeness(each, reference.device), named && named->index == each.index,
                          each.shares_host_memory == reference.device.shares_host_memory,
                          each.compute_units == reference.device.compute_units,
                          each.index == reference.device.index);
    };
    const auto best = std::ranges::max_element(
        driver.devices, [&](const auto& a, const auto& b) { return evidence(a) < evidence(b); });
    if (best == driver.devices.end() || likeness(*best, reference.device) == Likeness::different) {
        return std::nullopt;
    }
    // A model's name tells which card it is only where there is just one of that model.
    const auto count_of_model = [&](const DriverInfo& lister) {
        return std::ranges::count_if(lister.devices, [&](const DeviceInfo& each) {
            return model_in(full_name(each)) == model_in(full_name(*best));
        });
    };
    const Likeness found = likeness(*best, reference.device);
    const bool is_sure = found == Likeness::same_hardware || driver.library == reference.driver.library ||
                         (found == Likeness::same_model && count_of_model(driver) <= 1 &&
                          count_of_model(reference.driver) <= 1);
    return DeviceMatch{
        .device = *best, .hardware = is_sure ? reference.device : *best, .is_unsure = !is_sure};
}

}  // namespace

std::size_t choose_driver(const std::vector<DriverInfo>& drivers, std::string_view wanted) {
    std::vector<std::string> names;
    std::vector<std::vector<std::string>> aliases;
    for (const DriverInfo& driver : drivers) {
        if (driver.library == wanted) {
            return names.size();
        }
        names.push_back(driver.name);
        aliases.push_back({driver.name, driver.platform, std::string(file_name(driver.library))});
    }
    const std::vector<std::size_t> found = choices_matching(wanted, aliases);
    if (found.size() != 1) {
        refuse(
            drivers.empty() ? Exit::failed : Exit::usage,
            formatted("{} '{}'.{} Give --driver part of one name, or the path of an .icd file or a library",
                      found.empty() ? "no driver matches" : "several drivers match", one_line(wanted),
                      found.empty() ? suggestion(wanted, names) : ""),
            drivers);
    }
    return found.front();
}

Choice choose_device(const std::vector<DriverInfo>& drivers, std::string_view driver,
                     std::string_view device) {
    if (driver.empty()) {
        return choose_among(drivers, device);
    }
    const std::size_t chosen = choose_driver(drivers, driver);
    return {chosen, choose_among({drivers[chosen]}, device).device};
}

std::vector<std::optional<DeviceMatch>> match_devices(const std::vector<DriverInfo>& drivers,
                                                      const DeviceWishes& wishes) {
    std::map<std::size_t, DeviceInfo> chosen;
    for (const auto& [driver, wanted] : wishes.by_driver) {
        chosen[driver] = device_among({drivers[driver]}, wanted);
    }
    const Reference reference = wishes.for_all.empty() && !chosen.empty()
                                    ? Reference{drivers[chosen.begin()->first], chosen.begin()->second}
                                    : wanted_hardware(drivers, wishes.for_all, wishes.are_drivers_named);

    std::vector<std::optional<DeviceMatch>> matches(drivers.size());
    for (std::size_t index = 0; index < drivers.size(); ++index) {
        if (const auto own = chosen.find(index); own != chosen.end()) {
            // The user's word settles a doubt, but not what the drivers contradict.
            const bool is_other = likeness(own->second, reference.device) == Likeness::different;
            matches[index] = {.device = own->second, .hardware = is_other ? own->second : reference.device};
        } else if (matches[index] = counterpart(drivers[index], reference, wishes.for_all);
                   !matches[index] && wishes.are_drivers_named) {
            const DeviceInfo device = device_among({drivers[index]}, wishes.for_all);
            matches[index] = {.device = device, .hardware = device};
        }
    }
    return matches;
}

}  // namespace odc
