#pragma once

#include <optional>
#include <string>

#include "core/catalogue.hpp"
#include "workloads/measure.hpp"

namespace odc {

/// What one process measures.
struct Subject {
    Metric metric;
    Workload workload;
};

/// odc-replay's own.
struct ReplayOptions {
    std::string path;
    std::optional<unsigned> hash;
    std::string save_outputs;
    std::string expect_outputs;
    std::string outputs_label = "another driver";
};

struct Options {
    std::string driver;
    std::string device;
    double timeout = 0;
    bool json = false;
    bool verbose = false;
    bool list_devices = false;
    Request request;
    ReplayOptions replay;
    std::optional<std::string> answer;  // to --help or --version, in place of a measurement
};

/// A metric binary's command line, over the defaults in the environment. Throws a Failure if either is bad.
Options parse_options(const Metric& metric, int argc, const char* const* argv);

}  // namespace odc
