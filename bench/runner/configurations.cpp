#include "runner/configurations.hpp"

#include <algorithm>
#include <filesystem>
#include <ranges>
#include <regex>

#include "core/device_choice.hpp"
#include "core/hardware.hpp"
#include "results-parser/record/facts.hpp"

namespace odc {
namespace {

DeviceWishes device_wishes(const Arguments& arguments, std::vector<DriverInfo> drivers,
                           const std::vector<Configuration>& configurations) {
    for (std::size_t index = 0; index < drivers.size(); ++index) {
        drivers[index].name =
            configurations[index].label.empty() ? drivers[index].name : configurations[index].label;
    }
    DeviceWishes wishes{.are_drivers_named = !arguments.drivers.empty()};
    for (const std::string& argument : arguments.devices) {
        if (const std::size_t sign = argument.find('='); sign != std::string::npos) {
            wishes.by_driver[choose_driver(drivers, one_line(argument.substr(0, sign)))] =
                one_line(argument.substr(sign + 1));
        } else if (wishes.for_all.empty()) {
            wishes.for_all = one_line(argument);
        } else {
            throw Failure(Exit::usage, "give --device once for all drivers, or as LABEL=S for one of them");
        }
    }
    return wishes;
}

/// Without their devices. Each driver is looked for under its own settings, which it may need in order to
/// load.
std::vector<Configuration> drivers_in(const Arguments& arguments, const Discover& discover) {
    const std::map<std::string, Settings> settings = parse_settings(arguments.settings);
    std::map<std::string, Settings> unused = settings;
    std::vector<Configuration> configurations;
    for (const std::string& argument : arguments.drivers) {
        const auto [label, driver] = label_and_driver(argument);
        const auto own = settings.find(label.empty() ? driver : label);
        configurations.push_back({.label = label,
                                  .driver = {.library = driver},
                                  .settings = own == settings.end() ? Settings() : own->second});
        unused.erase(label.empty() ? driver : label);
    }
    if (!unused.empty()) {
        throw Failure(
            Exit::usage,
            formatted("--env names the label '{0}', which no driver has. Give it with --driver '{0}=D'",
                      unused.begin()->first));
    }
    for (Configuration& configuration : configurations) {
        configuration.driver = discover(configuration.driver.library, configuration.settings).at(0);
    }
    if (configurations.empty()) {
        for (const DriverInfo& driver : discover("", {})) {
            configurations.push_back({.driver = driver});
        }
    }
    return configurations;
}

/// "Intel 2026.22.10" for "Intel(R) OpenCL 2026.22.10.0.01_160000".
std::string short_name(const std::string& name) {
    static const std::regex maker_and_version(R"(^(\w+)[^/]*? (\d+(\.\d+){1,2}).*)");
    return std::regex_replace(shortened(name, 200), maker_and_version, "$1 $2");
}

/// The short name, unless that would not tell the driver from another. A driver that is in `earlier` under
/// its whole name keeps that.
std::string default_label(const DriverInfo& driver, const std::vector<Configuration>& all,
                          const ResultFile& earlier) {
    const std::string whole = storable(driver.name);
    const std::string brief = short_name(whole);
    const std::optional<std::size_t> holder = find_column(earlier, brief);
    const auto is_namesake = [&](const Configuration& other) {
        return other.driver.name != driver.name && short_name(storable(other.driver.name)) == brief;
    };
    const bool is_taken = holder && driver_of(earlier.columns[*holder]) != whole;
    return is_taken || find_column(earlier, whole) || std::ranges::any_of(all, is_namesake) ? whole : brief;
}

void give_labels(std::vector<Configuration>& configurations, const std::string& run_label,
                 const ResultFile& earlier) {
    ResultFile taken;
    for (Configuration& configuration : configurations) {
        const bool is_chosen = !configuration.label.empty();
        std::string label = is_chosen ? storable(configuration.label)
                                      : default_label(configuration.driver, configurations, earlier);
        if (!run_label.empty()) {
            label =
                configurations.size() == 1 && !is_chosen ? run_label : formatted("{} ({})", run_label, label);
        }
        if (is_chosen && find_column(taken, label)) {
            throw Failure(Exit::usage, formatted("two drivers have the label '{}'", label));
        }
        configuration.label = unused_label(taken, label.empty() ? "unnamed" : label);
        taken.columns.push_back({configuration.label});
    }
}

}  // namespace

std::vector<Configuration> choose_configurations(const Arguments& arguments, const Discover& discover,
                                                 const ResultFile& earlier) {
    std::vector<Configuration> candidates = drivers_in(arguments, discover);
    const std::vector drivers(std::from_range, std::views::transform(candidates, &Configuration::driver));
    const std::vector<std::optional<DeviceMatch>> matches =
        match_devices(drivers, device_wishes(arguments, drivers, candidates));
    std::vector<Configuration> chosen;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        if (matches[index]) {
            candidates[index].match = *matches[index];
            chosen.push_back(candidates[index]);
        }
    }
    give_labels(chosen, storable(arguments.label), earlier);
    return chosen;
}

Lineup find_configurations(const Arguments& arguments, const Binaries& binaries, const ResultFile& earlier) {
    Lineup lineup;
    lineup.configurations = choose_configurations(
        arguments,
        [&](const std::string& driver, const Settings& settings) {
            return lineup.left_out = binaries.discover(driver, settings);
        },
        earlier);
    for (const Configuration& chosen : lineup.configurations) {
        std::erase_if(lineup.left_out,
                      [&](const DriverInfo& driver) { return driver.library == chosen.driver.library; });
    }
    return lineup;
}

Lineup configurations_for_all(const Arguments& arguments, const Binaries& binaries) {
    const std::vector<Configuration> candidates =
        drivers_in(arguments, [&](const std::string& driver, const Settings& settings) {
            return binaries.discover(driver, settings);
        });
    const std::vector drivers(std::from_range, std::views::transform(candidates, &Configuration::driver));
    const DeviceWishes wishes = device_wishes(arguments, drivers, candidates);
    Lineup lineup;
    std::optional<Failure> refusal;
    for (std::size_t index = 0; index < drivers.size(); ++index) {
        const DriverInfo& driver = drivers[index];
        try {
            const std::string wanted =
                wishes.by_driver.contains(index) ? wishes.by_driver.at(index) : wishes.for_all;
            const DeviceInfo& device = driver.devices[choose_device({driver}, "", wanted).device];
            lineup.configurations.push_back({.driver = driver, .match = {device, device}});
        } catch (const Failure& failure) {
            lineup.left_out.push_back(driver);
            refusal = driver.devices.empty() ? refusal : failure;
        }
    }
    if (lineup.configurations.empty() && refusal) {
        throw Failure(*refusal);
    }
    give_labels(lineup.configurations, "", {});
    return lineup;
}

void announce(const Lineup& lineup, Progress& progress) {
    for (const auto& [label, driver, settings, match] : lineup.configurations) {
        progress.tell(
            formatted("Measuring {} on {} ({})", label, full_name(match.device), one_line(driver.library)));
        if (match.is_unsure) {
            progress.tell(
                formatted("That may not be the device that the others run on: the drivers do not tell. "
                          "Say which it is with --device 'LABEL=INDEX', here '{}={}'.",
                          label, match.device.index));
        }
    }
    for (const DriverInfo& driver : lineup.left_out) {
        progress.tell(formatted("Left out {}: {}", one_line(driver.name),
                                driver.problem.empty() ? "it serves other hardware" : driver.problem));
    }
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
