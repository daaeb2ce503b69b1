#include "core/sampler.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>

#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"

namespace odc {

const Pace Pace::full{.screening_run = 0.008,
                      .screens_again = true,
                      .sampling_run = 0.02,
                      .most_stretch = 4,
                      .longest_launch = 0.25,
                      .start_share = 0.015,
                      .min_samples = 5,
                      .noise_budget = 0.3,
                      .slow_budget = 1.0,
                      .precision = 0.003,
                      .yields_between_samples = true};
// An amount of two makes every loop go round again, and gives every batch a second launch.
const Pace Pace::smoke{
    .first_amount = 2, .screening_run = 0.001, .screening_rounds = 1, .sampling_run = 0.002};
const Pace Pace::brief{.screening_run = 0.002,
                       .sampling_run = 0.004,
                       .longest_launch = 0.25,
                       .min_samples = 5,
                       .noise_budget = 0.04,
                       .slow_budget = 0.2,
                       .precision = 0.01};
const Pace Pace::choice{.screening_run = 0.0005, .most_stretch = 10};

/// A shape and what is known of it. Runs give costs (seconds per piece of work, or an error), so that less is
/// better for every metric until the unit is applied.
struct Sampler::Candidate {
    const Shape& shape;
    const Unit& unit;
    std::optional<Job> job;  // until it fails
    std::optional<Failure> failure;
    std::uint32_t amount = 1;
    Facts facts;
    double latest = 0;
    bool is_long = false;  // whether its latest run reached the length asked for
    double best = HUGE_VAL;
    std::vector<double> samples;         // taken as the winner, in the unit
    double idle_read = HUGE_VAL;         // the seconds that touching the output takes with no work pending
    double latest_late_share = 0;        // of the latest run's time
    double least_late_share = 1;         // among the samples
    double shortest_seconds = HUGE_VAL;  // of any run
    std::uint32_t shortest_amount = 0;   // that run's

    /// How much of the latest run would have passed without any round, by the line through it and the
    /// shortest one. That may be all of it until a larger amount has taken longer.
    double fixed_part_of(double seconds) const {
        if (amount == shortest_amount) {
            return shortest_seconds;
        }
        return shortest_seconds - shortest_amount * (seconds - shortest_seconds) / (amount - shortest_amount);
    }

    double value(double cost) const {
        // PTS takes a result of 0 for no result.
        constexpr double smallest_error = 1e-4;
        switch (unit.quantity) {
            case Quantity::rate:
            case Quantity::speedup:
                return 1 / (cost * unit.scale);
            case Quantity::duration:
                return cost / unit.scale;
            default:
                return std::max(cost / unit.scale, smallest_error);
        }
    }

    /// A driver that is slow to answer gets longer runs, so that starting and ending one stays a small share.
    double stretch(const Pace& pace) const {
        constexpr double prompt_read = 25e-6;
        return std::clamp(idle_read / prompt_read, 1.0, pace.most_stretch);
    }

    ShapeOutcome outcome() const {
        return {.name = shape.name,
                .value = job ? std::optional(value(best)) : std::nullopt,
                .outcome = job ? Exit::done : failure->code(),
                .cause = job ? "" : failure->what(),
                .is_speculative = shape.is_speculative,
                .log = job ? "" : failure->log(),
                .facts = facts};
    }

    /// The fastest that has not failed, if any.
    static Candidate* fastest(std::vector<Candidate>& candidates) {
        Candidate* found = nullptr;
        for (Candidate& each : candidates) {
            if (each.job && (found == nullptr || each.best < found->best)) {
                found = &each;
            }
        }
        return found;
    }
};

struct Sampler::ClockWatch {
    static constexpr Unit unit{"G/s", Quantity::rate, 1e9};
    static constexpr double run_seconds = 0.002;

    Shape shape;
    Candidate probe{shape, unit};
    double last_checked = 0;
};

namespace {

/// Noise only ever lowers a rate, so its best sample is the truest. A latency is what users typically wait.
double estimate(const std::vector<double>& samples, const Unit& unit) {
    return unit.quantity == Quantity::rate ? std::ranges::max(samples) : median_of(samples);
}

bool is_enough(const std::vector<double>& samples, const Unit& unit, bool are_long, double seconds_spent,
               const Pace& pace) {
    if (unit.quantity == Quantity::error) {
        return true;
    }
    if (samples.size() < pace.min_samples) {
        return seconds_spent >= (samples.size() >= 3 ? pace.noise_budget : pace.slow_budget);
    }
    const double figure = estimate(samples, unit);
    const auto confirms = [&](double sample) { return std::abs(sample - figure) <= pace.precision * figure; };
    // Transfers can stay slow for 100 ms, so short runs sample the whole budget.
    return seconds_spent >= pace.noise_budget || (are_long && std::ranges::count_if(samples, confirms) >= 3);
}

}  // namespace

double Sampler::host_clock() {
    // Not steady_clock, which runs fast or slow while a time daemon corrects the date.
    return seconds_on(CLOCK_MONOTONIC_RAW);
}

Measurement Sampler::measure(const Shapes& shapes, const Unit& unit, const Pace& pace) {
    // All shapes are built before any is timed, since a device slows its clock while the compiler runs.
    std::vector<Candidate> candidates;
    for (const Shape& shape : shapes) {
        Candidate& candidate = candidates.emplace_back(Candidate{shape, unit});
        attempt(candidate, [&] {
            candidate.job = shape.build();
            candidate.facts = candidate.job->facts;
            candidate.amount = std::min(pace.first_amount, candidate.job->max_amount);
            if (!candidate.job->is_cold) {
                run_once(candidate);
            }
        });
    }

    Load before;
    Candidate* winner = nullptr;
    in_turn(Want::race, [&] {
        before = {hooks_.clock(), hooks_.cpu_seconds_of_others()};
        for (int round = 0; round < pace.screening_rounds; ++round) {
            screen(candidates, nullptr, pace);
        }
        winner = pace.yields_between_samples ? nullptr : sample_fastest(candidates, pace);
    });
    winner = pace.yields_between_samples ? sample_fastest(candidates, pace) : winner;
    // The screening may have met a slow spell: a GPU raising its clock, or a driver's threads sharing a core.
    if (winner != nullptr && pace.screens_again) {
        in_turn(Want::race, [&] { screen(candidates, winner, pace); });
        // A winner that holds may still be asked for samples, beside another process whose winner did not.
        if (Candidate::fastest(candidates)->best < 0.98 * winner->best ||
            !sample(*winner, Want::spare, pace)) {
            winner = sample_fastest(candidates, pace);
        }
    }
    load_.seconds += hooks_.clock() - before.seconds;
    load_.cpu_seconds_of_others += hooks_.cpu_seconds_of_others() - before.cpu_seconds_of_others;

    Measurement measurement;
    if (winner != nullptr) {
        measurement = {.value = estimate(winner->samples, unit),
                       .samples = spread_of(winner->samples),
                       .shape = winner->shape.name,
                       .late_share = winner->least_late_share};
    }
    for (const Candidate& candidate : candidates) {
        measurement.shapes.push_back(candidate.outcome());
    }
    return measurement;
}

void Sampler::keep_clock_up(const Shape& probe) {
    const auto watch = std::make_shared<ClockWatch>();
    watch->shape = probe;
    hooks_.guard(probe, [&] {
        watch->probe.job = probe.build();
        run_once(watch->probe);
        in_turn(Want::race, [&] {
            calibrated_sample(watch->probe, ClockWatch::run_seconds);
            calibrated_sample(watch->probe, ClockWatch::run_seconds);
            watch->last_checked = hooks_.clock();
        });
    });
    clock_watch_ = watch;
}

/// Returns whether there was a turn for `work`. Within a turn, there always is.
bool Sampler::in_turn(Want want, const std::function<void()>& work) {
    const bool must_ask = hooks_.ask && !has_turn_;
    if (must_ask ? !hooks_.ask(want) : want == Want::spare || want == Want::finish) {
        return false;
    }
    if (has_turn_) {
        work();
        return true;
    }
    has_turn_ = true;
    raise_clock();
    work();
    has_turn_ = false;
    if (clock_watch_ && want != Want::race) {
        clock_watch_->last_checked = hooks_.clock();  // samples keep the clock up by themselves
    }
    if (must_ask) {
        hooks_.ask(Want::release);
    }
    return true;
}

void Sampler::raise_clock() {
    constexpr double too_soon_to_have_fallen = 0.25;
    constexpr double patience = 2;
    const double start = hooks_.clock();
    // The probe also pays for the GPU's switch from another process, which takes 1% of a run.
    if (!clock_watch_ || (!hooks_.ask && start - clock_watch_->last_checked < too_soon_to_have_fallen)) {
        return;
    }
    Candidate& probe = clock_watch_->probe;
    double best_now = HUGE_VAL;
    while (best_now > 1.1 * probe.best && hooks_.clock() - start < patience) {
        hooks_.guard(probe.shape, [&] {
            best_now = std::min(best_now, calibrated_sample(probe, ClockWatch::run_seconds));
        });
    }
    // A card that has grown hot does not come back, and is not waited for again.
    if (best_now > 1.1 * probe.best) {
        probe.best = best_now;
    }
    clock_watch_->last_checked = hooks_.clock();
}

void Sampler::attempt(Candidate& candidate, const std::function<void()>& step) const {
    try {
        hooks_.guard(candidate.shape, step);
    } catch (const Failure& failure) {
        candidate.failure = failure;
        candidate.job.reset();
        if (hooks_.log) {
            hooks_.log(formatted("{}{}: {}: {}", failure.log(), candidate.shape.name, label(failure.code()),
                                 failure.what()));
        }
    }
}

void Sampler::screen(std::vector<Candidate>& candidates, const Candidate* winner, const Pace& pace) {
    // One hiccup can make a shape look hopeless, so only the last round leaves out those that are far behind.
    const double cutoff = winner != nullptr ? 3 * winner->best : HUGE_VAL;
    for (Candidate& candidate : candidates) {
        if (candidates.size() > 1 && &candidate != winner && candidate.job && candidate.best <= cutoff) {
            attempt(candidate, [&] {
                calibrated_sample(candidate, pace.screening_run * candidate.stretch(pace),
                                  pace.longest_launch, Pace::loose_start_share);
            });
        }
    }
}

Sampler::Candidate* Sampler::sample_fastest(std::vector<Candidate>& candidates, const Pace& pace) {
    while (Candidate* const winner = Candidate::fastest(candidates)) {
        if (winner->unit.quantity == Quantity::rate && std::isfinite(winner->best)) {
            // With its best screening run among them, evenly slow samples do not pass for the peak.
            winner->samples.push_back(winner->value(winner->best));
        }
        if (sample(*winner, Want::sample, pace)) {
            return winner;
        }
    }
    return nullptr;
}

/// Takes samples until they are enough for this process and the others. Returns whether none has failed.
bool Sampler::sample(Candidate& winner, Want want, const Pace& pace) {
    const double run_seconds = pace.sampling_run * winner.stretch(pace);
    double seconds_spent = 0;
    const auto take_sample = [&] {
        attempt(winner, [&] {
            winner.samples.push_back(
                winner.value(calibrated_sample(winner, run_seconds, pace.longest_launch, pace.start_share)));
            winner.least_late_share = std::min(winner.least_late_share, winner.latest_late_share);
        });
    };
    const auto take_turn = [&] {
        const double start = hooks_.clock();
        take_sample();
        // A short run that follows another process's finds cold caches, so such a turn has at least two.
        for (bool is_brief = hooks_.ask && winner.unit.quantity != Quantity::error;
             is_brief && winner.job && !winner.is_long; is_brief = hooks_.clock() - start < run_seconds) {
            take_sample();
        }
        seconds_spent += hooks_.clock() - start;
    };
    const bool is_in_need = want == Want::sample;
    while (winner.job && in_turn(want, take_turn)) {
        if (is_in_need && winner.job &&
            !is_enough(winner.samples, winner.unit, winner.is_long, seconds_spent, pace)) {
            want = Want::sample;
        } else {
            // Spare samples give the others' samples a partner that met the same machine.
            want = seconds_spent < 1.5 * pace.noise_budget ? Want::spare : Want::finish;
        }
    }
    return winner.job.has_value();
}

/// Every sample calibrates, so one that was slowed by noise can't fix the amount too low.
double Sampler::calibrated_sample(Candidate& candidate, double run_seconds, double longest_launch,
                                  double start_share) {
    run_seconds = std::max(run_seconds, candidate.job->least_seconds);
    while (true) {
        const double seconds = run_once(candidate);
        // llvmpipe can take a whole run's length to start a kernel that has private arrays.
        const double fixed = candidate.job->counts_rounds ? candidate.fixed_part_of(seconds) : 0;
        const double outweighing = std::min(fixed / start_share, longest_launch);
        candidate.is_long = seconds >= 0.6 * std::max(run_seconds, outweighing);
        if (candidate.is_long || candidate.amount >= candidate.job->max_amount) {
            candidate.best = std::min(candidate.best, candidate.latest);
            return candidate.latest;
        }
        // Twice the amount is enough to tell a costly start from costly rounds.
        const double for_fixed_part =
            std::min(outweighing / seconds, candidate.amount == candidate.shortest_amount ? 2 : HUGE_VAL);
        const double factor = std::min(std::max(run_seconds / seconds, for_fixed_part), 32.0);
        const double wanted = std::ceil(candidate.amount * factor);
        candidate.amount = static_cast<std::uint32_t>(std::min<double>(wanted, candidate.job->max_amount));
    }
}

double Sampler::run_once(Candidate& candidate) {
    const Job& job = *candidate.job;
    const Run run{candidate.amount, ++runs_};
    const Timing timing = time_and_check(job, run, hooks_.clock, candidate.idle_read);
    const double seconds = timing.seconds;
    if (job.baseline) {
        candidate.latest =
            seconds /
            time_and_check(*job.baseline, {run.amount, ++runs_}, hooks_.clock, candidate.idle_read).seconds;
    } else if (job.meter) {
        candidate.latest = timing.metered_share;
    } else {
        candidate.latest = (job.reading ? job.reading(run, seconds) : seconds) / (job.work * run.amount);
    }
    candidate.latest_late_share = timing.late_seconds / seconds;
    if (seconds < candidate.shortest_seconds) {
        candidate.shortest_seconds = seconds;
        candidate.shortest_amount = run.amount;
    }
    if (hooks_.log) {
        hooks_.log(formatted("{}: amount {} in {:.3f} ms ({:.3f} ms late), checked in {:.3f} ms: {} {}",
                             candidate.shape.name, run.amount, seconds * 1e3, timing.late_seconds * 1e3,
                             timing.check_seconds * 1e3, decimal(candidate.value(candidate.latest)),
                             candidate.unit.symbol));
    }
    return seconds;
}

}  // namespace odc
