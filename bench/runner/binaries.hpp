#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "core/result.hpp"

namespace odc {

/// A driver on a device: what one column measures.
struct Contender {
    std::string label;
    DriverInfo driver;
    DeviceInfo device;
};

/// The metric binaries beside this program. Only they load drivers, each time in a fresh process.
class Binaries {
public:
    /// `while_waiting` is called a few times a second. If it throws, the binary is killed.
    Binaries(
        double timeout_seconds, bool smoke, std::function<void()> while_waiting = [] {});

    /// All drivers, or the one that `driver` means. Throws a Failure if there is no device among them.
    std::vector<DriverInfo> discover(const std::string& driver) const;

    /// These throw a Failure with the binary's exit code and reason, or with what became of it.
    Result measure(const Metric& metric, const Contender& contender) const;
    Result sweep(const Metric& metric, const Contender& contender) const;

private:
    std::filesystem::path path_of(const Metric& metric) const;
    Result result_of(const Metric& metric, const Contender& contender, const char* mode) const;
    /// Returns what the binary printed.
    std::string run(const Metric& metric, std::vector<std::string> arguments) const;

    std::filesystem::path folder_;
    double timeout_seconds_;
    bool smoke_;
    std::function<void()> while_waiting_;
};

}  // namespace odc
