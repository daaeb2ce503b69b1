#pragma once

// The trials of one round are processes that live side by side and take turns run by run, so that a change in
// the machine's speed meets them all alike. They prepare at the same time, but only one is ever timed, and
// the others are stopped meanwhile. This is a process's side; runner/lockstep_leader.hpp has the other.

#include <optional>

#include "core/child.hpp"

namespace odc {

/// What a process asks for. A request is this letter and the process's id, on one line.
enum class Want : char {
    race = 'r',    // a turn to compare shapes
    sample = 's',  // a turn for a sample, which comes once no process is racing
    spare = 'p',   // the same, but only as long as another process needs samples
    finish = 'f',  // no turn: it waits until no other process needs samples
    release = 'd'  // its turn is done: it waits until the others have had theirs
};

class Lockstep {
public:
    /// Holds the number of the file descriptor that leads to the leader.
    static constexpr const char* variable = "ODC_LOCKSTEP";
    static constexpr std::string_view granted = "go";
    static constexpr std::string_view not_granted = "on";

    /// Nothing in a process that runs alone.
    static std::optional<Lockstep> from_environment();

    /// Waits for the answer, and returns whether that is a turn.
    bool ask(Want want);

private:
    explicit Lockstep(int descriptor) : channel_(descriptor) {}

    Channel channel_;
};

}  // namespace odc
