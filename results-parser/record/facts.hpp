#pragma once

#include <string>
#include <vector>

#include "results-parser/record/result_file.hpp"

namespace odc {

struct Fact {
    std::string name;
    std::string value;
};

/// "Processor: ..., Memory: ...", as a column's hardware or software. Facts without a value are left out.
std::string to_components(const std::vector<Fact>& facts);

/// A column's hardware and software, a fact for each component.
std::vector<Fact> components_of(const Column& column);
/// All else that it records.
std::vector<Fact> details_of(const Column& column);

/// The name of a column's software component that tells its driver.
constexpr const char* driver_component = "OpenCL Driver";
/// The driver's whole name. Empty where the file does not tell.
std::string driver_of(const Column& column);

/// What the column was measured on, as far as the file tells. Equal for columns on the same device.
std::string device_of(const Column& column);

}  // namespace odc
