// Users' kernels on PoCL.

#include "catch.hpp"
#include "replay/drivers.hpp"
#include "replay/samples.hpp"

namespace odc::test {
namespace {

const std::string unspecified_test = R"(/*!
[config]
[test]
kernel_name: wave
global_size: 64
arg_in: 0 buffer float[64] random
!*/
kernel void wave(global float* values) { values[get_global_id(0)] = sin(values[get_global_id(0)]); }
)";

Ran replay(const std::string& text, const std::string& settings = "") {
    const Scratch scratch;
    return invoke("replay", formatted("--smoke '{}'", scratch.write("slow.cl", text)), settings);
}

TEST_CASE("A kernel that works in place passes every time, so its inputs are restored") {
    const Scratch scratch;
    scratch.write("slow.cl", scaling_test);
    const Ran run = run_on(scratch, {"sound", "sound2"}, "slow.cl ./slow.cl --trials 2 --out out");
    INFO(run.errors);
    REQUIRE(run.exit == 0);
    CHECK_THAT(run.output, ContainsSubstring("kernel:slow.cl  us") &&
                               ContainsSubstring("output held to what the file expects"));
    CHECK_THAT(scratch.text("out/composite.xml"), ContainsSubstring("Metric: kernel:slow.cl - Version: ") &&
                                                      !ContainsSubstring(scratch.folder().string()));

    CHECK(run_on(scratch, {"sound", "sound2"}, "--resume --out out")
              .says("give the path of kernel:slow.cl again"));
    CHECK(run_on(scratch, {"sound", "sound2"}, "slow.cl --resume --trials 3 --out out")
              .says("kernel:slow.cl, trial 3"));
}

TEST_CASE("Every kind of argument reaches the kernel") {
    const Ran run = replay(every_argument_test);
    INFO(run.errors);
    CHECK(run.exit == 0);
    CHECK(run.output.starts_with("Result kernel:slow.cl: "));
}

TEST_CASE("A driver that drops or spoils a user's launch gets no figure") {
    const std::string fault = GENERATE("skip", "half-range");
    const Ran run = replay(scaling_test, with_fault(fault));
    CHECK(run.has_struck());
    CHECK(run.exit == 3);
    CHECK(run.says("in argument 0 of 'in place', value "));
}

TEST_CASE("A file that does not match its source or the device says so") {
    const auto [part, with, exit, message] = GENERATE(table<std::string, std::string, int, std::string>(
        {{"kernel_name: scale", "kernel_name: other", 2, "the source has no kernel 'other'"},
         {"arg_in: 1 int 2", "", 2, "takes 2 arguments, and the file gives 1"},
         {"name: Scaling", "require_device_extensions: cl_none", 77, "the file asks for cl_none"},
         {"name: Scaling", "clc_version_min: 99", 77, "OpenCL C 9.9"},
         {"name: in place", "local_size: 1000000", 77, "than the device allows"},
         {"*= factor", "*= missing", 1, "CL_BUILD_PROGRAM_FAILURE"}}));
    const Ran run = replay(replaced(scaling_test, part, with));
    CHECK(run.exit == exit);
    CHECK_THAT(run.errors, ContainsSubstring(message));
}

TEST_CASE("Where a file expects nothing, the driver that most agree with is the reference") {
    const Scratch scratch;
    scratch.write("wave.cl", unspecified_test);
    const Ran run =
        run_on(scratch, {"half-range", "sound", "sound2"}, "wave.cl --smoke --trials 1 --out out");
    CHECK(run.exit == 1);
    CHECK(run.says("kernel:wave.cl on half-range: wrong result: the output differs from that of sound: "));
    CHECK(!run.says("on sound"));
    CHECK_THAT(run.output, ContainsSubstring("output held to that of sound"));
}

TEST_CASE("A capture is held to its own outputs") {
    const Scratch scratch;
    const std::string arguments = formatted("--smoke '{}'", write_capture(scratch));
    const Ran run = invoke("replay", arguments);
    CHECK(run.exit == 0);
    CHECK(run.says("output held to the captured one"));
    CHECK(invoke("replay", arguments, with_fault("skip")).exit == 3);
}

TEST_CASE("A kernel that crashes or hangs costs only its row") {
    const Scratch scratch;
    scratch.write("good.cl", scaling_test);
    scratch.write("crash.cl", replaced(scaling_test, "values[get_global_id(0)] *= factor",
                                       "*(volatile global int*)(ulong)factor = 1"));
    scratch.write("hang.cl", replaced(scaling_test, "values[get_global_id(0)] *= factor",
                                      "while (*(volatile global float*)values > 0) {}"));
    const Ran run =
        run_on(scratch, {"sound"}, "crash.cl hang.cl good.cl --smoke --trials 1 --timeout 8 --out out");
    CHECK(run.exit == 1);
    CHECK(run.says("kernel:crash.cl on sound: failed: the driver crashed"));
    CHECK(run.says("kernel:hang.cl on sound: failed: the driver hung"));
    CHECK_THAT(run.output,
               ContainsSubstring("kernel:good.cl (smoke)") && ContainsSubstring("output held to what"));
}

TEST_CASE("A malformed file stops a run before anything is measured") {
    const Scratch scratch;
    scratch.write("bad.cl", replaced(scaling_test, "int 2", "int"));
    const Ran run = run_on(scratch, {"sound"}, "fp32 bad.cl --out out");
    CHECK(run.exit == 2);
    CHECK(run.says("bad.cl:12: 0 values are given"));
    CHECK(!scratch.has("out"));
    CHECK(run_on(scratch, {"sound"}, "missing.cl").says("missing.cl: No such file"));
}

}  // namespace
}  // namespace odc::test
