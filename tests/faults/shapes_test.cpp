// Faults that strike one shape, or one vector width, and leave the others sound.

#include <algorithm>

#include "binaries/invocation.hpp"
#include "catch.hpp"
#include "core/result.hpp"
#include "results-parser/record/text.hpp"

using namespace odc;
using namespace odc::test;

namespace {

Result result_under(const std::string& fault, const std::string& metric,
                    const std::string& arguments = "--smoke") {
    const Ran outcome = invoke(metric, "--json " + arguments, with_fault(fault));
    INFO(metric << " under " << fault << "\n" << outcome.tail());
    CHECK(outcome.has_struck());
    Result result = parse_result(outcome.output);
    CHECK(outcome.exit == static_cast<int>(result.outcome));
    return result;
}

/// Whether the shapes whose names start like that, of which there are some, all have a figure.
bool have_figures(const Result& result, const std::string& start) {
    std::vector<ShapeOutcome> shapes = result.measurement.shapes;
    std::erase_if(shapes, [&](const ShapeOutcome& shape) { return !shape.name.starts_with(start); });
    REQUIRE_FALSE(shapes.empty());
    return std::ranges::all_of(shapes, [](const ShapeOutcome& shape) { return shape.value.has_value(); });
}

}  // namespace

TEST_CASE("one bad shape costs the metric, is named, and leaves the others their figures") {
    const auto [fault, exit, cause] = GENERATE(table<std::string, Exit, std::string>(
        {{"sloppy-fma", Exit::wrong, "differs from the host's replay"},
         {"unfused-fma", Exit::wrong, "differs from the host's replay"},
         {"crash-on-fma", Exit::failed, "the driver crashed (Segmentation fault)"}}));
    const Result result = result_under(fault, "fp32");
    CHECK(result.outcome == exit);
    CHECK_THAT(result.cause, ContainsSubstring(cause) && ContainsSubstring("in the shape 'fma, "));
    CHECK(result.measurement.value == 0);
    CHECK(have_figures(result, "a*b+c"));
    CHECK_FALSE(have_figures(result, "fma"));
    CHECK(invoke("fp32", "--smoke", with_fault(fault)).output.empty());
}

TEST_CASE("the figures of the right shapes are noted for the report") {
    CHECK_THAT(joined(result_under("sloppy-fma", "fp32", "").notes, "\n"),
               ContainsSubstring("the shapes that were right, in GFLOPS: 'a*b+c, "));
}

TEST_CASE("a crash after a shape's first run is pinned on that shape") {
    const Result result = result_under("crash-in-sixth-launch", GENERATE("md5", "resnet50"));
    CHECK(result.outcome == Exit::failed);
    CHECK_THAT(result.cause, ContainsSubstring("crashed (Segmentation fault), in the shape '"));
}

TEST_CASE("a hang in one shape is a failure that names it") {
    fill_cache("fp32", "--smoke");
    const Result result = result_under("hang-on-fma", "fp32", "--smoke --timeout 3");
    CHECK(result.outcome == Exit::failed);
    CHECK_THAT(result.cause, ContainsSubstring("hung: no progress in 3 s, in the shape 'fma, "));
}

TEST_CASE("a slow compiler costs time, and no shape") {
    fill_cache("int8", "--smoke");
    const Result result = result_under("slow-build", "int8", "--smoke --timeout 2.9");
    REQUIRE(result.measurement.shapes.size() >= 3);
    CHECK(result.outcome == Exit::done);
    CHECK(have_figures(result, ""));
}

TEST_CASE("an extension that is advertised and does not build is a failure") {
    const Result result = result_under("false-extensions", GENERATE("int8-dot", "fp16"));
    CHECK(result.outcome == Exit::failed);
    CHECK_THAT(result.cause, ContainsSubstring("CL_BUILD_PROGRAM_FAILURE"));
}

TEST_CASE("a speculative shape is tried without an extension, and may fail first at no cost") {
    fill_cache("int8-dot", "--smoke", "pose-as-gpu");
    const auto [fault, cause] =
        GENERATE(table<std::string, std::string>({{"crash-on-ptx", "crashed"},
                                                  {"hang-on-ptx", "hung"},
                                                  {"lose-context-on-ptx", "CL_OUT_OF_RESOURCES"}}));
    const Result result = result_under("pose-as-gpu," + fault, "int8-dot", "--smoke --timeout 3");
    CHECK(result.outcome == Exit::done);
    CHECK_THAT(result.measurement.shapes.at(0).cause, ContainsSubstring(cause));
    CHECK(have_figures(result, "portable"));
    CHECK_THAT(joined(result.notes, "\n"), ContainsSubstring("dropped the shape 'dp4a"));
}

TEST_CASE("a matrix route is found by trying, and the result names it") {
    const Ran outcome =
        invoke(GENERATE("matrix-fp16", "matrix-bf16", "matrix-tf32", "matrix-fp64", "matrix-int8"),
               "--smoke --json", with_fault("pose-as-gpu,matrix-unit"));
    INFO(outcome.tail());
    REQUIRE(outcome.exit == 0);
    CHECK(parse_result(outcome.output).measurement.shape.starts_with("mma.sync m16n8k"));
}

TEST_CASE("another layout of a matrix is told from a wrong product") {
    CHECK_THAT(result_under("pose-as-gpu,matrix-unit,other-layout", "matrix-bf16").cause,
               ContainsSubstring("does not lay matrices out as we expect"));
    const Result lost = result_under("pose-as-gpu,matrix-unit,lost-terms", "matrix-bf16");
    CHECK_THAT(lost.cause, ContainsSubstring("sums differ from the host's product"));
    CHECK(lost.measurement.value == 0);
}

TEST_CASE("a matrix extension that is advertised and does not build is a failure") {
    CHECK(result_under("pose-as-arc", "matrix-int8").outcome == Exit::failed);
}

TEST_CASE("without a matrix route, half precision takes the plain one") {
    const Result result = result_under("pose-as-gpu", GENERATE("gemm-fp16", "resnet50-fp16"));
    CHECK(result.outcome == Exit::done);
    CHECK(result.measurement.shapes.back().outcome == Exit::unsupported);
    CHECK_THAT(result.measurement.shapes.back().name, ContainsSubstring("wgmma"));
}

TEST_CASE("a sin outside the specification is a wrong result") {
    const std::string fault = GENERATE("sloppy-sin", "sloppy-vector-sin");
    const Result result = result_under(fault, GENERATE("sin", "sin-error"));
    CHECK(result.outcome == Exit::wrong);
    CHECK_THAT(result.cause, ContainsSubstring("ULP where OpenCL allows 4"));
}

TEST_CASE("a builtin outside the specification is a wrong result, and the operands are named") {
    const std::string metric = GENERATE("fma", "divide", "sqrt", "exp", "log", "pow", "cos", "atan2");
    const Result result = result_under("sloppy-" + metric, metric);
    CHECK(result.outcome == Exit::wrong);
    CHECK_THAT(result.cause, ContainsSubstring(") on float") && ContainsSubstring("ULP where OpenCL allows"));
}

TEST_CASE("a planted slow builtin reaches the timed kernel, and leaves it right") {
    const std::string metric = GENERATE("fma", "divide", "sqrt", "exp", "log", "pow", "cos", "atan2");
    CHECK(result_under("slow-" + metric, metric).outcome == Exit::done);
}

TEST_CASE("a*b+c does not pass for fma") {
    CHECK_THAT(result_under("unfused-fma", "fma").cause, ContainsSubstring("ULP where OpenCL allows 0.5"));
}

TEST_CASE("the errors of accuracy cover widths that are not timed") {
    CHECK_THAT(result_under("sloppy-float2-sin", "sin-error").cause, ContainsSubstring("on float2 is"));
    CHECK(result_under("coarse-native-sin", "native-sin-error").measurement.value ==
          Approx(0.01 * 0x1p23).epsilon(0.01));
}

TEST_CASE("a coarse native_sin is legal, and one that swaps lanes is not") {
    CHECK(result_under("swapped-lanes", "native-sin").outcome == Exit::wrong);
    CHECK(result_under("coarse-native-sin", "native-sin").outcome == Exit::done);
}

TEST_CASE("outputs that are folded on the device still show half a range") {
    // A GPU's launches are large enough to be folded.
    const std::string metric = GENERATE("int32", "mem-write");
    const Ran sound = invoke(metric, "", with_fault("pose-as-gpu,list-launches"));
    CHECK(sound.exit == 0);
    CHECK(sound.says("launch fold"));
    CHECK(
        result_under(GENERATE("pose-as-gpu,half-range-late", "pose-as-gpu,skip-fold"), metric, "").outcome ==
        Exit::wrong);
}

TEST_CASE("a large output is gathered on the device, and checked") {
    const Ran outcome = invoke("write-buffer", "", with_fault("list-launches"));
    CHECK(outcome.exit == 0);
    CHECK(outcome.says("launch gather 16384"));
    CHECK_FALSE(outcome.says("rectangle read"));
    CHECK(result_under("skip-gather", "write-buffer", "").outcome == Exit::wrong);
}
