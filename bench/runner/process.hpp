#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/child.hpp"
#include "runner/settings.hpp"

namespace odc {

/// A metric binary to run. It gets no input, and no ODC_DRIVER or ODC_DEVICE unless `settings` have them.
struct Invocation {
    std::vector<std::string> words;  // the path first
    Settings settings;
};

struct Finished {
    Ending ending;
    std::string output;
    std::string errors;  // only their end, where there are many
};

/// Runs them to their end, in lockstep where there are several. One is killed if it prints nothing for
/// `silent_seconds`, and all are if `while_waiting` throws, which is called a few times a second with the
/// first one's stderr so far.
std::vector<Finished> run_processes(const std::vector<Invocation>& invocations, double silent_seconds,
                                    const std::function<void(std::string_view errors)>& while_waiting);

}  // namespace odc
