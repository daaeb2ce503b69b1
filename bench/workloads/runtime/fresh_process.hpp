#pragma once

// What a driver costs a program that has just started can be seen only in such a program. So the metric's
// binary runs itself again, for one task, and that process prints its finding.

#include <cstdint>
#include <span>
#include <string_view>

#include "opencl/device.hpp"

namespace odc {

/// The first argument of such a process.
constexpr std::string_view fresh_process_option = "--fresh-process";

/// The seconds from loading the driver to the end of a first command. Both throw the process's failure.
double start_up_seconds(const Device& device, std::uint32_t stamp);
/// The resident bytes that the driver adds by 100,000 launches, of which `launches` are made.
double footprint_bytes(const Device& device, std::uint32_t launches);

constexpr std::uint32_t footprint_launches = 100'000;

/// The main() of such a process. `arguments` follow the option.
void serve_as_fresh_process(std::span<char* const> arguments);

}  // namespace odc
