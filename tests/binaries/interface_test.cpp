// What a metric binary does with its arguments, its environment and the drivers that it finds.

#include <cstdlib>

#include "binaries/invocation.hpp"
#include "catch.hpp"
#include "core/result.hpp"
#include "results-parser/record/text.hpp"

using namespace odc;
using namespace odc::test;

namespace {

void check_refusal(const Ran& outcome, int exit, const std::string& advice) {
    CHECK(outcome.exit == exit);
    CHECK(outcome.output.empty());
    CHECK_THAT(outcome.errors, ContainsSubstring(advice));
}

/// PoCL, and after it the faulty driver.
std::string two_drivers(const std::string& fault) {
    return formatted("{} OCL_ICD_FILENAMES='{}'", with_fault(fault), pocl_library());
}

Result measured(const std::string& arguments, const std::string& settings) {
    return parse_result(invoke("round-trip", "--smoke --json " + arguments, settings).output);
}

}  // namespace

TEST_CASE("bad arguments are refused with advice") {
    check_refusal(invoke("fp32", "--fast"), 2, "--help");
    check_refusal(invoke("fp32", "stray"), 2, "--help");
    check_refusal(invoke("fp32", "--driver"), 2, "--driver");
    check_refusal(invoke("fp32", "--timeout nan"), 2, "seconds");
    check_refusal(invoke("fp32", "", "ODC_TIMEOUT=soon"), 2, "soon");
    check_refusal(invoke("fp32", "--sweep"), 2, "fp32 has no size to sweep. These have: mem-read ");
    check_refusal(invoke("fp32", "--picture x.ppm"), 2, "makes no picture");
}

TEST_CASE("the help text comes from the catalogue") {
    const Ran outcome = invoke("mem-triad", "--help");
    CHECK(outcome.exit == 0);
    CHECK_THAT(outcome.output, ContainsSubstring(std::string(find_metric("mem-triad")->definition)));
}

TEST_CASE("with no driver or no device, the message says what to install") {
    const Scratch empty;
    check_refusal(invoke("fp32", "", "OCL_ICD_VENDORS=" + empty.folder().string()), 1, "pocl-opencl-icd");
    check_refusal(invoke("fp32", "", with_fault("no-device")), 1, "pocl-opencl-icd");
    check_refusal(invoke("fp32", "--driver " + empty.write("wide.icd", "\xFF\xFEl")), 2, "UTF-16");
    check_refusal(invoke("fp32", "--driver " + empty.write("blank.icd", "")), 2, "blank.icd");
}

TEST_CASE("a driver that does not load is named first, as the cause") {
    const Scratch vendors;
    const std::string library = GENERATE("libgone.so", "libm.so.6");
    const std::string icd = vendors.write("gone.icd", library);
    const std::string installed = "OCL_ICD_VENDORS=" + vendors.folder().string();
    const std::string cause = formatted("the driver {} does not load: ", library);
    for (const Ran& alone : {invoke("fp32", "--driver " + icd), invoke("fp32", "", installed)}) {
        check_refusal(alone, 1, "odc-fp32: failed: " + cause);
        CHECK_FALSE(alone.says("Install"));
    }

    vendors.write("pocl.icd", pocl_library());
    check_refusal(invoke("fp32", "--driver " + library.substr(0, 5), installed), 1,
                  "odc-fp32: failed: " + cause);
    check_refusal(invoke("fp32", "--device gpu", installed), 2, "odc-fp32: error: " + cause);
    CHECK_THAT(measured("", installed).notes.at(0), ContainsSubstring(cause));
}

TEST_CASE("an unknown or ambiguous name lists the choices") {
    check_refusal(invoke("fp32", "--driver nvidia"), 2, "PoCL");
    check_refusal(invoke("fp32", "", "ODC_DEVICE=gpu"), 2, "(cpu, ");
    check_refusal(invoke("fp32", "--driver pocl", two_drivers("none")), 2, "several drivers");
    check_refusal(invoke("fp32", "--device 0", two_drivers("none")), 2, "several devices");
}

TEST_CASE("a GPU is chosen over a CPU that is listed first") {
    CHECK(measured("", two_drivers("pose-as-gpu")).device.type == "gpu");
    CHECK(measured("", two_drivers("pose-as-gpu") + " ODC_DEVICE=cpu").device.type == "cpu");
    CHECK(measured("--device gpu", two_drivers("pose-as-gpu") + " ODC_DEVICE=cpu").device.type == "gpu");
    CHECK(measured("", two_drivers("pose-as-gpu") + " ODC_DRIVER=LIBPOCL").device.type == "cpu");
}

TEST_CASE("an .icd file works however it was saved") {
    const Scratch scratch;
    const std::string text =
        GENERATE(pocl_library(), pocl_library() + " \r\n\r\n", "\xEF\xBB\xBF" + pocl_library() + "\n",
                 "\r\n \n" + pocl_library() + "\n");
    const std::string name = GENERATE("my driver.icd", "POCL.ICD");
    CHECK_THAT(measured(formatted("--driver '{}'", scratch.write(name, text)), "").driver.name,
               ContainsSubstring("PoCL"));
}

TEST_CASE("a driver that crashes or hangs in discovery is named, and hides no other") {
    const auto [fault, word] = GENERATE(table<std::string, std::string>(
        {{"crash-in-discovery", "crashed (Segmentation fault)"}, {"hang-in-discovery", "hung"}}));
    const Result result = measured("--timeout 5", two_drivers(fault));
    CHECK_THAT(result.driver.library, ContainsSubstring("pocl"));
    CHECK_THAT(joined(result.notes, "\n"), ContainsSubstring(word + " while listing its devices"));
}

TEST_CASE("what a driver prints stays off stdout") {
    const Ran outcome = invoke("fp32", "--smoke", with_fault("chatter"));
    CHECK(outcome.exit == 0);
    CHECK(outcome.output.find('\n') == outcome.output.size() - 1);
    CHECK(!outcome.output.contains("999999.9"));
    CHECK_THAT(outcome.errors, ContainsSubstring("999999.9"));
}

TEST_CASE("a failure is an object in JSON too, with the compiler's whole log") {
    const Ran outcome = invoke("fp32", "--smoke --json", with_fault("fail-build"));
    const Result result = parse_result(outcome.output);
    CHECK(result.outcome == Exit::failed);
    CHECK_THAT(result.cause, ContainsSubstring("out of order"));
    CHECK(outcome.says(result.log));
    CHECK_THAT(result.log, ContainsSubstring("out of order"));
    CHECK(parse_result(invoke("fp32", "--json --driver nvidia").output).outcome == Exit::usage);
}

TEST_CASE("a driver is known by its build, wherever it lies") {
    const Scratch scratch;
    const auto build_of = [](const std::string& library) {
        return measured(formatted("--driver '{}'", library), with_fault("none")).driver.build_id;
    };
    REQUIRE(scratch
                .run(formatted(
                    "cp '{0}' copy.so; objcopy -R .note.gnu.build-id '{0}' bare.so; cp bare.so bare-copy.so",
                    faulty_library()))
                .exit == 0);
    CHECK(build_of(faulty_library()).size() == 40);
    CHECK(build_of(faulty_library()) == build_of(scratch.folder() / "copy.so"));
    CHECK(build_of(faulty_library()) != build_of(pocl_library()));
    CHECK(build_of(scratch.folder() / "bare.so").starts_with("code-"));
    CHECK(build_of(scratch.folder() / "bare.so") == build_of(scratch.folder() / "bare-copy.so"));
}

TEST_CASE("compile leaves nothing in PoCL's cache") {
    const Scratch cache;
    CHECK(invoke("compile", "--smoke", "POCL_CACHE_DIR=" + cache.folder().string()).exit == 0);
    CHECK(std::filesystem::is_empty(cache.folder()));
}

TEST_CASE("a result that can't be written is a failure") {
    check_refusal(invoke("round-trip", "--smoke >/dev/full"), 1, "stdout");
}

TEST_CASE("the result line has a decimal point in a German locale") {
    const Scratch locales;
    REQUIRE(std::system(
                formatted("localedef -i de_DE -f UTF-8 {}/de_DE.UTF-8", locales.folder().string()).c_str()) ==
            0);
    const Ran outcome =
        invoke("sin-error", "--smoke", formatted("LOCPATH={} LC_ALL=de_DE.UTF-8", locales.folder().string()));
    CHECK_THAT(outcome.output, ContainsSubstring("."));
    CHECK(outcome.output == invoke("sin-error", "--smoke", "LC_ALL=C").output);
}
