#include "core/inventory.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>

#include "core/failure.hpp"
#include "core/hardware.hpp"
#include "core/text.hpp"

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
    return gpu.shares_host_memory || std::any_of(all.begin(), all.end(), [&](Choice each) {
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

}  // namespace

std::vector<std::string> breakages(const std::vector<DriverInfo>& drivers) {
    std::vector<std::string> sentences;
    for (const DriverInfo& driver : drivers) {
        if (driver.is_broken) {
            sentences.push_back(formatted("the driver {} {}", one_line(driver.name), driver.problem));
        }
    }
    return sentences;
}

std::size_t choose_driver(const std::vector<DriverInfo>& drivers, std::string_view wanted) {
    std::vector<std::size_t> whole;
    std::vector<std::size_t> partial;
    for (std::size_t index = 0; index < drivers.size(); ++index) {
        const DriverInfo& driver = drivers[index];
        if (iequals(driver.name, wanted) || driver.library == wanted) {
            whole.push_back(index);
        } else if (icontains(driver.name, wanted) || icontains(driver.platform, wanted) ||
                   icontains(file_name(driver.library), wanted)) {
            partial.push_back(index);
        }
    }
    const std::vector<std::size_t>& found = whole.empty() ? partial : whole;
    if (found.size() != 1) {
        refuse(drivers.empty() ? Exit::failed : Exit::usage,
               formatted("{} '{}'. Give --driver part of one name, or the path of an .icd file or a library",
                         found.empty() ? "no driver matches" : "several drivers match", one_line(wanted)),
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
