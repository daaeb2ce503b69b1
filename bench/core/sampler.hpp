#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/catalogue.hpp"
#include "core/host.hpp"
#include "core/job.hpp"
#include "core/lockstep.hpp"
#include "core/result.hpp"
#include "core/timing.hpp"

namespace odc {

/// How long the sampler spends on what. Times are in seconds.
struct Pace {
    static constexpr double loose_start_share = 0.05;  // enough to tell shapes apart

    std::uint32_t first_amount = 1;
    double screening_run = 0;    // the length of a run while the shapes are compared
    int screening_rounds = 2;    // such runs per shape
    bool screens_again = false;  // the others get one more run after the winner was sampled
    double sampling_run = 0;     // the length of the winner's runs
    double most_stretch = 1;     // how many times as long either gets on a driver that is slow to answer
    double longest_launch = 0;   // what any run may grow to where starting the kernel is costly
    double start_share = loose_start_share;  // a sample grows until that start is this share of it
    std::size_t min_samples =
        1;                    // of the winner: three will do after noise_budget, and one after slow_budget
    double noise_budget = 0;  // after this long, noise is no reason to go on
    double slow_budget = 0;
    double precision = 0;  // stop once three samples lie within this share of the figure

    bool yields_between_samples = false;  // to the other processes of a round; otherwise all is one turn

    static const Pace full;
    static const Pace smoke;
    static const Pace brief;   // one point of a sweep
    static const Pace choice;  // a choice within a workload, where only the winner matters
};

/// Warms up, calibrates, times and stops. No other code reads a clock for a result.
class Sampler {
public:
    static double host_clock();

    struct Hooks {
        Clock clock = host_clock;
        std::function<double()> cpu_seconds_of_others = [] { return 0.0; };
        std::function<void(const std::string&)> log;  // optional
        /// In lockstep: waits for the round's other processes, and returns whether this one has a turn.
        std::function<bool(Want)> ask;
        StepGuard guard = [](const Shape& /*shape*/, const std::function<void()>& step) { step(); };
    };

    explicit Sampler(Hooks hooks) : hooks_(std::move(hooks)) {}

    /// Builds all shapes, screens them in turns, and samples the fastest further. A shape that throws a
    /// Failure is not run again. failure_of() tells what the shapes' outcomes mean for the metric.
    Measurement measure(const Shapes& shapes, const Unit& unit, const Pace& pace);

    /// A GPU lowers its clock while it waits for a slow compiler, and takes up to a second of work to raise
    /// it. This notes the speed of `probe`. From now on, timing starts only once the probe has run until it
    /// is that fast again. Throws the probe's failure, as measure() then does.
    void keep_clock_up(const Shape& probe);

    /// The load during all timed runs since the last call.
    Load take_load() { return std::exchange(load_, {}); }

private:
    struct Candidate;
    struct ClockWatch;

    void attempt(Candidate& candidate, const std::function<void()>& step) const;
    bool in_turn(Want want, const std::function<void()>& work);
    void raise_clock();
    void screen(std::vector<Candidate>& candidates, const Candidate* winner, const Pace& pace);
    Candidate* sample_fastest(std::vector<Candidate>& candidates, const Pace& pace);
    bool sample(Candidate& winner, Want want, const Pace& pace);
    double calibrated_sample(Candidate& candidate, double run_seconds, double longest_launch = 0,
                             double start_share = 1);
    double run_once(Candidate& candidate);

    Hooks hooks_;
    bool has_turn_ = false;
    std::uint32_t runs_ = 0;
    Load load_;
    std::shared_ptr<ClockWatch> clock_watch_;
};

}  // namespace odc
