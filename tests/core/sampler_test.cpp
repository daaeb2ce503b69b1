#include "core/sampler.hpp"

#include <set>

#include "catch.hpp"
#include "core/failure.hpp"

using namespace odc;

namespace {

constexpr Unit per_second{"per s", Quantity::rate, 1};

/// A device whose every step moves a fake clock.
struct Bench {
    double now = 0;
    std::vector<Run> launches;
    std::vector<Run> checks;
    Sampler sampler{[this] { return now; }};

    Job job(const std::function<double(Run)>& seconds, std::uint32_t max_amount = 1'000'000) {
        return {.work = 10,
                .max_amount = max_amount,
                .prepare = [this](Run) { now += 0.001; },
                .launch = [this, seconds](Run run) { launches.push_back(run), now += seconds(run); },
                .check = [this](Run run) { checks.push_back(run), now += 0.001; }};
    }

    Job steady(double rate) {
        return job([rate](Run run) { return run.amount * 10 / rate; });
    }

    Measurement measure(const Shapes& shapes, const Unit& unit = per_second) {
        return sampler.measure(shapes, unit, Pace::full);
    }

    Exit failure_of(const Shapes& shapes) {
        try {
            measure(shapes);
        } catch (const Failure& failure) {
            return failure.code();
        }
        return Exit::done;
    }
};

Shape shape(const std::string& name, const Job& job) {
    return {name, [job] { return job; }};
}

Shape broken(Exit code) {
    return {"broken", [code]() -> Job { throw Failure(code, "no good"); }};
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

TEST_CASE("runs are calibrated to tens of milliseconds on a slow and on a fast device") {
    const double rate = GENERATE(1e4, 1e8);
    Bench bench;
    bench.measure({shape("only", bench.steady(rate))});
    CHECK(bench.launches.back().amount * 10 / rate == Approx(Pace::full.final_run).epsilon(0.4));
}

TEST_CASE("a slow first run and a hiccup during calibration do not lower the result") {
    Bench bench;
    const Job job = bench.job([](Run run) { return 1e-5 + run.amount * 1e-6 + (run.stamp <= 2 ? 0.1 : 0); });
    CHECK(bench.measure({shape("only", job)}).value == Approx(1e7).epsilon(0.01));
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

TEST_CASE("a hiccup in its first heat does not rule a shape out") {
    Bench bench;
    const Job stumbling =
        bench.job([runs = 0](Run run) mutable { return run.amount * 5e-6 + (++runs == 2 ? 0.05 : 0); });
    CHECK(bench.measure({shape("slower", bench.steady(1e6)), shape("faster", stumbling)}).shape == "faster");
}

TEST_CASE("a shape whose heats fell in a slow spell wins the rematch") {
    Bench bench;
    const Job unlucky = bench.job([&](Run run) { return run.amount * (bench.now < 0.1 ? 1e-5 : 5e-6); });
    const Measurement measured =
        bench.measure({shape("lucky", bench.steady(1.5e6)), shape("unlucky", unlucky)});
    CHECK(measured.shape == "unlucky");
    CHECK(measured.value == Approx(2e6));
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
    CHECK(bench.now < Pace::full.final_budget + 0.1);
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

TEST_CASE("a winner that goes wrong late is dropped with all its samples") {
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
    CHECK(measured.shapes[0].dropped == "wrong result: lost a launch");
}

TEST_CASE("with no shape left, the gravest failure is the metric's") {
    Bench bench;
    CHECK(bench.failure_of({}) == Exit::unsupported);
    CHECK(bench.failure_of({broken(Exit::unsupported)}) == Exit::unsupported);
    CHECK(bench.failure_of({broken(Exit::unsupported), broken(Exit::failed)}) == Exit::failed);
    CHECK(bench.failure_of({broken(Exit::failed), broken(Exit::wrong), broken(Exit::unsupported)}) ==
          Exit::wrong);
}

TEST_CASE("a slow compiler ends the search for shapes") {
    Bench bench;
    const Shape slow_to_build{"first", [&] { return bench.now += 100, bench.steady(1e6); }};
    const Measurement measured = bench.measure({slow_to_build, shape("second", bench.steady(1e7))});
    CHECK(measured.shape == "first");
    CHECK_THAT(measured.shapes[1].dropped, ContainsSubstring("not tried"));
}

TEST_CASE("an error is read once, and zero is raised to a figure that PTS keeps") {
    Bench bench;
    Job exact = bench.job([](Run) { return 0.001; }, 1);
    exact.reading = [](Run, double) { return 0.0; };
    exact.is_cold = true;
    CHECK(bench.measure({shape("only", exact)}, {"ULP", Quantity::error, 1}).value == 1e-4);
    CHECK(bench.launches.size() == 1);
}
