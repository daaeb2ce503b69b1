#pragma once

#include <filesystem>
#include <map>

#include "runner/bisect/builds.hpp"
#include "runner/progress.hpp"
#include "runner/user_kernels.hpp"

namespace odc::bisect {

/// Real commits, builds and drivers. Every trial is saved, in a column for its commit.
class DriverBench : public Bench {
public:
    DriverBench(const Arguments& arguments, const Metric& metric, const Question& question,
                const std::filesystem::path& folder, Progress& progress);

    std::optional<Commit> next() override { return worktree_.next(); }
    void mark(const Commit& commit, Mark mark) override { worktree_.mark(commit, mark); }
    std::vector<Commit> suspects() override { return worktree_.suspects(); }
    Commit parent_of(const Commit& commit) override { return commit_named(commit + '^'); }
    void tell(const std::string& line) override { progress_.tell(line); }
    bool build(const Commit& commit) override;
    std::vector<Reading> measure(const std::vector<Commit>& commits) override;

    /// Has a user's kernel held to the good commit's output, where its file expects none.
    void hold_to_good(UserKernels& kernels);
    /// Saves the answer with the trials, so that the page and odc history show the same commit.
    void record_answer(const Answer& answer);

    const Worktree& worktree() const { return worktree_; }

private:
    const Configuration& configuration_of(const Commit& commit);
    Entry& entry_of(const Commit& commit);
    void save() const;

    const Metric& metric_;
    const Question& question_;
    std::filesystem::path folder_;
    Progress& progress_;
    Worktree worktree_;
    Builds builds_;
    Binaries binaries_;
    ResultFile results_;
    std::map<Commit, Configuration> configurations_;
    std::map<std::vector<Commit>, int> rounds_;
    std::vector<std::string> outputs_;
};

}  // namespace odc::bisect
