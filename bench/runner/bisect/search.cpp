#include "runner/bisect/search.hpp"

#include <algorithm>
#include <cmath>

#include "results-parser/render/phrases.hpp"
#include "results-parser/statistics/sequential.hpp"

namespace odc::bisect {
namespace {

/// How a commit differs from an earlier one.
struct Difference {
    std::optional<PairedTrials> speed;  // of the earlier over the later, so that above 0 is worse
    std::optional<Reading> fault;       // the later one's, which the earlier does not have
    std::size_t rounds_to_clear = 0;    // without that fault, for a commit to count as good
    std::string doubt;                  // why neither was shown
};

std::string fault_text(const Reading& reading) {
    return formatted("{}: {}", label(reading.outcome), reading.cause);
}

class Search {
public:
    Search(Bench& bench, const Question& question) : bench_(bench), question_(question) {}

    Answer run() {
        whole_ = difference(question_.good, question_.bad, question_.threshold_percent);
        if (!whole_.doubt.empty()) {
            return {.reason = whole_.doubt};
        }
        bench_.tell(
            formatted("Against {}, {} {}", brief(question_.good), brief(question_.bad), described(whole_)));
        // Commits that are neither good nor bad are dear, and soon show that the change came in steps.
        constexpr int most_undecided = 3;
        int undecided = 0;
        for (std::optional<Commit> commit; undecided < most_undecided && (commit = bench_.next());) {
            const bool builds = bench_.build(*commit);
            const std::optional<Mark> mark =
                builds ? (whole_.fault ? mark_by_fault(*commit) : mark_by_speed(*commit)) : Mark::skip;
            undecided += mark ? 0 : 1;
            bench_.tell(formatted("{} {}", brief(*commit),
                                  !builds ? "does not build"
                                          : (!mark ? "is neither clearly good nor clearly bad"
                                                   : std::array{"is good", "is bad", "can't be judged"}.at(
                                                         static_cast<std::size_t>(*mark)))));
            bench_.mark(*commit, mark.value_or(Mark::skip));
        }
        const std::vector<Commit> suspects = bench_.suspects();
        if (suspects.size() != 1) {
            return {.reason = undecided > 0 ? "some commits are neither clearly good nor clearly bad"
                                            : "the commits that would tell do not build, or can't be judged",
                    .is_narrowed = true};
        }
        return confirmed(suspects.front());
    }

private:
    double level_of(const Reading& reading) const {
        return gain(question_.metric, std::log(std::max(reading.value, question_.metric.negligible)));
    }

    std::string described(const Difference& difference) const {
        return difference.fault ? "ends with " + fault_text(*difference.fault)
                                : formatted("is {} in {} rounds", change_of(*difference.speed),
                                            difference.speed->rounds());
    }

    std::string change_of(const PairedTrials& losses) const {
        return change_text(question_.metric, gain(question_.metric, -losses.mean()));
    }

    /// Measures both until the later is shown to be worse by more than `least_percent`, or not to be.
    Difference difference(const Commit& earlier, const Commit& later, double least_percent) {
        constexpr std::size_t rounds_for_a_fault = 6;
        PairedTrials losses;
        std::optional<Reading> fault;
        std::size_t faults = 0;
        for (std::size_t round = 1; round <= most_rounds; ++round) {
            const std::vector<Reading> readings = bench_.measure({earlier, later});
            if (readings[0].outcome != Outcome::measured) {
                return {.doubt =
                            formatted("{} itself ends with {}", brief(earlier), fault_text(readings[0]))};
            }
            if (readings[1].outcome == Outcome::measured) {
                losses.add(level_of(readings[0]) - level_of(readings[1]));
            } else {
                fault = readings[1];
                ++faults;
            }
            // A fault that comes once may be the machine's.
            if (faults >= 3 && round >= rounds_for_a_fault) {
                return {.fault = fault, .rounds_to_clear = rounds_to_rule_out(faults, round)};
            }
            const Verdict verdict = fault && round < most_rounds
                                        ? Verdict::inconclusive
                                        : losses.verdict(std::log1p(least_percent / 100));
            if (verdict == Verdict::worse) {
                return {.speed = losses};
            }
            if (verdict != Verdict::inconclusive) {
                return {.doubt =
                            formatted("{} is {} {}", brief(later),
                                      verdict == Verdict::same ? formatted("within {:.3g}% of", least_percent)
                                                               : change_of(losses) + ", not worse, than",
                                      brief(earlier))};
            }
        }
        return {.doubt = formatted("{} rounds do not show that {} is worse than {}; it looks {}", most_rounds,
                                   brief(later), brief(earlier), change_of(losses))};
    }

    std::optional<Mark> mark_by_fault(const Commit& commit) {
        for (std::size_t round = 0; round < whole_.rounds_to_clear; ++round) {
            const Outcome outcome = bench_.measure({commit}).front().outcome;
            if (outcome != Outcome::measured) {
                return outcome == whole_.fault->outcome ? Mark::bad : Mark::skip;
            }
        }
        return Mark::good;
    }

    std::optional<Mark> mark_by_speed(const Commit& commit) {
        PairedTrials places;
        for (std::size_t round = 0; round < most_rounds; ++round) {
            const std::vector<Reading> readings = bench_.measure({question_.good, question_.bad, commit});
            if (readings[2].outcome != Outcome::measured) {
                return Mark::skip;
            }
            if (readings[0].outcome != Outcome::measured || readings[1].outcome != Outcome::measured) {
                continue;
            }
            const double good = level_of(readings[0]);
            const double bad = level_of(readings[1]);
            whole_.speed->add(good - bad);
            places.add((good + bad) / 2 - level_of(readings[2]));
            if (const std::optional<bool> is_bad = is_on_far_side(places, *whole_.speed)) {
                return *is_bad ? Mark::bad : Mark::good;
            }
        }
        return std::nullopt;
    }

    Answer confirmed(const Commit& culprit) {
        const Commit parent = bench_.parent_of(culprit);
        if (!bench_.build(parent)) {
            return {.reason = formatted("the parent of {} does not build, so it can't be confirmed",
                                        brief(culprit)),
                    .is_narrowed = true};
        }
        const double least_percent =
            whole_.speed ? percent(whole_.speed->mean() / 3) : question_.threshold_percent;
        const Difference own = difference(parent, culprit, least_percent);
        if (!own.doubt.empty() || own.fault.has_value() != whole_.fault.has_value()) {
            return {.reason =
                        formatted("the search ends on {}, but its parent does not bear that out: {}",
                                  brief(culprit), own.doubt.empty() ? "it " + described(own) : own.doubt)};
        }
        return {.culprit = culprit,
                .reason = formatted("Against its parent it {}{}.", described(own),
                                    whole_.speed ? formatted(". Over the whole range the metric is {}",
                                                             change_of(*whole_.speed))
                                                 : "")};
    }

    Bench& bench_;
    const Question& question_;
    Difference whole_;
};

}  // namespace

Answer search(Bench& bench, const Question& question) {
    return Search(bench, question).run();
}

std::string brief(const Commit& commit) {
    return commit.substr(0, 10);
}

}  // namespace odc::bisect
