#pragma once

#include <string>

#include "support/scratch.hpp"

namespace odc::test {

/// Runs odc-<metric> with PoCL as the only driver installed. `arguments` and `settings` (NAME=value ...) are
/// shell text.
Ran invoke(const std::string& metric, const std::string& arguments, const std::string& settings = "");

std::string pocl_library();
std::string faulty_library();
/// Settings that put the faulty driver in PoCL's place.
std::string with_fault(const std::string& fault);
/// Leaves the metric's programs in PoCL's cache, so that a short timeout need not cover the compiler. It goes
/// through the faulty driver, which changes every source.
void fill_cache(const std::string& metric, const std::string& arguments, const std::string& pose = "none");

}  // namespace odc::test
