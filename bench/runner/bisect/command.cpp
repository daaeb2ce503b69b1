#include "results-parser/pts/composite.hpp"
#include "results-parser/pts/files.hpp"
#include "results-parser/pts/identity.hpp"
#include "results-parser/render/phrases.hpp"
#include "runner/bisect/driver_bench.hpp"
#include "runner/commands.hpp"
#include "runner/out_folder.hpp"
#include "runner/user_kernels.hpp"

namespace odc {
namespace bisect {
namespace {

namespace fs = std::filesystem;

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
        bench.record_answer(answer);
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
