#pragma once

#include <filesystem>
#include <string>

namespace odc::tests {

struct Outcome {
    int exit;
    std::string output;
    std::string errors;

    bool says(const std::string& text) const { return errors.find(text) != std::string::npos; }
    bool has_struck() const { return says("fault struck"); }
    std::string tail() const {
        return errors.substr(errors.size() - std::min<std::size_t>(errors.size(), 1200));
    }
};

/// A folder that is removed with all it holds.
struct Scratch {
    Scratch();
    ~Scratch();
    std::string write(const std::string& name, const std::string& text) const;

    std::filesystem::path path;
};

/// Runs odc-<metric> with PoCL as the only driver installed. `arguments` and `settings` (NAME=value ...) are
/// shell text.
Outcome invoke(const std::string& metric, const std::string& arguments, const std::string& settings = "");

std::string pocl_library();
std::string faulty_library();
/// Settings that put the faulty driver in PoCL's place.
std::string with_fault(const std::string& fault);

}  // namespace odc::tests
