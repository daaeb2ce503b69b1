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

/// Runs a metric binary, the path first in `command`. It is killed if it prints nothing for the length of
/// `silence`, or if `while_waiting` throws, which is called a few times a second with its stderr so far. It
/// gets no input, and no ODC_DRIVER or ODC_DEVICE.
Finished run_process(std::vector<std::string> command, Timeout& silence,
                     const std::function<void(std::string_view errors)>& while_waiting);

}  // namespace odc
