#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/result.hpp"
#include "runner/process.hpp"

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

    /// A trial for each, in lockstep as far as the device's memory allows. `options` go to all of them.
    std::vector<Report> measure(const Metric& metric, const std::vector<Configuration>& configurations,
                                const std::vector<std::string>& options = {}) const;
    /// Leaves the choice of driver and device to the binary.
    Report measure(const Metric& metric, const Settings& settings) const;

private:
    std::filesystem::path path_of(const Metric& metric) const;
    Invocation invocation_of(const Metric& metric, std::vector<std::string> options,
                             const Settings& settings) const;
    std::vector<Finished> run(const std::vector<Invocation>& invocations) const;
    Report report_of(const Metric& metric, const Finished& output) const;
    std::vector<Report> measure_together(const Metric& metric, std::span<const Configuration> configurations,
                                         const std::vector<std::string>& options) const;
    std::vector<Report> lead_round(const Metric& metric, std::span<const Configuration> configurations,
                                   const std::vector<std::string>& options) const;

    std::filesystem::path folder_;
    double timeout_seconds_;
    bool smoke_;
    WhileWaiting while_waiting_;
};

}  // namespace odc
