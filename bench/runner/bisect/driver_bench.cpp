#include "runner/bisect/driver_bench.hpp"

#include <algorithm>
#include <chrono>

#include "results-parser/pts/composite.hpp"
#include "results-parser/pts/files.hpp"
#include "results-parser/pts/identity.hpp"
#include "results-parser/render/history.hpp"
#include "results-parser/render/phrases.hpp"
#include "runner/machine.hpp"
#include "runner/privacy.hpp"

namespace odc::bisect {
namespace {

namespace fs = std::filesystem;

constexpr const char* commit_key = "odc-commit";
constexpr const char* depth_key = "odc-commit-depth";

}  // namespace

DriverBench::DriverBench(const Arguments& arguments, const Metric& metric, const Question& question,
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

bool DriverBench::build(const Commit& commit) {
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
            duration_text(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count())));
    });
    if (!builds) {
        tell(
            formatted("The build failed, or left no driver. Its log is {}", builds_.log_of(commit).string()));
    }
    return builds;
}

std::vector<Reading> DriverBench::measure(const std::vector<Commit>& commits) {
    progress_.begin_step(formatted("Measuring {}, round {}", brief(commits.back()), ++rounds_[commits]));
    std::map<Commit, Result> results;
    std::vector<Commit> loaded;
    std::vector<Configuration> configurations;
    // The order turns, so that no commit is always first.
    std::vector<Commit> order = commits;
    std::ranges::rotate(order, order.begin() + rounds_[commits] % std::ssize(order));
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
    save();
    return readings;
}

void DriverBench::record_answer(const Answer& answer) {
    for (Column& column : results_.columns) {
        column.details.erase(first_bad_key);
        if (field(column.details, commit_key) == answer.culprit) {
            column.details[first_bad_key] = "yes";
        }
    }
    save();
}

void DriverBench::save() const {
    replace_file(folder_ / result_file_name, with_results("", results_));
    replace_file(folder_ / "index.html",
                 to_html(history_of(results_, question_.threshold_percent), results_.title));
}

void DriverBench::hold_to_good(UserKernels& kernels) {
    const Configuration& good = configuration_of(question_.good);
    outputs_ = kernels.options_for(metric_, {good, good}, binaries_);
}

const Configuration& DriverBench::configuration_of(const Commit& commit) {
    if (!configurations_.contains(commit)) {
        configurations_[commit] = builds_.configuration_of(commit, binaries_);
    }
    return configurations_[commit];
}

/// Columns stand in the order of their commits, and share one time, so that odc history keeps that order.
Entry& DriverBench::entry_of(const Commit& commit) {
    const auto depth_of = [](const Column& column) { return std::stoul(field(column.details, depth_key)); };
    std::vector<Column>& columns = results_.columns;
    std::vector<Entry>& entries = results_.rows.at(0).entries;
    auto place = std::ranges::find(columns, commit,
                                   [](const Column& column) { return field(column.details, commit_key); });
    if (place == columns.end()) {
        Configuration described =
            configurations_.contains(commit) ? configurations_.at(commit) : configuration_of(question_.good);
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

}  // namespace odc::bisect
