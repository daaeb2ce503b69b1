#pragma once

#include <string>

#include "catch.hpp"
#include "opencl/device.hpp"
#include "opencl/driver.hpp"
#include "results-parser/record/failure.hpp"

namespace odc {

/// The first device of the installed PoCL, the only driver that the process sees.
inline Device& pocl_device() {
    static const LoadedDriver driver = [] {
        for (const std::string& library : installed_libraries()) {
            if (library.contains("pocl")) {
                return load_driver(library);
            }
        }
        throw Failure(Exit::failed, "these tests need PoCL");
    }();
    static Device device(driver.devices.at(0), driver.info.devices.at(0));
    return device;
}

/// Why `check` finds a result wrong, or "accepted".
template <typename Check>
std::string verdict_of(const Check& check) {
    try {
        check();
    } catch (const Failure& failure) {
        REQUIRE(failure.code() == Exit::wrong);
        return failure.what();
    }
    return "accepted";
}

}  // namespace odc
