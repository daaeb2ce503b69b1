#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/child.hpp"
#include "runner/settings.hpp"

namespace odc {

struct Finished {
    Ending ending;
    std::string output;
    std::string errors;  // only their end, where there are many
};

/// Runs a metric binary, the path first in `command`. It is killed if it prints nothing for the length of
/// `silence`, or if `while_waiting` throws, which is called a few times a second with its stderr so far. It
/// gets no input, and no ODC_DRIVER or ODC_DEVICE unless `settings` have them.
Finished run_process(std::vector<std::string> command, const Settings& settings, Timeout& silence,
                     const std::function<void(std::string_view errors)>& while_waiting);

}  // namespace odc
