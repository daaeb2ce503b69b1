#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/child.hpp"

namespace odc {

struct Finished {
    Ending ending;
    std::string output;
    std::string errors;  // only their end, where there are many
};

/// Runs a metric binary, the path first in `command`, and kills it at the deadline or if `while_waiting`,
/// which is called a few times a second, throws. It gets no input, and no ODC_DRIVER or ODC_DEVICE.
Finished run_process(std::vector<std::string> command, Deadline deadline,
                     const std::function<void()>& while_waiting);

}  // namespace odc
