#include <algorithm>
#include <chrono>

#include "results-parser/pts/composite.hpp"
#include "results-parser/pts/files.hpp"
#include "results-parser/pts/identity.hpp"
#include "results-parser/render/history.hpp"
#include "results-parser/render/phrases.hpp"
#include "runner/bisect/builds.hpp"
#include "runner/commands.hpp"
#include "runner/machine.hpp"
#include "runner/out_folder.hpp"
#include "runner/privacy.hpp"
#include "runner/user_kernels.hpp"

namespace odc {
namespace bisect {
namespace {

namespace fs = std::filesystem;

constexpr const char* commit_key = "odc-commit";
constexpr const char* depth_key = "odc-commit-depth";

/// Throws a Failure unless the folder is empty, or has that very search or one without trials.
void claim(const fs::path& folder, const Arguments& arguments, const Question& question) {
    const std::string search = formatted("odc bisect {} {}\ngood {}\nbad {}\ndriver {}\nbuild {}\n",
                                         question.metric.id, question.metric.version, question.good,
                                         question.bad, arguments.drivers.front(), arguments.build);
    const fs::path file = folder / "search.txt";
    const std::string earlier = fs::exists(file) ? read_file(file) : "";
    const bool never_measured = earlier.starts_with("odc bisect ") && !fs::exists(folder / result_file_name);
    if (earlier != search && !never_measured && !fs::is_empty(folder)) {
        throw Failure(Exit::usage,
                      formatted("{} holds another search, or other files. Give another folder with --out.",
                                folder.string()));
    }
    if (earlier != search && never_measured) {
        fs::remove_all(folder / "builds");
        if (fs::exists(folder / "checkout")) {
            git(".", {"worktree", "remove", "--force", folder / "checkout"});
        }
    }
    replace_file(file, search);
}

/// Inside .git, where it is in no checkout's way, and under a name that the same command finds again.
std::string default_folder(const Arguments& arguments, const Question& question) {
    const std::size_t hash = std::hash<std::string>()(formatted("{}\n{}\n{}\n{}\n{}", question.good,
                                                                question.bad, question.metric.version,
                                                                arguments.build, arguments.drivers.front()));
    return formatted("{}/odc-bisect/{}-{:08x}",
                     split(git(".", {"rev-parse", "--git-common-dir"}), "\n").at(0),
                     file_name_from(question.metric.id), hash & 0xFFFF'FFFFU);
}

/// Real commits, builds and drivers. Every trial is saved, in a column for its commit.
class DriverBench : public Bench {
public:
    DriverBench(const Arguments& arguments, const Metric& metric, const Question& question,
                const fs::path& folder, Progress& progress)
        : metric_(metric),
          question_(question),
          folder_(folder),
          progress_(progress),
          worktree_(folder / "checkout", question.good, question.bad),
          builds_(folder / "builds", arguments, worktree_),
          binaries_(arguments.timeout, false),
          results_{.title = "Bisection of " + question.metric.id, .rows = {empty_row(question.metric, 0)}} {
        if (const fs::path saved = folder / result_file_name; fs::exists(saved)) {
            results_ = parse_pts(read_file(saved), saved.string(), descriptors());
        }
    }

    std::optional<Commit> next() override { return worktree_.next(); }
    void mark(const Commit& commit, Mark mark) override { worktree_.mark(commit, mark); }
    std::vector<Commit> suspects() override { return worktree_.suspects(); }
    Commit parent_of(const Commit& commit) override { return commit_named(commit + '^'); }
    void tell(const std::string& line) override { progress_.tell(line); }

    bool build(const Commit& commit) override {
        if (builds_.has(commit)) {
            return true;
        }
        const std::string step =
            formatted("Building {}; {} left", brief(commit), counted(suspects().size(), "commit"));
        progress_.begin_step(step);
        const auto start = std::chrono::steady_clock::now();
        const bool builds = builds_.build(commit, [&] {
            progress_.update(formatted(
                "{}; {} so far", step,
                duration_text(
                    std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count())));
        });
        if (!builds) {
            tell(formatted("The build failed, or left no driver. Its log is {}",
                           builds_.log_of(commit).string()));
        }
        return builds;
    }

    std::vector<Reading> measure(const std::vector<Commit>& commits) override {
        progress_.begin_step(formatted("Measuring {}, round {}", brief(commits.back()), ++rounds_[commits]));
        std::map<Commit, Result> results;
        std::vector<Commit> loaded;
        std::vector<Configuration> configurations;
        // The order turns, so that no commit is always first.
        std::vector<Commit> order = commits;
        std::rotate(order.begin(), order.begin() + rounds_[commits] % std::ssize(order), order.end());
        for (const Commit& commit : order) {
            try {
                configurations.push_back(configuration_of(commit));
                loaded.push_back(commit);
            } catch (const Failure& failure) {
                results[commit].fail({Exit::failed, failure.what()});
            }
        }
        const std::vector<Report> reports = binaries_.measure(metric_, configurations, outputs_);
        for (std::size_t index = 0; index < reports.size(); ++index) {
            results[loaded[index]] = reports[index].result;
        }
        std::vector<Reading> readings;
        for (const Commit& commit : commits) {
            const Result& result = results[commit];
            // A commit that has failed once keeps that outcome.
            if (Entry& entry = entry_of(commit);
                entry.outcome == Outcome::absent || entry.outcome == Outcome::measured) {
                record(entry, publishable(result));
            }
            readings.push_back({outcome_of(result.outcome), result.measurement.value, result.cause});
        }
        replace_file(folder_ / result_file_name, with_results("", results_));
        replace_file(folder_ / "index.html",
                     to_html(history_of(results_, question_.threshold_percent), results_.title));
        return readings;
    }

    /// Has a user's kernel held to the good commit's output, where its file expects none.
    void hold_to_good(UserKernels& kernels) {
        const Configuration& good = configuration_of(question_.good);
        outputs_ = kernels.options_for(metric_, {good, good}, binaries_);
    }

    const Worktree& worktree() const { return worktree_; }

private:
    const Configuration& configuration_of(const Commit& commit) {
        if (!configurations_.contains(commit)) {
            configurations_[commit] = builds_.configuration_of(commit, binaries_);
        }
        return configurations_[commit];
    }

    /// Columns stand in the order of their commits, and share one time, so that odc history keeps that order.
    Entry& entry_of(const Commit& commit) {
        const auto depth_of = [](const Column& column) {
            return std::stoul(field(column.details, depth_key));
        };
        std::vector<Column>& columns = results_.columns;
        std::vector<Entry>& entries = results_.rows.at(0).entries;
        auto place = std::ranges::find(
            columns, commit, [](const Column& column) { return field(column.details, commit_key); });
        if (place == columns.end()) {
            Configuration described = configurations_.contains(commit) ? configurations_.at(commit)
                                                                       : configuration_of(question_.good);
            described.settings.clear();
            Column column = describe_columns({described}).front();
            column.label = brief(commit);
            column.timestamp = columns.empty() ? column.timestamp : columns.front().timestamp;
            column.details[commit_key] = commit;
            column.details[depth_key] =
                one_line(git(".", {"rev-list", "--count", question_.good + ".." + commit, "--"}));
            place = columns.insert(std::ranges::upper_bound(columns, depth_of(column), {}, depth_of), column);
            entries.emplace(entries.begin() + (place - columns.begin()));
        }
        return entries[static_cast<std::size_t>(place - columns.begin())];
    }

    const Metric& metric_;
    const Question& question_;
    fs::path folder_;
    Progress& progress_;
    Worktree worktree_;
    Builds builds_;
    Binaries binaries_;
    ResultFile results_;
    std::map<Commit, Configuration> configurations_;
    std::map<std::vector<Commit>, int> rounds_;
    std::vector<std::string> outputs_;
};

std::string line_of(const Commit& commit) {
    return storable(git(".", {"show", "--no-patch", "--no-show-signature", "--format=%H %s", commit, "--"}));
}

std::string range_text(const std::vector<Commit>& commits) {
    constexpr std::size_t most_listed = 20;
    std::string text =
        formatted("{} may be the first bad one, the newest first:\n",
                  commits.size() == 1 ? "This commit" : formatted("Any of these {} commits", commits.size()));
    for (std::size_t index = 0; index < commits.size(); ++index) {
        if (index + 1 < most_listed || index + 1 == commits.size()) {
            text += formatted("  {}\n", line_of(commits[index]));
        } else if (index + 1 == most_listed) {
            text += "  ...\n";
        }
    }
    return text;
}

}  // namespace
}  // namespace bisect

Exit bisect_command(const Arguments& arguments) {
    using namespace bisect;
    UserKernels kernels;
    const std::vector<const Metric*> chosen = kernels.choose(arguments.operands);
    if (chosen.size() != 1) {
        throw Failure(Exit::usage, formatted("give one metric: {} is a family", arguments.operands.front()));
    }
    const Question question{commit_named(arguments.good), commit_named(arguments.bad),
                            descriptor_of(*chosen.front()), arguments.threshold};
    if (question.good == question.bad ||
        !git(".", {"rev-list", "-1", question.good, "--not", question.bad, "--"}).empty()) {
        throw Failure(Exit::usage, "--good must be an ancestor of --bad. `git merge-base` finds one.");
    }
    Progress progress;
    const OutFolder out(arguments.out.empty() ? default_folder(arguments, question) : arguments.out,
                        progress);
    const std::filesystem::path folder = std::filesystem::canonical(out.file(result_file_name).parent_path());
    claim(folder, arguments, question);

    DriverBench bench(arguments, *chosen.front(), question, folder, progress);
    Answer answer;
    try {
        for (const Commit& end : {question.good, question.bad}) {
            if (!bench.build(end)) {
                throw Failure(Exit::usage, formatted("{} does not build, or installs no {} below $ODC_PREFIX",
                                                     brief(end), arguments.drivers.front()));
            }
        }
        bench.hold_to_good(kernels);
        answer = search(bench, question);
    } catch (const std::exception&) {
        if (!std::filesystem::exists(folder / result_file_name)) {  // the user will try another command
            bench.worktree().remove();
        }
        throw;
    }
    const std::vector<Commit> range =
        answer.is_narrowed
            ? bench.suspects()
            : split(git(".", {"rev-list", "--topo-order", question.good + ".." + question.bad, "--"}), "\n");
    bench.worktree().remove();
    progress.clear();
    print(answer.culprit
              ? formatted("First bad commit: {}\n  {}\n{}\n", *answer.culprit,
                          line_of(*answer.culprit).substr(answer.culprit->size()).erase(0, 1), answer.reason)
              : formatted("Can't tell: {}.\n{}", answer.reason, range_text(range)));
    print(formatted("\nResults: {0}/{1}\nPage:    {0}/index.html\nBuilds:  {0}/builds\n", folder.string(),
                    result_file_name));
    return answer.culprit ? Exit::done : Exit::undecided;
}

}  // namespace odc
