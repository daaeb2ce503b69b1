// --shape and --dump.

#include "catch.hpp"
#include "core/result.hpp"
#include "replay/drivers.hpp"

namespace odc::test {
namespace {

Ran dump(const Scratch& scratch, const std::string& metric, const std::string& more = "",
         const std::string& settings = "") {
    return invoke(metric, formatted("--smoke --dump '{}/dump' {}", scratch.folder().string(), more),
                  settings);
}

TEST_CASE("One shape can be pinned, and a name that is none lists them") {
    const std::string name =
        parse_result(invoke("int32", "--smoke --json").output).measurement.shapes.back().name;
    const Result pinned =
        parse_result(invoke("int32", formatted("--smoke --json --shape '{}'", name)).output);
    REQUIRE(pinned.measurement.shapes.size() == 1);
    CHECK(pinned.measurement.shape == name);

    const Ran refused = invoke("int32", "--smoke --shape none");
    CHECK(refused.exit == 2);
    CHECK(refused.says("\n  " + name));
}

TEST_CASE("A dump of one kernel replays, and shows a driver that spoils it") {
    const std::string metric = GENERATE("md5", "texture-read", "local-read", "fp32");
    CAPTURE(metric);
    const Scratch scratch;
    REQUIRE(dump(scratch, metric).says("odc run can replay it"));
    for (const char* file : {"kernel.cl", "buildOptions.txt", "buildLog.txt", "DeviceBinary0.bin",
                             "worksizes.txt", "about.txt"}) {
        CHECK(scratch.has(std::string("dump/") + file));
    }
    CHECK(run_on(scratch, {"sound"}, "dump --smoke --trials 1 --out sound").exit == 0);
    const bool is_exact = metric != "fp32";
    CHECK(scratch.has("dump/outputsMayDiffer.txt") != is_exact);
    if (is_exact) {
        CHECK(run_on(scratch, {"half-range"}, "dump --smoke --trials 1 --out faulty")
                  .says("differs from the captured one"));
    }
}

TEST_CASE("A dump of several kernels lists their launches, and is refused for a replay") {
    const Scratch scratch;
    CHECK(dump(scratch, "lstm").says("it launches several kernels"));
    CHECK_THAT(scratch.text("dump/launches.txt"), ContainsSubstring("80 x lstm of programs/"));
    CHECK(run_on(scratch, {"sound"}, "dump").says("no single kernel"));
}

TEST_CASE("A dump has the launch that was wrong, and the source that did not build") {
    const Scratch wrong;
    CHECK(dump(wrong, "local-read", "", with_fault("half-range")).exit == 3);
    CHECK(wrong.has("dump/Pre"));
    CHECK(!wrong.has("dump/Post"));

    const Scratch broken;
    CHECK(dump(broken, "md5", "", with_fault("fail-build")).exit == 1);
    CHECK(broken.run("grep -l 'kernel .*search' dump/programs/*/kernel.cl").exit == 0);
}

TEST_CASE("A dump replaces nothing") {
    const Scratch scratch;
    scratch.write("dump/notes.txt", "mine");
    CHECK(dump(scratch, "md5").exit == 2);
    CHECK(scratch.text("dump/notes.txt") == "mine");
}

}  // namespace
}  // namespace odc::test
