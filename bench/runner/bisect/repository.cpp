#include "runner/bisect/repository.hpp"

#include <algorithm>
#include <cmath>

#include "runner/process.hpp"

namespace odc::bisect {
namespace {

namespace fs = std::filesystem;

Finished run_git(const fs::path& folder, std::vector<std::string> words) {
    // The user's hooks are for the user's checkouts.
    words.insert(words.begin(), {"/usr/bin/env", "-u", "GIT_DIR", "-u", "GIT_WORK_TREE", "-u",
                                 "GIT_INDEX_FILE", "git", "-C", folder, "-c", "core.hooksPath=/dev/null"});
    return run_processes({{words}}, HUGE_VAL, [](std::string_view /*errors*/) {}).front();
}

bool has_succeeded(const Finished& finished) {
    return finished.ending.exit_code == 0 && finished.ending.signal == 0;
}

}  // namespace

std::string git(const fs::path& folder, std::vector<std::string> words) {
    const std::string command = words.front();
    const Finished finished = run_git(folder, std::move(words));
    if (!has_succeeded(finished)) {
        throw Failure(Exit::usage,
                      formatted("git {} failed: {}", command, shortened(one_line(finished.errors), 400)));
    }
    return finished.output;
}

Commit commit_named(const std::string& revision) {
    const Finished finished =
        run_git(".", {"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"});
    if (!has_succeeded(finished)) {
        throw Failure(Exit::usage, finished.errors.empty()
                                       ? formatted("'{}' is no commit of this repository", one_line(revision))
                                       : formatted("run odc bisect in the driver's git repository. {}",
                                                   one_line(finished.errors)));
    }
    return one_line(finished.output);
}

Worktree::Worktree(fs::path folder, Commit good, Commit bad) : folder_(std::move(folder)) {
    if (!fs::exists(folder_ / ".git")) {
        git(".", {"worktree", "add", "--force", "--detach", folder_, good});
    }
    if (!has_succeeded(run_git(folder_, {"bisect", "log"}))) {
        git(folder_, {"bisect", "start", "--no-checkout", std::move(bad), std::move(good), "--"});
    }
}

void Worktree::check_out(const Commit& commit) const {
    git(folder_, {"checkout", "--quiet", "--force", "--detach", commit});
}

std::vector<Commit> Worktree::marked() const {
    return split(git(folder_, {"for-each-ref", "--format=%(objectname)", "refs/bisect/"}), "\n");
}

std::optional<Commit> Worktree::next() const {
    const Commit offered = one_line(git(folder_, {"rev-parse", "BISECT_HEAD"}));
    return !std::ranges::contains(marked(), offered) && suspects().size() > 1 ? std::optional(offered)
                                                                              : std::nullopt;
}

void Worktree::mark(const Commit& commit, Mark mark) const {
    const std::string word = std::array{"good", "bad", "skip"}.at(static_cast<std::size_t>(mark));
    // git also fails where only skipped commits are left.
    const Finished finished = run_git(folder_, {"bisect", word, commit});
    if (!std::ranges::contains(marked(), commit)) {
        throw Failure(Exit::failed, formatted("git bisect failed: {}", one_line(finished.errors)));
    }
}

std::vector<Commit> Worktree::suspects() const {
    return split(git(folder_, {"rev-list", "--topo-order", "refs/bisect/bad", "--not",
                               "--glob=refs/bisect/good-*", "--"}),
                 "\n");
}

void Worktree::remove() const {
    git(".", {"worktree", "remove", "--force", folder_});
}

}  // namespace odc::bisect
