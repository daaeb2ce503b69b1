#pragma once

#include <functional>
#include <string>
#include <vector>

#include "results-parser/record/result_file.hpp"
#include "runner/arguments.hpp"
#include "runner/binaries.hpp"
#include "runner/progress.hpp"

namespace odc {

/// All drivers for an empty argument, and otherwise the one that it means.
using Discover = std::function<std::vector<DriverInfo>(const std::string& driver, const Settings& settings)>;

/// The drivers that --driver names, or else all that serve the device, each under a label of its own.
/// `earlier` has the columns that they will stand beside.
/// Throws a Failure that lists the choices where an argument means nothing, or several things.
std::vector<Configuration> choose_configurations(const Arguments& arguments, const Discover& discover,
                                                 const ResultFile& earlier = {});

struct Lineup {
    std::vector<Configuration> configurations;
    std::vector<DriverInfo> left_out;
};

/// The same from the drivers that `binaries` find.
Lineup find_configurations(const Arguments& arguments, const Binaries& binaries,
                           const ResultFile& earlier = {});

/// All installed drivers, each on the device that it would get alone.
Lineup configurations_for_all(const Arguments& arguments, const Binaries& binaries);

/// Tells which drivers were chosen, and which were left out and why.
void announce(const Lineup& lineup, Progress& progress);

/// Splits "LABEL=D". The label is empty for a plain "D".
std::pair<std::string, std::string> label_and_driver(const std::string& argument);

}  // namespace odc
