// Costs that can be told without a clock. tests/faults/regressions covers those that need one.

#include "binaries/invocation.hpp"
#include "catch.hpp"
#include "core/result.hpp"

using namespace odc;
using namespace odc::test;

namespace {

double figure_under(const std::string& fault, const std::string& metric, const std::string& arguments = "") {
    const Ran outcome = invoke(metric, "--json " + arguments, with_fault(fault));
    INFO(metric << " under " << fault << "\n" << outcome.tail());
    REQUIRE(outcome.exit == 0);
    return parse_result(outcome.output).measurement.value;
}

}  // namespace

TEST_CASE("the footprint shows what a context takes, and what each launch leaks") {
    // A slow driver gets the fewest launches, whose leak fits into the gaps that a build leaves in the heap.
    const std::string speed = GENERATE("none", "slow-launch");
    INFO(speed);
    const double sound = figure_under(speed, "footprint");
    CHECK(figure_under(speed + ",large-context", "footprint") - sound == Approx(30).margin(3));
    // 100,000 strings of 100 bytes, each with 76 more for its list node and the allocator.
    CHECK(figure_under(speed + ",leak-per-launch", "footprint") - sound == Approx(17.6).margin(5));
}

TEST_CASE("start-up and binary-load include the driver's own delays") {
    // The faults sleep, so these bounds hold on any machine.
    CHECK(figure_under("slow-start", "start-up", "--smoke") >= 50);
    CHECK(figure_under("slow-binary", "binary-load", "--smoke") >= 5);
}

TEST_CASE("kernel-latency releases each event before the next launch") {
    const Ran outcome = invoke("kernel-latency", "--smoke", with_fault("list-events"));
    CHECK(outcome.exit == 0);
    CHECK(outcome.says("event made\nevent released\nevent made\n"));
    CHECK_FALSE(outcome.says("event made\nevent made\n"));
}
