#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/catalogue.hpp"
#include "core/job.hpp"
#include "core/result.hpp"

namespace odc {

/// How long the sampler spends on what. Times are in seconds.
struct Pace {
    double build_budget;      // no further shape is built after this long
    double heat_run;          // the length of a run while shapes compete
    int heats;                // runs per shape
    bool has_rematch;         // the others get one more heat after the final
    double final_run;         // the length of the winner's runs
    std::size_t min_samples;  // of the winner: three will do after final_budget, and one after slow_budget
    double final_budget;      // after this long, noise is no reason to go on
    double slow_budget;
    double precision;  // stop once three samples lie within this share of the figure

    static const Pace full;
    static const Pace smoke;
    static const Pace brief;   // one point of a sweep
    static const Pace choice;  // a choice within a workload, where only the winner matters
};

/// Warms up, calibrates, times and stops. No other code reads a clock for a result.
class Sampler {
public:
    using Clock = std::function<double()>;
    using Log = std::function<void(const std::string&)>;

    static double host_clock();

    explicit Sampler(Clock clock = host_clock, Log log = {}, BuildGuard guard = {})
        : clock_(std::move(clock)), log_(std::move(log)), guard_(std::move(guard)) {}

    /// Builds the shapes, lets them compete in interleaved heats, and samples the winner further. A shape
    /// that throws a Failure is dropped; when none is left, the gravest Failure is thrown.
    Measurement measure(const Shapes& shapes, const Unit& unit, const Pace& pace);

private:
    struct Contender;

    void build(std::vector<Contender>& field, const Pace& pace);
    static Contender& leader(std::vector<Contender>& field);
    void hold_heat(std::vector<Contender>& field, const Contender* winner, const Pace& pace);
    Contender& hold_final(std::vector<Contender>& field, const Pace& pace);
    double calibrated_sample(Contender& contender, double run_seconds);
    double run_once(Contender& contender);

    Clock clock_;
    Log log_;
    BuildGuard guard_;
    std::uint32_t runs_ = 0;
};

}  // namespace odc
