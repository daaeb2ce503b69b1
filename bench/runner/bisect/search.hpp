#pragma once

// Finds the commit that made a metric worse. It knows neither git nor drivers, so that it can be simulated.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "results-parser/record/result_file.hpp"

namespace odc::bisect {

using Commit = std::string;

/// One trial of one commit.
struct Reading {
    Outcome outcome = Outcome::measured;
    double value = 0;
    std::string cause;
};

enum class Mark { good, bad, skip };

/// What a search works on.
class Bench {
public:
    Bench() = default;
    virtual ~Bench() = default;
    Bench(const Bench&) = delete;
    Bench& operator=(const Bench&) = delete;

    /// The commit to try next. Nothing once there is none that could narrow the range.
    virtual std::optional<Commit> next() = 0;
    virtual void mark(const Commit& commit, Mark mark) = 0;
    /// The commits that may still be the first bad one, the newest first.
    virtual std::vector<Commit> suspects() = 0;
    virtual Commit parent_of(const Commit& commit) = 0;
    /// Whether it builds.
    virtual bool build(const Commit& commit) = 0;
    /// A trial of each, in turns.
    virtual std::vector<Reading> measure(const std::vector<Commit>& commits) = 0;
    virtual void tell(const std::string& line) = 0;
};

struct Question {
    Commit good;
    Commit bad;
    Descriptor metric;
    double threshold_percent = 0;
};

struct Answer {
    std::optional<Commit> culprit;
    /// What the culprit does, or why there is none.
    std::string reason;
    /// Without a culprit: whether the bench's suspects still hold it. Otherwise the whole range may.
    bool is_narrowed = false;
};

/// Both ends must be built.
Answer search(Bench& bench, const Question& question);

/// As git abbreviates it.
std::string brief(const Commit& commit);

}  // namespace odc::bisect
