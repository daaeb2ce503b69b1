#pragma once

namespace odc {

class Session;
struct Plan;

/// What tells one metric binary from another. The build defines `entry` for each.
struct Entry {
    const char* metric;
    Plan (*workload)(Session&);
};
extern const Entry entry;

}  // namespace odc
