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
    /// The same device as the first column on that hardware has it.
    DeviceInfo hardware;
    /// It is paired with another column's device, but their drivers do not tell that the two are one.
    bool is_unsure = false;
};

/// The metric binaries beside this program. Only they load drivers, each time in a fresh process.
class Binaries {
public:
    /// Called a few times a second. If it throws, the binary is killed.
    using WhileWaiting = std::function<void(bool waits_for_its_turn)>;

    Binaries(
        double timeout_seconds, bool smoke, WhileWaiting while_waiting = [](bool /*waits_for_its_turn*/) {});

    /// All drivers, or the one that `driver` means. Throws a Failure if there is no device among them.
    std::vector<DriverInfo> discover(const std::string& driver) const;

    /// The result tells of a failure on the device. Throws a Failure where the binary gave no result.
    Result measure(const Metric& metric, const Contender& contender) const;
    /// Throws a Failure for either.
    Result sweep(const Metric& metric, const Contender& contender) const;

private:
    std::filesystem::path path_of(const Metric& metric) const;
    Result result_of(const Metric& metric, const Contender& contender, const char* mode) const;
    /// Returns what the binary printed.
    std::string run(const Metric& metric, std::vector<std::string> arguments) const;

    std::filesystem::path folder_;
    double timeout_seconds_;
    bool smoke_;
    WhileWaiting while_waiting_;
};

}  // namespace odc
