// Two real drivers in one round.

#include "binaries/invocation.hpp"
#include "catch.hpp"
#include "core/host.hpp"
#include "core/sizing.hpp"
#include "results-parser/record/text.hpp"

using namespace odc;
using namespace odc::test;

namespace {

/// The CSV of one round, with a fault for each of the columns a and b.
Ran run_round(const Scratch& scratch, const std::string& arguments, const std::string& first,
              const std::string& second) {
    if (trials_that_fit({.type = "cpu"}, available_memory()) < 2) {
        scratch.skip("there is too little memory for two trials at once");
    }
    return scratch.run(
        formatted("export ODC_REAL_DRIVER='{0}'; '{1}/odc' run {2} --trials 1 --out out --driver 'a={3}' "
                  "--driver 'b={3}' "
                  "--env a:ODC_FAULT={4} --env b:ODC_FAULT={5} >&2; '{1}/odc' compare out --format csv",
                  pocl_library(), ODC_BIN_DIR, arguments, faulty_library(), first, second));
}

}  // namespace

TEST_CASE("drivers take turns run by run, and one that never rests is stopped for the other's turn") {
    const Scratch scratch;
    const Ran round = run_round(scratch, "round-trip", "restless", "restless");
    CHECK_THAT(round.output, ContainsSubstring(",a,measured,") && ContainsSubstring(",b,measured,"));
    // Both write their id all the time, so a long stretch of one id is a turn.
    CHECK(std::stoi(scratch.run("uniq -c shared | awk '$1 >= 8' | wc -l").output) >= 6);
}

TEST_CASE("a driver that crashes or hangs in its turn costs the other nothing") {
    fill_cache("md5", "");
    const std::string fault = GENERATE("crash-in-sixth-launch", "hang-in-sixth-launch");
    const Ran round = run_round(Scratch(), "md5 --timeout 5", "none", fault);
    INFO(round.tail());
    CHECK_THAT(round.output, ContainsSubstring(",a,measured,") && ContainsSubstring(",b,failed,"));
}

TEST_CASE("waiting for a slow driver is no hang") {
    fill_cache("int8", "");
    const Ran round = run_round(Scratch(), "int8 --timeout 3", "none", "slow-build");
    INFO(round.tail());
    CHECK_THAT(round.output, ContainsSubstring(",a,measured,") && ContainsSubstring(",b,measured,"));
}

TEST_CASE("a device that serves one process at a time is not blamed for that") {
    const Ran round = run_round(Scratch(), "md5", "one-context", "one-context");
    CHECK_THAT(round.output, ContainsSubstring(",a,measured,") && ContainsSubstring(",b,measured,") &&
                                 ContainsSubstring("measured alone, since"));
}
