// The profiles under the real PTS. tests/package runs them with the real binaries.

#include "catch.hpp"
#include "pts/sandbox.hpp"
#include "pts/saved_result.hpp"
#include "pts/stand_in.hpp"
#include "results-parser/pts/composite.hpp"
#include "results-parser/pts/files.hpp"
#include "results-parser/record/version.hpp"

namespace odc::test {
namespace {

TEST_CASE("The suite builds once and gives every metric the row that odc run gives it") {
    const PtsSandbox sandbox;
    // All of a family's values are equal, and PTS 10.8.4 drops a value that it has seen.
    register_stand_in(sandbox, "");
    INFO(
        sandbox.run("rm -r checkout; export ODC_DRIVER=beta\n" + benchmark("opencl-driver-compare", "A", 1)));

    const SavedResult saved(sandbox.result("saved"));
    CHECK(saved.row_count() == metrics().size());
    for (const Metric& metric : metrics()) {
        INFO(metric.id);
        CHECK(std::stod(saved.entry(metric.id, "A", "Value")) == Approx(100).margin(0.02));
        CHECK(saved.row(metric.id).child_value("Proportion") ==
              std::string(metric.more_is_better() ? "HIB" : "LIB"));
        const std::string extras = saved.entry(metric.id, "A", "JSON");
        CHECK_THAT(extras, ContainsSubstring(R"("install-footnote":"device: )") &&
                               ContainsSubstring(", driver beta"));
        CHECK_THAT(extras, ContainsSubstring(R"("compiler-type":"CXX")") && ContainsSubstring("-O2"));
    }
    CHECK(sandbox.run("cat pts/installed-tests/local/*/install.log | grep -c 'Building CXX'") == "1\n");
}

TEST_CASE("Small values survive, and the footnote says what went wrong in any trial") {
    const PtsSandbox sandbox;
    register_stand_in(
        sandbox,
        "fp64 alpha 0.0001\nfp32 alpha 1.231 1.232 1.233\nfp16 alpha unsupported\n"
        "int64 alpha 65462.5 wrong 65462.5\nint32 alpha hung\nint16 alpha complain\nint8 alpha 0.00005\n");
    INFO(sandbox.run(benchmark(profile_name(*find_family("compute")), "A", 3)));

    const SavedResult saved(sandbox.result("saved"));
    CHECK(saved.row_count() == metrics_of(*find_family("compute")).size() - 4);
    CHECK(saved.entry("fp64", "A", "Value") == "0.0001");
    CHECK(saved.entry("fp32", "A", "Value") == "1.232");
    CHECK(saved.entry("fp32", "A", "RawString") == "1.231:1.232:1.233");
    CHECK(saved.entry("int64", "A", "RawString") == "65462.5:65462.5");
    const std::string extras = saved.entry("int8-dot", "A", "JSON");
    for (const char* part :
         {", driver alpha; ", "; fp32: note: a note\"", "; fp16: unsupported: as planned; ",
          "; int32: failed: the driver hung; ", "; int64: wrong result: as planned (1 of 3 trials); ",
          "; int16: failed: the driver exited with status 1. The driver said: ",
          "; int8: failed: 0.00005000 GIOPS is too small for PTS; "}) {
        CHECK_THAT(extras, ContainsSubstring(part));
    }
    CHECK_THAT(extras, !ContainsSubstring("alice"));
    CHECK(sandbox.run("grep -c int32 calls") == "1\n");
}

TEST_CASE("A family without any result names the cause, and the next run starts afresh") {
    const PtsSandbox sandbox;
    register_stand_in(sandbox, "md5 alpha 1.5\n");
    INFO(sandbox.run("ODC_DRIVER=absent " + benchmark("odc-kernels", "A", 1) +
                     "ODC_DRIVER= " + benchmark("odc-kernels", "B", 1)));

    const SavedResult saved(sandbox.result("saved"));
    CHECK_THAT(saved.text_at("//Entry[Identifier='A']/JSON"),
               ContainsSubstring("fft-sp, md5, bignum: failed: no driver matches 'absent'"));
    CHECK(saved.entry("md5", "B", "Value") == "1.5");
    CHECK_THAT(saved.entry("md5", "B", "JSON"), !ContainsSubstring("absent"));
}

TEST_CASE("One metric runs alone, into the row that its family has") {
    const PtsSandbox sandbox;
    register_stand_in(sandbox, "md5 alpha 1.5 2.5 unsupported\n");
    INFO(sandbox.run(benchmark("odc-kernels", "A", 1) + benchmark("odc-md5", "B", 1)));
    const SavedResult saved(sandbox.result("saved"));
    CHECK(saved.row_count() == 3);
    CHECK(saved.entry("md5", "B", "Value") == "2.5");
    CHECK(sandbox.run("cat calls") == "fft-sp alpha\nmd5 alpha\nbignum alpha\nmd5 alpha\n");

    sandbox.run(benchmark("odc-md5", "C", 1));
    const ResultFile file = parse_pts(read_file(sandbox.result("saved")), "saved", descriptors());
    REQUIRE(file.rows.size() == 3);
    CHECK(file.rows[0].entries.at(2).outcome == Outcome::absent);
    CHECK(file.rows[1].entries.at(2).outcome == Outcome::unsupported);
}

TEST_CASE("A noisy metric gets more trials, and the rest of its family does not") {
    const PtsSandbox sandbox;
    register_stand_in(sandbox, "fft-sp alpha 100 103 98 100\nmd5 alpha 5\n");
    INFO(
        sandbox.run("TEST_RESULTS_NAME=saved TEST_RESULTS_IDENTIFIER=A TEST_RESULTS_DESCRIPTION=test "
                    "phoronix-test-suite benchmark local/odc-kernels"));
    const SavedResult saved(sandbox.result("saved"));
    CHECK(saved.entry("fft-sp", "A", "RawString") == "100:103:98:100");
    CHECK(saved.entry("md5", "A", "RawString") == "5:5:5");
}

TEST_CASE("PTS installs again when the source has changed, and only then") {
    const PtsSandbox sandbox;
    register_stand_in(sandbox, "");
    const std::string install =
        "checkout/scripts/install-profiles; phoronix-test-suite install local/odc-kernels\n";
    sandbox.run(install);
    CHECK_THAT(sandbox.run("touch checkout/CMakeLists.txt;" + install), !ContainsSubstring("To Install"));

    sandbox.run("sed -i s/FAKE_PLAN/CHANGED_SOURCE/ checkout/bench/CMakeLists.txt;" + install);
    CHECK(sandbox.run("grep -c CHANGED_SOURCE pts/installed-tests/local/odc-kernels-*/bin/odc-md5") == "1\n");
    CHECK(sandbox.run("ls pts/download-cache | wc -l") == "1\n");
}

TEST_CASE("The install names a missing package") {
    const PtsSandbox sandbox;
    copy_to_checkout(sandbox, ODC_SOURCE_DIR,
                     {"CMakeLists.txt", "bench", "profiles", "results-parser", "scripts"});
    const std::string output = sandbox.run(R"sh(
        echo 'set(CMAKE_DISABLE_FIND_PACKAGE_nlohmann_json ON)' >hide.cmake
        checkout/scripts/install-profiles
        CMAKE_TOOLCHAIN_FILE=$PWD/hide.cmake phoronix-test-suite install local/odc-kernels)sh");
    CHECK_THAT(output, ContainsSubstring("sudo apt-get install nlohmann-json3-dev"));
    CHECK_THAT(sandbox.run("phoronix-test-suite list-installed-tests"), !ContainsSubstring("local/odc-"));
}

TEST_CASE("The profiles and suites pass PTS's validation") {
    const PtsSandbox sandbox;
    register_stand_in(sandbox, "");
    const auto count_valid = [&sandbox](std::string_view kind, std::string_view message) {
        const std::string output =
            sandbox.run(formatted("for name in $(ls pts/test-{0}s/local); do phoronix-test-suite "
                                  "validate-test-{0} local/$name; done | tee log",
                                  kind));
        CHECK_THAT(output, !ContainsSubstring("Error") && !ContainsSubstring("ERROR") &&
                               !ContainsSubstring("not allowed"));
        return std::stoul(sandbox.run(formatted("grep -c '{} XML Is Valid' log", message)));
    };
    CHECK(count_valid("profile", "Results Parser") == families().size());
    CHECK(count_valid("suite", "Test Suite") == families().size() + metrics().size() + 1);
}

TEST_CASE("Released profiles install from the released archive") {
    const PtsSandbox sandbox;
    make_stand_in(sandbox, "md5 alpha 2.5\n");
    sandbox.run(R"sh(
        git init -q checkout; git -C checkout add .; git -C checkout -c user.name=test -c user.email= commit -qm all
        checkout/scripts/release account http://localhost/files/ public
        checkout/scripts/release local http://localhost/files/ release
        rm -rf checkout
        mkdir -p pts/download-cache pts/test-profiles
        mv release/*.tar.gz pts/download-cache
        mv release/test-profiles pts/test-profiles/local)sh");
    INFO(sandbox.run(benchmark(profile_name(*find_family("kernels")), "A", 1)));
    CHECK(SavedResult(sandbox.result("saved")).entry("md5", "A", "Value") == "2.5");

    CHECK_THAT(sandbox.run("cat public/test-*/*/*.xml"),
               !ContainsSubstring(">local/") &&
                   ContainsSubstring(formatted("<Extends>account/odc-build-{}<", version())) &&
                   ContainsSubstring(
                       formatted("<URL>http://localhost/files/opencl-driver-compare-{}.tar.gz<", version())));
}

}  // namespace
}  // namespace odc::test
