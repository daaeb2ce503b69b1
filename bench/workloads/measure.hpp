#pragma once

#include <string>
#include <vector>

#include "core/result.hpp"
#include "core/sampler.hpp"

namespace odc {

class Device;
class Session;
struct Plan;

using Workload = std::function<Plan(Session&)>;

struct Request {
    bool smoke = false;
    bool sweep = false;
    std::string picture;  // a file to write, if any
    std::vector<std::string> skipped_shapes;
    std::string shape;  // the only one to run, if any
    std::string dump;   // an empty folder to fill, if any
};

/// Runs a workload under the sampler, and again if other programs disturbed it. What was run, and on what, is
/// left for the caller to add to the result.
Result measure(const Metric& metric, const Workload& workload, Device& device, Sampler& sampler,
               const Request& request);

}  // namespace odc
