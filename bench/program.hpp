#pragma once

namespace odc {

class Session;
struct Options;
struct Plan;
struct Subject;

/// What tells one metric binary from another. The build defines `program` for each.
struct Program {
    const char* metric;
    Plan (*workload)(Session&) = nullptr;
    /// In place of a workload, for odc-replay.
    Subject (*subject)(const Options&) = nullptr;
};
extern const Program program;

}  // namespace odc
