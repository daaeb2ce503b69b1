#pragma once

#include <optional>
#include <string>

#include "results-parser/statistics/comparison.hpp"

namespace odc {

/// Where `odc run --resume` could add trials to the compared columns.
struct Resumable {
    std::string folder;
    /// That run's --driver, --device and --env, where they are known.
    std::optional<std::vector<std::string>> options;
};

/// Throws a Failure that lists what the gate finds, if it finds anything.
void require_no_regression(const Comparison& comparison, const std::optional<Resumable>& resumable = {});

}  // namespace odc
