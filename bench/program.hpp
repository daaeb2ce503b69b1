#pragma once

namespace odc {

class Session;
struct Plan;

/// What tells one metric binary from another. The build defines `program` for each.
struct Program {
    const char* metric;
    Plan (*workload)(Session&);
};
extern const Program program;

}  // namespace odc
