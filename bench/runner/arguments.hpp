#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/catalogue.hpp"
#include "results-parser/statistics/interval.hpp"

namespace odc {

/// The command line of `odc`, over the defaults in the environment.
struct Arguments {
    static constexpr int most_trials = 1000;

    std::string command;
    std::vector<std::string> operands;  // metrics, families or files
    std::optional<std::string> answer;  // to --help or --version, in place of the command

    std::vector<std::string> drivers;   // each "D" or "LABEL=D"
    std::vector<std::string> devices;   // each "S" or "LABEL=S"
    std::vector<std::string> settings;  // each "LABEL:NAME=VALUE"
    std::string label;
    std::optional<int> trials;
    std::optional<double> budget;
    double timeout = 0;
    bool smoke = false;
    bool resume = false;
    std::string out;

    std::string good;
    std::string bad;
    std::string build;

    std::optional<std::string> baseline;
    std::string format = "text";
    double threshold = default_threshold_percent;
    std::vector<std::string> rows;     // each a list
    std::vector<std::string> columns;  // each a list of "LABEL" or "LABEL=NEW"
    std::string title;
    std::string charts;
    bool fail_on_regression = false;
    bool json = false;
};

/// The metrics that these ids of metrics and families mean, or all for none. Throws a Failure for an unknown
/// one.
std::vector<const Metric*> chosen_metrics(const std::vector<std::string>& names);

/// Throws a Failure that says what is wrong with them.
Arguments parse_arguments(int argc, const char* const* argv);

}  // namespace odc
