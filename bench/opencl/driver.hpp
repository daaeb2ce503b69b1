#pragma once

#include <CL/opencl.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/inventory.hpp"

namespace odc {

/// The libraries that the ICD loader would load, in its order. Loads none.
std::vector<std::string> installed_libraries();

/// The library that `driver` means, if it is the path of an .icd file or of a library.
std::optional<std::string> library_at(const std::string& driver);

/// Those of all platforms that the loader finds, in the order of their indices.
std::vector<cl::Device> all_devices();

struct LoadedDriver {
    DriverInfo info;
    std::vector<cl::Device> devices;
};

/// Makes `library` the only driver that this process will ever see, and lists its devices. Call it before
/// any other OpenCL function.
LoadedDriver load_driver(const std::string& library);

}  // namespace odc
