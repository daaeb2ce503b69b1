#include "core/sampler.hpp"

#include <set>

#include "catch.hpp"
#include "results-parser/record/failure.hpp"

using namespace odc;

namespace {

constexpr Unit per_second{"per s", Quantity::rate, 1};

/// A device whose every step moves a fake clock.
struct Bench {
    double now = 0;
    std::vector<Run> launches;
    std::vector<Run> checks;
    Sampler sampler{{.clock = [this] { return now; }}};

    Job job(const std::function<double(Run)>& seconds, std::uint32_t max_amount = 1'000'000) {
        return {.work = 10,
                .max_amount = max_amount,
                .prepare = [this](Run) { now += 0.001; },
                .launch = [this, seconds](Run run) { launches.push_back(run), now += seconds(run); },
                .touch_output = [this] { now += 1e-5; },
                .check = [this](Run run) { checks.push_back(run), now += 0.001; }};
    }

    Job steady(double rate) {
        return job([rate](Run run) { return run.amount * 10 / rate; });
    }

    Measurement measure(const Shapes& shapes, const Unit& unit = per_second) {
        return sampler.measure(shapes, unit, Pace::full);
    }

    Exit failure_of(const Shapes& shapes) {
        const std::optional<Failure> failure = odc::failure_of(measure(shapes));
        return failure ? failure->code() : Exit::done;
    }
};

Shape shape(const std::string& name, const Job& job) {
    return {name, [job] { return job; }};
}

Shape broken(Exit code, bool is_speculative = false) {
    return {"broken", [code]() -> Job { throw Failure(code, "no good"); }, is_speculative};
}

}  // namespace

TEST_CASE("only the launch is timed, and every launch is checked") {
    Bench bench;
    const Measurement measured = bench.measure({shape("only", bench.steady(1e6))});
    CHECK(measured.value == Approx(1e6));
    CHECK(measured.samples.count == Pace::full.min_samples);
    CHECK(bench.checks.size() == bench.launches.size());
    std::set<std::uint32_t> stamps;
    for (const Run run : bench.launches) {
        CHECK(stamps.insert(run.stamp).second);
    }
}

TEST_CASE("a speed-up is taken run by run against its baseline, which is checked too") {
    constexpr Unit times{"x", Quantity::speedup, 1};
    Bench bench;
    Job faster = bench.steady(3e6);
    faster.baseline = std::make_shared<Job>(bench.steady(2e6));
    CHECK(bench.measure({shape("only", faster)}, times).value == Approx(1.5));
    CHECK(bench.checks.size() == bench.launches.size());

    faster.baseline->check = [](Run) { throw Failure(Exit::wrong, "no good"); };
    CHECK(bench.failure_of({shape("only", faster)}) == Exit::wrong);
}

TEST_CASE("runs are calibrated to tens of milliseconds on a slow and on a fast device") {
    const double rate = GENERATE(1e4, 1e8);
    Bench bench;
    bench.measure({shape("only", bench.steady(rate))});
    CHECK(bench.launches.back().amount * 10 / rate == Approx(Pace::full.sampling_run).epsilon(0.4));
}

TEST_CASE("a slow first run and a hiccup during calibration do not lower the result") {
    Bench bench;
    const Job job = bench.job([](Run run) { return 1e-5 + run.amount * 1e-6 + (run.stamp <= 2 ? 0.1 : 0); });
    CHECK(bench.measure({shape("only", job)}).value == Approx(1e7).epsilon(0.01));
}

TEST_CASE("a costly start of a kernel does not pass for slow rounds") {
    const double start = GENERATE(0.003, 0.007, 0.025);
    CAPTURE(start);
    Bench bench;
    Job costly = bench.job([=](Run run) { return start + run.amount * 1e-5; });
    costly.counts_rounds = true;
    const Measurement measured = bench.measure({shape("slower", bench.steady(7e5)), shape("costly", costly)});
    CHECK(measured.shape == "costly");
    CHECK(measured.value > 0.85e6);
    for (const Run run : bench.launches) {
        CHECK(start + run.amount * 1e-5 <= Pace::full.longest_launch + 1e-5);
    }
}

TEST_CASE("a start of a millisecond costs a figure at most 2.5%") {
    const double start = GENERATE(0.0004, 0.0007, 0.001);
    CAPTURE(start);
    Bench bench;
    Job job = bench.job([=](Run run) { return start + run.amount * 1e-5; });
    job.counts_rounds = true;
    CHECK(bench.measure({shape("only", job)}).value >= 0.975e6);
}

TEST_CASE("costly rounds make a run no longer than two of them or the usual length") {
    const double round = GENERATE(1e-5, 0.005, 0.03);
    CAPTURE(round);
    Bench bench;
    Job job = bench.job([=](Run run) { return 2e-5 + run.amount * round; });
    job.counts_rounds = true;
    bench.measure({shape("only", job)});
    CHECK(bench.launches.back().amount * round <= std::max(2 * round, Pace::full.sampling_run));
}

TEST_CASE("a launch that takes no time ends at the job's largest amount") {
    Bench bench;
    bench.measure({shape("only", bench.job([](Run) { return 1e-9; }, 5000))});
    CHECK(bench.launches.back().amount == 5000);
}

TEST_CASE("the fastest shape wins and all are reported") {
    Bench bench;
    const Measurement measured =
        bench.measure({shape("slow", bench.steady(1e5)), shape("fast", bench.steady(3e6)),
                       shape("middle", bench.steady(2e6))});
    CHECK(measured.shape == "fast");
    CHECK(measured.value == Approx(3e6));
    REQUIRE(measured.shapes.size() == 3);
    CHECK(*measured.shapes[0].value == Approx(1e5));
}

TEST_CASE("a hiccup in its first screening run does not rule a shape out") {
    Bench bench;
    const Job stumbling =
        bench.job([runs = 0](Run run) mutable { return run.amount * 5e-6 + (++runs == 2 ? 0.05 : 0); });
    CHECK(bench.measure({shape("slower", bench.steady(1e6)), shape("faster", stumbling)}).shape == "faster");
}

TEST_CASE("a shape that was screened in a slow spell gets another chance") {
    Bench bench;
    const Job unlucky = bench.job([&](Run run) { return run.amount * (bench.now < 0.1 ? 1e-5 : 5e-6); });
    const Measurement measured =
        bench.measure({shape("lucky", bench.steady(1.5e6)), shape("unlucky", unlucky)});
    CHECK(measured.shape == "unlucky");
    CHECK(measured.value == Approx(2e6));
}

TEST_CASE("the winner is not decided by how long the driver takes to answer") {
    // As under Zink: a read takes 0.1 ms, and the wait for a run several times that, now more and now less.
    Bench bench;
    const auto waiting = [&](const std::string& name, double launch_seconds, double wait_seconds,
                             std::uint32_t max_amount) {
        Job job = bench.job([=](Run run) { return wait_seconds + run.amount * launch_seconds; }, max_amount);
        job.touch_output = [&] { bench.now += 1e-4; };
        return shape(name, job);
    };
    const Shapes tiles{waiting("slow and lucky", 2e-4, 3e-4, 8), waiting("fast", 1e-4, 5e-4, 8)};
    CHECK(bench.sampler.measure(tiles, per_second, Pace::choice).shape == "fast");
    const Shapes shapes{waiting("slow and lucky", 1.05e-4, 3e-4, 10'000),
                        waiting("fast", 1e-4, 1e-3, 10'000)};
    CHECK(bench.measure(shapes).shape == "fast");
}

TEST_CASE("a duration is reported per piece of work, and the shortest wins") {
    Bench bench;
    const Measurement measured =
        bench.measure({shape("slow", bench.steady(1e5)), shape("fast", bench.steady(2e5))},
                      {"us", Quantity::duration, 1e-6});
    CHECK(measured.value == Approx(5));
}

TEST_CASE("noise earns more samples, within the budget") {
    Bench bench;
    const Job job = bench.job([](Run run) { return 0.025 - 0.001 * (run.stamp % 11); }, 1);
    const Measurement measured = bench.measure({shape("only", job)});
    CHECK(measured.samples.count > Pace::full.min_samples);
    CHECK(measured.samples.min == Approx(10 / 0.025));
    CHECK(measured.value == Approx(10 / 0.015));
    CHECK(bench.now < Pace::full.noise_budget + 0.1);
}

TEST_CASE("runs that can't be lengthened outlast a slow spell") {
    Bench bench;
    const Job job = bench.job([&](Run) { return bench.now < 0.2 ? 0.005 : 0.004; }, 1);
    CHECK(bench.measure({shape("only", job)}).value == Approx(10 / 0.004));
}

TEST_CASE("a latency is the median of its samples") {
    Bench bench;
    const Job job =
        bench.job([](Run run) { return run.stamp == 3 ? 0.01 : (run.stamp == 4 ? 0.09 : 0.02); }, 1);
    CHECK(bench.measure({shape("only", job)}, {"ms", Quantity::duration, 1e-3}).value == Approx(2));
}

TEST_CASE("a very slow job is sampled once") {
    Bench bench;
    CHECK(bench.measure({shape("only", bench.job([](Run) { return 5.0; }, 1))}).samples.count == 1);
    CHECK(bench.launches.size() == 2);
}

TEST_CASE("a winner that goes wrong late loses all its samples, and costs the metric") {
    Bench bench;
    Job cheat = bench.steady(1e9);
    cheat.check = [](Run run) {
        if (run.amount > 900'000) {
            throw Failure(Exit::wrong, "lost a launch");
        }
    };
    const Measurement measured = bench.measure({shape("cheat", cheat), shape("honest", bench.steady(1e6))});
    CHECK(measured.value == Approx(1e6));
    CHECK_FALSE(measured.shapes[0].value);
    CHECK(failure_of(measured)->code() == Exit::wrong);
    CHECK(std::string(failure_of(measured)->what()) == "lost a launch, in the shape 'cheat'");
}

TEST_CASE("the most severe failure of a shape that the driver promises is the metric's") {
    Bench bench;
    CHECK(bench.failure_of({}) == Exit::unsupported);
    CHECK(bench.failure_of({broken(Exit::unsupported)}) == Exit::unsupported);
    CHECK(bench.failure_of({broken(Exit::unsupported), broken(Exit::failed)}) == Exit::failed);
    CHECK(bench.failure_of({broken(Exit::failed), broken(Exit::wrong), broken(Exit::unsupported)}) ==
          Exit::wrong);

    const Shape sound = shape("sound", bench.steady(1e6));
    CHECK(bench.failure_of({sound, broken(Exit::failed)}) == Exit::failed);
    CHECK(bench.failure_of({sound, broken(Exit::unsupported)}) == Exit::done);
    CHECK(bench.failure_of({broken(Exit::wrong, true), sound}) == Exit::done);
    CHECK(bench.failure_of({broken(Exit::failed, true)}) == Exit::unsupported);
}

TEST_CASE("a slow compiler does not change which shapes are tried") {
    Bench bench;
    const Shape slow_to_build{"first", [&] { return bench.now += 1000, bench.steady(1e6); }};
    CHECK(bench.measure({slow_to_build, shape("second", bench.steady(1e7))}).shape == "second");
}

TEST_CASE("a clock that fell during a slow build is raised before anything is timed") {
    Bench bench;
    const double work_to_raise = GENERATE(1.0, HUGE_VAL);
    double work_still_needed = 0;
    const Job job = bench.job([&](Run run) {
        const double seconds = run.amount * (work_still_needed > 0 ? 3e-5 : 1e-5);
        work_still_needed -= seconds;
        return seconds;
    });
    bench.sampler.keep_clock_up(shape("probe", job));
    const Shape slow_to_build{"only",
                              [&] { return bench.now += 10, work_still_needed = work_to_raise, job; }};
    CHECK(bench.measure({slow_to_build}).value == Approx(work_to_raise == 1 ? 1e6 : 1e6 / 3));

    // Whether it came back or not, there is nothing more to wait for.
    const double start = bench.now += 1;
    bench.measure({shape("only", job)});
    CHECK(bench.now - start < 0.5);
}

TEST_CASE("work that is done only when the output is read counts in full") {
    Bench bench;
    const double share_put_off = GENERATE(0.05, 0.5, 1.0);
    double pending = 0;
    Job job = bench.job([&](Run run) {
        pending = share_put_off * run.amount * 1e-5;
        return run.amount * 1e-5 - pending;
    });
    job.touch_output = [&] { bench.now += std::exchange(pending, 0) + 0.001; };
    const Measurement measured = bench.measure({shape("only", job)});
    CHECK(measured.value == Approx(1e6));
    CHECK(measured.late_share == Approx(share_put_off));
}

TEST_CASE("a slow read of the output does not lower the figure of a sound driver") {
    Bench bench;
    Job job = bench.steady(1e6);
    job.touch_output = [&, reads = 0]() mutable { bench.now += 0.005 + (++reads % 2 == 1 ? 1e-4 : 0); };
    const Measurement measured = bench.measure({shape("only", job)});
    CHECK(measured.value == Approx(1e6));
    CHECK(measured.late_share == 0);
}

TEST_CASE("load is counted during timed runs, and not during builds") {
    Bench bench;
    bench.sampler = Sampler({.clock = [&] { return bench.now; },
                             .cpu_seconds_of_others = [&] { return std::max(0.0, bench.now - 100); }});
    bench.measure({{"only", [&] { return bench.now += 100, bench.steady(1e6); }}});
    CHECK(bench.sampler.take_load().busy_cores() == Approx(1));
    CHECK(bench.sampler.take_load().seconds == 0);
}

TEST_CASE("an error is read once, and zero is raised to a figure that PTS keeps") {
    Bench bench;
    Job exact = bench.job([](Run) { return 0.001; }, 1);
    exact.reading = [](Run, double) { return 0.0; };
    exact.is_cold = true;
    CHECK(bench.measure({shape("only", exact)}, {"ULP", Quantity::error, 1}).value == 1e-4);
    CHECK(bench.launches.size() == 1);
}
