#include "core/sampler.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>
#include <numeric>

#include "core/failure.hpp"
#include "core/text.hpp"

namespace odc {

const Pace Pace::full{.build_budget = 20,
                      .heat_run = 0.008,
                      .heats = 2,
                      .has_rematch = true,
                      .final_run = 0.02,
                      .min_samples = 5,
                      .final_budget = 0.3,
                      .slow_budget = 1.0,
                      .precision = 0.003};
const Pace Pace::smoke{.build_budget = 20,
                       .heat_run = 0.001,
                       .heats = 1,
                       .final_run = 0.002,
                       .min_samples = 1,
                       .final_budget = 0,
                       .slow_budget = 0,
                       .precision = 0};
const Pace Pace::brief{.build_budget = 10,
                       .heat_run = 0.002,
                       .heats = 2,
                       .final_run = 0.004,
                       .min_samples = 5,
                       .final_budget = 0.04,
                       .slow_budget = 0.2,
                       .precision = 0.01};
const Pace Pace::choice{.build_budget = 10,
                        .heat_run = 0.0005,
                        .heats = 2,
                        .final_run = 0,
                        .min_samples = 1,
                        .final_budget = 0,
                        .slow_budget = 0,
                        .precision = 0};

/// A shape and what is known of it. Samples are costs (seconds per piece of work, or an error), so that less
/// is better for every metric until the unit is applied.
struct Sampler::Contender {
    const Shape& shape;
    const Unit& unit;
    std::optional<Job> job;  // while it is in the running
    std::optional<Failure> failure;
    std::uint32_t amount = 1;
    double latest = 0;
    bool is_long = false;  // whether its latest run reached the length asked for
    double best = HUGE_VAL;
    std::vector<double> samples;  // of its final, in the unit

    double value(double cost) const {
        // PTS takes a result of 0 for no result.
        constexpr double smallest_error = 1e-4;
        switch (unit.quantity) {
            case Quantity::rate:
                return 1 / (cost * unit.scale);
            case Quantity::duration:
                return cost / unit.scale;
            default:
                return std::max(cost / unit.scale, smallest_error);
        }
    }

    template <typename Step>
    void attempt(const Log& log, Step step) {
        try {
            step();
        } catch (const Failure& reason) {
            failure = reason;
            job.reset();
            if (log) {
                log(formatted("{}: dropped: {}", shape.name, reason.what()));
            }
        }
    }

    ShapeOutcome outcome() const {
        if (job) {
            return {shape.name, value(best), ""};
        }
        return {shape.name, std::nullopt,
                failure ? formatted("{}: {}", label(failure->code()), failure->what())
                        : "not tried: the time for building shapes was used up"};
    }
};

namespace {

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

Spread spread_of(const std::vector<double>& values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    const auto [min, max] = std::minmax_element(values.begin(), values.end());
    return {values.size(), *min, *max, count > 1 ? std::sqrt(squares / (count - 1)) : 0};
}

/// Noise only ever lowers a rate, so its best sample is the truest. A latency is what users typically wait.
double estimate(const std::vector<double>& samples, const Unit& unit) {
    return unit.quantity == Quantity::rate ? *std::max_element(samples.begin(), samples.end())
                                           : median(samples);
}

bool is_enough(const std::vector<double>& samples, const Unit& unit, bool are_long, double seconds_spent,
               const Pace& pace) {
    if (unit.quantity == Quantity::error) {
        return true;
    }
    if (samples.size() < pace.min_samples) {
        return seconds_spent >= (samples.size() >= 3 ? pace.final_budget : pace.slow_budget);
    }
    const double figure = estimate(samples, unit);
    const auto confirms = [&](double sample) { return std::abs(sample - figure) <= pace.precision * figure; };
    // A few short runs agree within any spell, and a bus holds a lower speed for a tenth of a second at a
    // time.
    return seconds_spent >= pace.final_budget ||
           (are_long && std::count_if(samples.begin(), samples.end(), confirms) >= 3);
}

int gravity(const std::optional<Failure>& failure) {
    if (!failure) {
        return 0;
    }
    return failure->code() == Exit::unsupported ? 1 : (failure->code() == Exit::wrong ? 3 : 2);
}

}  // namespace

double Sampler::host_clock() {
    // Not steady_clock, which runs fast or slow while a time daemon corrects the date.
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC_RAW, &now);
    return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

Measurement Sampler::measure(const Shapes& shapes, const Unit& unit, const Pace& pace) {
    if (shapes.empty()) {
        throw Failure(Exit::unsupported, "no kernel shape suits this device");
    }
    std::vector<Contender> field;
    for (const Shape& shape : shapes) {
        field.push_back({shape, unit});
    }
    build(field, pace);
    for (int heat = 0; heat < pace.heats; ++heat) {
        hold_heat(field, nullptr, pace);
    }
    Contender* winner = &hold_final(field, pace);

    // The heats may have met a slow spell: a GPU raising its clock, or a driver's threads sharing a core.
    if (pace.has_rematch) {
        hold_heat(field, winner, pace);
        if (leader(field).best < 0.98 * winner->best) {
            winner = &hold_final(field, pace);
        }
    }

    const std::vector<double>& samples = winner->samples;
    Measurement measurement{estimate(samples, unit), spread_of(samples), winner->shape.name, {}};
    for (const Contender& contender : field) {
        measurement.shapes.push_back(contender.outcome());
    }
    return measurement;
}

/// All shapes are built before any is timed, since a device slows its clock while the compiler runs.
void Sampler::build(std::vector<Contender>& field, const Pace& pace) {
    const double start = clock_();
    bool has_one = false;
    for (Contender& contender : field) {
        if (has_one && clock_() - start > pace.build_budget) {
            break;
        }
        const auto build_and_try = [&] {
            contender.job = contender.shape.build();
            if (!contender.job->is_cold) {
                run_once(contender);
            }
        };
        contender.attempt(log_, [&] {
            if (has_one && guard_) {
                guard_(contender.shape.name, build_and_try);
            } else {
                build_and_try();
            }
            has_one = true;
        });
    }
}

/// The fastest shape that is still in the running. Throws if there is none.
Sampler::Contender& Sampler::leader(std::vector<Contender>& field) {
    const auto rank = [](const Contender& each) {
        return std::tuple(!each.job, -gravity(each.failure), each.best);
    };
    Contender& first =
        *std::min_element(field.begin(), field.end(),
                          [&](const Contender& a, const Contender& b) { return rank(a) < rank(b); });
    if (!first.job) {
        throw Failure(*first.failure);
    }
    return first;
}

void Sampler::hold_heat(std::vector<Contender>& field, const Contender* winner, const Pace& pace) {
    // One hiccup can make a shape look hopeless, so only the rematch leaves out those that are far behind.
    const double cutoff = winner != nullptr ? 3 * winner->best : HUGE_VAL;
    for (Contender& contender : field) {
        if (field.size() > 1 && &contender != winner && contender.job && contender.best <= cutoff) {
            contender.attempt(log_, [&] { calibrated_sample(contender, pace.heat_run); });
        }
    }
}

Sampler::Contender& Sampler::hold_final(std::vector<Contender>& field, const Pace& pace) {
    while (true) {
        Contender& winner = leader(field);
        if (winner.unit.quantity == Quantity::rate && std::isfinite(winner.best)) {
            // With its best heat among them, a spell of evenly slow samples does not pass for the peak.
            winner.samples.push_back(winner.value(winner.best));
        }
        const double start = clock_();
        winner.attempt(log_, [&] {
            do {
                winner.samples.push_back(winner.value(calibrated_sample(winner, pace.final_run)));
            } while (!is_enough(winner.samples, winner.unit, winner.is_long, clock_() - start, pace));
        });
        if (winner.job) {
            return winner;
        }
    }
}

/// Every sample calibrates, so one that was slowed by noise can't fix the amount too low.
double Sampler::calibrated_sample(Contender& contender, double run_seconds) {
    while (true) {
        const double seconds = run_once(contender);
        contender.is_long = seconds >= 0.6 * run_seconds;
        if (contender.is_long || contender.amount >= contender.job->max_amount) {
            contender.best = std::min(contender.best, contender.latest);
            return contender.latest;
        }
        const double wanted = std::ceil(contender.amount * std::min(run_seconds / seconds, 32.0));
        contender.amount = static_cast<std::uint32_t>(std::min<double>(wanted, contender.job->max_amount));
    }
}

double Sampler::run_once(Contender& contender) {
    const Job& job = *contender.job;
    const Run run{contender.amount, ++runs_};
    if (job.prepare) {
        job.prepare(run);
    }
    const double start = clock_();
    job.launch(run);
    const double seconds = clock_() - start;
    job.check(run);
    contender.latest = (job.reading ? job.reading(run, seconds) : seconds) / (job.work * run.amount);
    if (log_) {
        log_(formatted("{}: amount {} in {:.3f} ms, checked in {:.3f} ms: {} {}", contender.shape.name,
                       run.amount, seconds * 1e3, (clock_() - start - seconds) * 1e3,
                       decimal(contender.value(contender.latest)), contender.unit.symbol));
    }
    return seconds;
}

}  // namespace odc
