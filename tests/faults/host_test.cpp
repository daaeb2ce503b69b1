// What the machine does to a sound driver: other load, pauses, caps on memory and other runs.

#include <cstdlib>

#include "binaries/invocation.hpp"
#include "catch.hpp"
#include "core/result.hpp"
#include "results-parser/record/text.hpp"

using namespace odc;
using namespace odc::test;

namespace {

/// Settings for invoke() that run the binary from a bash script, as "$@".
std::string inside(const Scratch& scratch, const std::string& script) {
    return "bash " + scratch.write("script", script);
}

}  // namespace

TEST_CASE("a trial beside a busy program is taken again, and then says so") {
    const Scratch scratch;
    const Result result = parse_result(invoke("md5", "--json", inside(scratch, R"(
        core=$(sed -En 's/^Cpus_allowed_list:\s*([0-9]+).*/\1/p' /proc/self/status)
        for _ in 1 2 3; do taskset -c "$core" timeout 120 yes >/dev/null & done
        taskset -c "$core" "$@"
        kill $(jobs -p))"))
                                           .output);
    CHECK(result.outcome == Exit::done);
    CHECK(result.attempts == 3);
    CHECK(result.usable_cores <= 1);
    CHECK_THAT(joined(result.notes, "\n"), ContainsSubstring("other programs kept the processor busy"));
}

TEST_CASE("a run that is suspended for longer than its timeout has not hung") {
    fill_cache("int8", "--smoke");
    const Scratch scratch;
    const Ran outcome =
        invoke("int8", "--smoke --timeout 3", with_fault("slow-build") + " " + inside(scratch, R"(
        set -m
        "$@" &
        sleep 1.5; kill -STOP -- -$!; sleep 4; kill -CONT -- -$!
        wait -f $!)"));
    INFO(outcome.tail());
    CHECK(outcome.exit == 0);
}

TEST_CASE("neither a hung driver nor what it has started outlives the binary") {
    fill_cache("fp32", "--smoke");
    // Children inherit the lock, which is free again only when no process holds it.
    const Scratch scratch;
    const std::string lock = scratch.write("lock", "");
    const auto [arguments, wrapper, exit] = GENERATE(table<std::string, std::string, int>(
        {{"--timeout 2", "", 1}, {"", "timeout --foreground -s KILL 3", 137}}));
    const Ran outcome = invoke("fp32", "--smoke " + arguments,
                               formatted("{} flock {} {}", with_fault("hang,with-helper"), lock, wrapper));
    CHECK(outcome.has_struck());
    CHECK(outcome.exit == exit);
    CHECK(std::system(formatted("flock --wait 20 {} true", lock).c_str()) == 0);
}

TEST_CASE("under a cap on memory a metric shrinks or is unsupported") {
    const std::string metric =
        GENERATE("mem-read", "mem-triad", "loop-copy", "read-buffer", "triad", "fft-sp");
    const std::string mebibytes = GENERATE("400", "800");
    const Scratch scratch;
    const Ran outcome =
        invoke(metric, "",
               "POCL_MAX_PTHREAD_COUNT=2 " +
                   inside(scratch, formatted(R"(ulimit -d $(({} * 1024)); exec "$@")", mebibytes)));
    INFO(metric << " in " << mebibytes << " MiB\n" << outcome.tail());
    CHECK((outcome.exit == 0 || outcome.exit == 77));
    if (mebibytes == "400" || metric == "mem-read") {
        CHECK(outcome.says("the process may use"));
    }
}

TEST_CASE("a run waits for its turn, and that does not count against its timeout") {
    invoke("round-trip", "--smoke");  // fills the cache for the second run
    const Scratch scratch;
    // The first run hangs, and holds the device until it is killed.
    const Ran outcome = invoke("round-trip", "--smoke --timeout 2",
                               inside(scratch, formatted(R"(
        env {0} "$1" 2>{1} &
        until grep -q 'fault struck' {1}; do sleep 0.05; done
        (sleep 4; kill $!) &
        "$@")",
                                                         with_fault("hang"), scratch.write("first", ""))));
    INFO(outcome.tail());
    CHECK(outcome.exit == 0);
    CHECK(outcome.says("waiting: another run is using the device"));
}
