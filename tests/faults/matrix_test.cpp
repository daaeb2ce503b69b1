// Every metric in the catalogue against every fault. The runs are smoke runs, unless ODC_MATRIX=full. Each
// case asserts that its fault struck, or that the metric gives the driver none of the commands that it
// strikes.

#include <cstdlib>
#include <regex>

#include "binaries/invocation.hpp"
#include "catch.hpp"
#include "core/catalogue.hpp"

using namespace odc;
using namespace odc::test;

namespace {

constexpr int long_timeout = 300;

/// PoCL is given half precision and a matrix unit, so that no metric is left out.
Ran run_faulty(const Metric& metric, const std::string& fault, int timeout = long_timeout) {
    const char* mode = std::getenv("ODC_MATRIX");
    const std::string size = mode != nullptr && std::string(mode) == "full" ? "" : "--smoke";
    return invoke(
        std::string(metric.id), size + " --verbose --timeout " + std::to_string(timeout),
        with_fault(((metric.commands & routes) != 0 ? "pose-as-gpu,matrix-unit," : "half,") + fault));
}

/// A hang costs the whole timeout, so that starts short. It grows if the machine is too slow to reach the
/// hang.
Ran run_until_hang(const Metric& metric) {
    for (int timeout = 1;; timeout *= 4) {
        Ran outcome = run_faulty(metric, "hang", timeout);
        if (outcome.has_struck() || !outcome.says("hung") || timeout >= long_timeout) {
            return outcome;
        }
    }
}

/// A driver loses the figure of a route that it never promised, and is not blamed.
int status_for(const Metric& metric, int failure) {
    return (metric.commands & routes) != 0 ? 77 : failure;
}

void check_wrong_work_is_caught(const std::string& fault, Commands struck_commands) {
    for (const Metric& metric : metrics()) {
        const Ran outcome = run_faulty(metric, fault);
        INFO(metric.id << " under " << fault << "\n" << outcome.tail());
        const bool must_strike = (metric.commands & struck_commands) != 0;
        CHECK(outcome.has_struck() == must_strike);
        CHECK(outcome.exit == (must_strike ? status_for(metric, 3) : 0));
        CHECK(outcome.output.empty() == must_strike);
    }
}

void check_failure_is_named(const std::string& fault, const std::string& cause) {
    for (const Metric& metric : metrics()) {
        const Ran outcome = fault == "hang" ? run_until_hang(metric) : run_faulty(metric, fault);
        INFO(metric.id << " under " << fault << "\n" << outcome.tail());
        const bool must_strike = fault == "fail-allocation" || (metric.commands & no_kernels) == 0;
        CHECK(outcome.has_struck() == must_strike);
        CHECK(outcome.exit == (must_strike ? status_for(metric, 1) : 0));
        CHECK(outcome.output.empty() == must_strike);
        const bool only_lacks_routes = fault == "fail-build" && (metric.commands & routes) != 0;
        CHECK(outcome.says(cause) == (must_strike && !only_lacks_routes));
    }
}

void check_limits_are_kept(const std::string& fault) {
    for (const Metric& metric : metrics()) {
        const Ran outcome = run_faulty(metric, fault);
        INFO(metric.id << " under " << fault << "\n" << outcome.tail());
        CHECK((outcome.has_struck() || (metric.commands & no_kernels) != 0));
        CHECK((outcome.exit == 0 || outcome.exit == 77));
        CHECK_FALSE(outcome.says("limit broken"));
    }
}

/// The time of the shortest run that --verbose tells of.
double shortest_run_in_ms(const Ran& outcome) {
    const std::regex time("amount [0-9]+ in ([0-9.]+) ms");
    std::vector<double> times;
    std::transform(std::sregex_iterator(outcome.errors.begin(), outcome.errors.end(), time), {},
                   std::back_inserter(times), [](const std::smatch& found) { return std::stod(found[1]); });
    REQUIRE_FALSE(times.empty());
    return std::ranges::min(times);
}

}  // namespace

TEST_CASE("skipped launches are caught") {
    check_wrong_work_is_caught(GENERATE("skip", "skip-late"), launches);
}

TEST_CASE("half a range is caught") {
    check_wrong_work_is_caught(GENERATE("half-range", "half-range-late"), launches);
}

TEST_CASE("launches dropped among others are caught") {
    check_wrong_work_is_caught("skip-first-of-batch", launches);
    check_wrong_work_is_caught("skip-second-of-batch", batches);
    check_wrong_work_is_caught("skip-one-in-seven", launches);
}

TEST_CASE("half a transfer is caught") {
    check_wrong_work_is_caught("half-write", uploads);
    check_wrong_work_is_caught("half-read", readbacks);
    check_wrong_work_is_caught("half-copy", copies);
}

TEST_CASE("corrupt output is caught") {
    check_wrong_work_is_caught("corrupt", readbacks);
}

TEST_CASE("work that is put off until after the wait is still timed") {
    const std::string fault = GENERATE("defer", "hasty-finish");
    for (const Metric& metric : metrics()) {
        const Ran outcome = run_faulty(metric, fault);
        INFO(metric.id << " under " << fault << "\n" << outcome.tail());
        const bool must_strike = (metric.commands & no_kernels) == 0;
        CHECK(outcome.has_struck() == must_strike);
        CHECK(outcome.exit == ((metric.commands & waits) != 0 ? 3 : 0));
        // The fault sleeps for 5 ms before it does the work, so this bound holds on any machine.
        const bool only_reads = metric.family.id == "transfer" && (metric.commands & uploads) == 0;
        if (must_strike && metric.unit.quantity != Quantity::error && !only_reads) {
            CHECK(shortest_run_in_ms(outcome) > 1);
        }
    }
}

TEST_CASE("a failed call is named with its error") {
    check_failure_is_named("fail-build", "clBuildProgram: CL_BUILD_PROGRAM_FAILURE");
    check_failure_is_named("fail-allocation", "clCreateBuffer: CL_MEM_OBJECT_ALLOCATION_FAILURE");
    check_failure_is_named("fail-enqueue", "clEnqueueNDRangeKernel: CL_OUT_OF_RESOURCES");
}

TEST_CASE("a crash or a hang is named") {
    // The crashes come first, and leave the programs in PoCL's cache for the hangs' short timeout.
    check_failure_is_named("crash", "crashed (Segmentation fault)");
    check_failure_is_named("hang", "hung");
}

TEST_CASE("tiny allocations give a true figure or none") {
    check_limits_are_kept("tiny-allocation");
}

TEST_CASE("tiny work-groups and local memory give a true figure or none") {
    check_limits_are_kept("tiny-groups");
}

TEST_CASE("impossible timestamps give no latency") {
    const std::string fault =
        GENERATE("time-zero", "time-frozen", "time-backwards", "time-fast", "time-slow");
    const Ran outcome = run_faulty(*find_metric("kernel-latency"), fault);
    INFO(fault << "\n" << outcome.tail());
    CHECK(outcome.has_struck());
    CHECK(outcome.exit == 77);
    CHECK(outcome.output.empty());
    CHECK(outcome.says("event timestamps"));
}
