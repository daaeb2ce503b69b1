#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "core/result.hpp"
#include "runner/settings.hpp"

namespace odc {

/// A driver on a device, with its settings: what one column measures.
struct Configuration {
    std::string label;
    DriverInfo driver;
    Settings settings;
    DeviceMatch match;
};

/// What one run of a metric binary left.
struct Report {
    Result result;         // a binary that died has a failure here too
    std::string messages;  // the end of its stderr
};

/// The metric binaries beside this program. Only they load drivers, each time in a fresh process.
class Binaries {
public:
    /// Called a few times a second. If it throws, the binary is killed.
    using WhileWaiting = std::function<void(bool waits_for_its_turn)>;

    Binaries(
        double timeout_seconds, bool smoke, WhileWaiting while_waiting = [](bool /*waits_for_its_turn*/) {});

    /// All drivers, or the one that `driver` means. Throws a Failure if there is no device among them.
    std::vector<DriverInfo> discover(const std::string& driver, const Settings& settings = {}) const;

    /// `mode` is "--json" or "--sweep". The second leaves the choice of driver and device to the binary.
    Report measure(const Metric& metric, const Configuration& configuration,
                   const char* mode = "--json") const;
    Report measure(const Metric& metric, std::vector<std::string> arguments,
                   const Settings& settings = {}) const;

private:
    struct Output;

    std::filesystem::path path_of(const Metric& metric) const;
    Output run(const Metric& metric, std::vector<std::string> arguments, const Settings& settings) const;

    std::filesystem::path folder_;
    double timeout_seconds_;
    bool smoke_;
    WhileWaiting while_waiting_;
};

}  // namespace odc
