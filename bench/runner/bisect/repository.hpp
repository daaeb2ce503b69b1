#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "runner/bisect/search.hpp"

namespace odc::bisect {

/// Runs git in a folder. Returns what it printed, or throws a Failure with its complaint.
std::string git(const std::filesystem::path& folder, std::vector<std::string> words);

/// The commit that `revision` means in the current folder's repository. Throws a Failure if there is none.
Commit commit_named(const std::string& revision);

/// A worktree of our own. git keeps a bisection's state for each worktree, so the user's is left alone.
class Worktree {
public:
    /// Goes on with the bisection that the folder holds, if any.
    Worktree(std::filesystem::path folder, Commit good, Commit bad);

    const std::filesystem::path& folder() const { return folder_; }
    /// Files that git does not track stay, so that builds can be incremental.
    void check_out(const Commit& commit) const;
    std::optional<Commit> next() const;
    void mark(const Commit& commit, Mark mark) const;
    std::vector<Commit> suspects() const;
    /// Takes it off the repository's list too.
    void remove() const;

private:
    std::vector<Commit> marked() const;

    std::filesystem::path folder_;
};

}  // namespace odc::bisect
