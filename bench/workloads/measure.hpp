#pragma once

#include <string>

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
};

/// Runs a workload under the sampler. The result's driver and device are left for the caller.
Result measure(const Metric& metric, Plan (*workload)(Session&), Device& device, Sampler& sampler,
               const Request& request);

}  // namespace odc
