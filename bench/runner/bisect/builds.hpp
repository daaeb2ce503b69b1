#pragma once

#include <filesystem>
#include <map>

#include "runner/arguments.hpp"
#include "runner/binaries.hpp"
#include "runner/bisect/repository.hpp"

namespace odc::bisect {

/// A build's .icd file leads to another driver. This is no Failure, so that it can't pass for a commit's
/// fault.
struct ForeignDriver : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The commits' installed drivers, which stay on the disk for a later search.
class Builds {
public:
    Builds(std::filesystem::path folder, const Arguments& arguments, const Worktree& worktree);

    bool has(const Commit& commit) const;
    /// Runs the user's command, unless the commit is built. Returns whether that has left the driver.
    bool build(const Commit& commit, const std::function<void()>& while_waiting) const;
    std::filesystem::path log_of(const Commit& commit) const;

    /// Throws a Failure if the built driver does not load, or has no such device.
    Configuration configuration_of(const Commit& commit, const Binaries& binaries) const;

private:
    std::filesystem::path prefix_of(const Commit& commit) const { return folder_ / commit / "prefix"; }
    Settings settings_of(const Commit& commit) const;

    std::filesystem::path folder_;
    const Arguments& arguments_;
    const Worktree& worktree_;
};

}  // namespace odc::bisect
