#pragma once

#include <string>
#include <vector>

#include "core/result.hpp"
#include "core/sampler.hpp"

namespace odc {

class Device;
class Session;
struct Plan;

struct Request {
    bool smoke = false;
    bool sweep = false;
    std::string picture;  // a file to write, if any
    std::vector<std::string> skipped_shapes;
};

/// Runs a workload under the sampler, and again if other programs disturbed it. What was run, and on what, is
/// left for the caller to add to the result.
Result measure(const Metric& metric, Plan (*workload)(Session&), Device& device, Sampler& sampler,
               const Request& request);

}  // namespace odc
