#include <algorithm>
#include <cctype>
#include <cmath>
#include <utility>

#include "binaries/invocation.hpp"
#include "catch.hpp"
#include "core/result.hpp"

using namespace odc;
using namespace odc::test;

namespace {

void check_smoke_run(const Metric& metric) {
    const Ran outcome = invoke(std::string(metric.id), "--smoke");
    INFO(metric.id << "\n" << outcome.tail());
    if (outcome.exit == 77 && (metric.id == "fp16" || (metric.commands & routes) != 0)) {
        CHECK(outcome.output.empty());
        return;
    }
    REQUIRE(outcome.exit == 0);

    const std::size_t start = outcome.output.find(": ") + 2;
    const std::string value = outcome.output.substr(start, outcome.output.find(' ', start) - start);
    CHECK(outcome.output == result_line(metric, value) + "\n");
    CHECK(value.find_first_not_of("0123456789.") == std::string::npos);
    const std::string significant = value.substr(value.find_first_not_of("0."));
    CHECK(std::ranges::count_if(significant, isdigit) >= 4);
}

}  // namespace

TEST_CASE("every metric's smoke run prints its line") {
    for (const Metric& metric : metrics()) {
        check_smoke_run(metric);
    }
}

TEST_CASE("the manual says which symptom each metric explains") {
    const std::string manual =
        Scratch().run("sed '/BEGIN GENERATED/q' '" ODC_SOURCE_DIR "/docs/metrics.md'").output;
    for (const Metric& metric : metrics()) {
        CHECK_THAT(manual, ContainsSubstring('`' + std::string(metric.id) + '`'));
    }
}

TEST_CASE("the JSON names the driver, the device and every shape") {
    const Ran outcome = invoke("fp32", "--smoke --json");
    const Result result = parse_result(outcome.output);
    CHECK(result.smoke);
    CHECK_THAT(result.driver.name, ContainsSubstring("PoCL"));
    CHECK(result.device.type == "cpu");
    CHECK_FALSE(result.limit);
    CHECK(result.measurement.samples.max == result.measurement.value);
    REQUIRE(result.measurement.shapes.size() > 1);
    for (const ShapeOutcome& shape : result.measurement.shapes) {
        CHECK(shape.value.value_or(HUGE_VAL) <= result.measurement.value);
    }
}

TEST_CASE("transfers within shared memory say so") {
    for (const Metric* metric : metrics_of(*find_family("transfer"))) {
        CHECK_THAT(invoke(std::string(metric->id), "--smoke").errors,
                   ContainsSubstring("shares the host's memory"));
    }
}

TEST_CASE("PoCL's sin is within the specification, and not exact") {
    const Result result = parse_result(invoke("sin-error", "--json").output);
    CHECK(result.measurement.value > 0.49);
    CHECK(result.measurement.value <= 4);
    CHECK(result.notes.empty());
}

TEST_CASE("a builtin's result has its worst error, and what the driver tells of its kernel") {
    const Result result = parse_result(invoke("exp", "--smoke --json").output);
    REQUIRE_FALSE(result.measurement.shapes.empty());
    for (const ShapeOutcome& shape : result.measurement.shapes) {
        CHECK(shape.facts.at(fact::worst_ulp) > 0.49);
        CHECK(shape.facts.at(fact::worst_ulp) <= 3);
        CHECK(shape.facts.at(fact::largest_group) >= 1);
        CHECK(shape.facts.at(fact::local_bytes) == 0);
        CHECK(shape.facts.contains(fact::private_bytes));
    }
}

TEST_CASE("a metric has a sweep just where the catalogue says so") {
    for (const Metric& metric : metrics()) {
        INFO(metric.id);
        CHECK(invoke(std::string(metric.id), "--smoke --sweep").exit ==
              ((metric.commands & sweeps) != 0 ? 0 : 2));
    }
}

TEST_CASE("a sweep gives rising sizes and a figure for each") {
    const std::string metric =
        GENERATE("mem-copy", "bus-readback", "triad", "launch-out-of-order", "native-sin");
    const Ran outcome = invoke(metric, "--smoke --sweep");
    INFO(metric << "\n" << outcome.tail());
    const Result result = parse_result(outcome.output);
    REQUIRE_FALSE(result.curves.empty());
    for (const Curve& curve : result.curves) {
        CHECK(curve.points.size() >= 3);
        double previous = 0;
        for (const CurvePoint& point : curve.points) {
            CHECK(point.x > std::exchange(previous, point.x));
            CHECK(point.value > 0);
        }
    }
}

TEST_CASE("a sweep gives the time of a launch only where its figure tells it") {
    for (const std::string metric : {"round-trip", "launch-in-order", "cache-latency", "barrier"}) {
        const bool times_launches = metric == "round-trip" || metric == "launch-in-order";
        const Result result = parse_result(invoke(metric, "--smoke --sweep").output);
        INFO(metric);
        REQUIRE_FALSE(result.curves.empty());
        for (const Curve& curve : result.curves) {
            const CurvePoint& point = curve.points.at(0);
            CHECK(std::abs(point.seconds - (times_launches ? point.value * 1e-6 : 0)) < 1e-12);
        }
    }
}

TEST_CASE("kernels have no race and use no uninitialised value under Oclgrind") {
    const std::string oclgrind = "/usr/lib/oclgrind/liboclgrind-rt-icd.so";
    if (!std::filesystem::exists(oclgrind)) {
        std::puts("Skipped: Oclgrind is not installed.");
        std::exit(77);
    }
    for (const Metric& metric : metrics()) {
        // The networks and applications are tested there on smaller inputs, beside their other tests.
        // Oclgrind has no half precision.
        if (metric.family.id == "inference" || metric.family.id == "apps" || metric.id == "fp16") {
            continue;
        }
        // Oclgrind 21.10 can't follow values through optimised code, nor out of images and fills.
        const Ran outcome = invoke(
            std::string(metric.id), "--smoke --driver " + oclgrind,
            std::string(
                "OCLGRIND_DATA_RACES=1 OCLGRIND_BUILD_OPTIONS=-cl-opt-disable OCLGRIND_UNINITIALIZED=") +
                (metric.id == "texture-read" || metric.id == "image-stream" || metric.id == "fill-buffer" ||
                         metric.id.starts_with("gemm")
                     ? "0"
                     : "1"));
        INFO(metric.id << "\n" << outcome.tail());
        CHECK((outcome.exit == 0 || outcome.exit == 77));
        CHECK(!outcome.errors.contains("Kernel:"));
    }
}
