// Every metric in the catalogue against every fault. The runs are smoke runs, unless ODC_MATRIX=full.

#include <cstdlib>
#include <sstream>

#include "binaries/invocation.hpp"
#include "catch.hpp"
#include "core/catalogue.hpp"

using namespace odc::tests;

namespace {

Outcome run_faulty(const std::string& metric, const std::string& fault) {
    const char* mode = std::getenv("ODC_MATRIX");
    const std::string size = mode != nullptr && std::string(mode) == "full" ? "" : "--smoke";
    return invoke(metric, size + " --verbose --timeout " + (fault == "hang" ? "0.3" : "300"),
                  with_fault(fault));
}

std::string any_metric() {
    std::vector<std::string> ids;
    for (const odc::Metric& metric : odc::metrics()) {
        ids.emplace_back(metric.id);
    }
    return GENERATE_COPY(from_range(ids));
}

bool has_struck(const Outcome& outcome) {
    return outcome.errors.find("fault struck") != std::string::npos;
}

/// Counts the runs that passed their check although a fault struck in them. What strikes before the first is
/// left out, since it may have hit data that a workload prepares and then overwrites.
int runs_let_through(const Outcome& outcome) {
    int count = 0;
    bool is_first = true;
    bool is_struck = false;
    std::istringstream lines(outcome.errors);
    for (std::string line; std::getline(lines, line);) {
        if (line == "fault struck") {
            is_struck = true;
        } else if (line.find(": run: ") != std::string::npos) {
            count += is_struck && !is_first && line.find(": dropped: ") == std::string::npos ? 1 : 0;
            is_first = is_struck = false;
        }
    }
    return count;
}

/// For a fault that strikes whenever it can: no figure, or else it has touched none of the timed work.
void check_wrong_work_is_caught(const std::string& fault) {
    const std::string metric = any_metric();
    const Outcome outcome = run_faulty(metric, fault);
    INFO(metric << " under " << fault << "\n" << outcome.tail());
    CHECK(runs_let_through(outcome) == 0);
    CHECK((outcome.exit == 0) == !outcome.output.empty());
    CHECK((outcome.exit == 0 || outcome.exit == 3 || outcome.exit == 77));
    // A transfer's kernel only fills the buffer that the transfer overwrites.
    const bool overwrites_its_fill = metric == "write-buffer" || metric == "bus-download";
    if ((fault == "skip" || fault == "half-range") ? !overwrites_its_fill
                                                   : fault == "corrupt" && has_struck(outcome)) {
        CHECK(outcome.output.empty());
    }
}

void check_failure_is_named(const std::string& fault, const std::string& cause) {
    const std::string metric = any_metric();
    const Outcome outcome = run_faulty(metric, fault);
    INFO(metric << " under " << fault << "\n" << outcome.tail());
    CHECK(outcome.output.empty());
    if (outcome.exit != 77) {
        CHECK(outcome.exit == 1);
        CHECK_THAT(outcome.errors, ContainsSubstring(cause));
    }
}

void check_limits_are_kept(const std::string& fault) {
    const std::string metric = any_metric();
    const Outcome outcome = run_faulty(metric, fault);
    INFO(metric << " under " << fault << "\n" << outcome.tail());
    CHECK((outcome.exit == 0 || outcome.exit == 77));
    CHECK_FALSE(has_struck(outcome));
    CHECK(outcome.errors.find("wrong result") == std::string::npos);
}

}  // namespace

TEST_CASE("skipped launches are caught") {
    check_wrong_work_is_caught(GENERATE(as<std::string>(), "skip", "skip-late"));
}

TEST_CASE("half a range is caught") {
    check_wrong_work_is_caught(GENERATE(as<std::string>(), "half-range", "half-range-late"));
}

TEST_CASE("launches dropped among others are caught") {
    check_wrong_work_is_caught(
        GENERATE(as<std::string>(), "skip-first-of-batch", "skip-second-of-batch", "skip-one-in-seven"));
}

TEST_CASE("half a transfer is caught") {
    check_wrong_work_is_caught(GENERATE(as<std::string>(), "half-write", "half-read"));
}

TEST_CASE("a finish that does not wait is not believed") {
    check_wrong_work_is_caught("hasty-finish");
}

TEST_CASE("corrupt output is caught") {
    check_wrong_work_is_caught("corrupt");
}

TEST_CASE("a failed call is named with its error") {
    const auto [fault, cause] = GENERATE(table<std::string, std::string>(
        {{"fail-build", "clBuildProgram: CL_BUILD_PROGRAM_FAILURE"},
         {"fail-allocation", "clCreateBuffer: CL_MEM_OBJECT_ALLOCATION_FAILURE"},
         {"fail-enqueue", "clEnqueueNDRangeKernel: CL_OUT_OF_RESOURCES"}}));
    check_failure_is_named(fault, cause);
}

TEST_CASE("a crash or a hang is named") {
    const auto [fault, cause] = GENERATE(
        table<std::string, std::string>({{"crash", "crashed (Segmentation fault)"}, {"hang", "hung"}}));
    check_failure_is_named(fault, cause);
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
    const Outcome outcome = run_faulty("kernel-latency", fault);
    INFO(fault << "\n" << outcome.tail());
    CHECK(outcome.exit == 77);
    CHECK(outcome.output.empty());
    CHECK_THAT(outcome.errors, ContainsSubstring("event timestamps"));
}

TEST_CASE("an extension that does not compile costs only the shapes that use it") {
    const Outcome dot = run_faulty("int8-dot", "false-extensions");
    CHECK(dot.exit == 0);
    CHECK_THAT(dot.errors, ContainsSubstring("sdot4, 12 chains of width 1: dropped"));

    // A PoCL that really has half precision makes the claim true.
    const Outcome half = run_faulty("fp16", "false-extensions");
    CHECK(half.exit == (run_faulty("fp16", "none").exit == 0 ? 0 : 1));
}

TEST_CASE("a compiler that crashes or hangs on one shape costs only that shape") {
    const auto [fault, cause] = GENERATE(
        table<std::string, std::string>({{"crash-on-fma", "the driver crashed (Segmentation fault) on it"},
                                         {"hang-on-fma", "not built after 8 s"}}));
    const Outcome outcome = invoke("fp32", "--smoke --timeout 24", with_fault(fault));
    CHECK(outcome.exit == 0);
    CHECK_THAT(outcome.errors, ContainsSubstring("note: dropped the shape 'fma"));
    CHECK_THAT(outcome.errors, ContainsSubstring(cause));
}
