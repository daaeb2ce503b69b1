#pragma once

// What a driver tells of where its device sits. Each is empty where it tells nothing.

#include <CL/opencl.hpp>
#include <string>

namespace odc {

std::string pci_address(const cl::Device& device);
std::string board_name(const cl::Device& device);
std::string uuid(const cl::Device& device);

}  // namespace odc
