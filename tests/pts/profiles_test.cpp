// The profiles under the real PTS. tests/package runs them with the real binaries.

#include "catch.hpp"
#include "core/version.hpp"
#include "pts/sandbox.hpp"
#include "pts/saved_result.hpp"
#include "pts/stand_in.hpp"

namespace odc::test {
namespace {

TEST_CASE("The suite builds once and gives every metric the row that odc run gives it") {
    const PtsSandbox sandbox;
    register_stand_in(sandbox, R"sh(
        echo "odc-$metric: device: $ODC_DEVICE, driver $ODC_DRIVER" >&2
        echo "Result $metric: 12.34 units")sh");
    INFO(sandbox.run("rm -r checkout; export ODC_DEVICE=Chip ODC_DRIVER=Maker\n" +
                     benchmark("opencl-driver-compare", "A", 1)));

    const SavedResult saved(sandbox.result("saved"));
    CHECK(saved.row_count() == metrics().size());
    for (const Metric& metric : metrics()) {
        INFO(metric.id);
        CHECK(saved.entry(metric.id, "A", "Value") == "12.34");
        CHECK(saved.row(metric.id).child_value("Proportion") ==
              std::string(metric.more_is_better() ? "HIB" : "LIB"));
        const std::string extras = saved.entry(metric.id, "A", "JSON");
        CHECK_THAT(extras, ContainsSubstring(R"("install-footnote":"device: Chip, driver Maker")"));
        CHECK_THAT(extras, ContainsSubstring(R"("compiler-type":"CXX")") && ContainsSubstring("-O2"));
    }
    CHECK(sandbox.run("cat pts/installed-tests/local/*/install.log | grep -c 'Building CXX'") == "1\n");
}

TEST_CASE("Small values survive, and the footnote says what went wrong in any trial") {
    const PtsSandbox sandbox;
    register_stand_in(sandbox, R"sh(
        echo >>"tries-$metric"
        trial=$(wc -l <"tries-$metric")
        say() { echo "odc-$metric: $1" >&2; }
        say "device: Chip, driver Maker"
        echo "Result fp16: 999.0 GFLOPS" >&2
        case $metric:$trial in
        fp64:*) say "note: shares memory"; echo "Result fp64: 0.0001000 GFLOPS" ;;
        fp32:*) say "note: shares memory"; echo "Result fp32: 1.23$trial GFLOPS" ;;
        fp16:*) say "unsupported: no half; sorry"; echo "second line" >&2; exit 77 ;;
        int64:2) say $'wrong result: bad \xff byte'; exit 3 ;;
        int32:*) say "failed: the driver hung"; exit 1 ;;
        int16:*) kill -KILL $$ ;;
        int8:*) echo "Result int8: 0.00005000 GIOPS" ;;
        *) echo "Result $metric: 65462.5 GIOPS" ;;
        esac)sh");
    INFO(sandbox.run(benchmark(profile_name(*find_family("compute")), "A", 3)));

    const SavedResult saved(sandbox.result("saved"));
    CHECK(saved.row_count() == 4);
    CHECK(saved.entry("fp64", "A", "Value") == "0.0001");
    CHECK(saved.entry("fp32", "A", "Value") == "1.232");
    CHECK(saved.entry("fp32", "A", "RawString") == "1.231:1.232:1.233");
    CHECK(saved.entry("int64", "A", "RawString") == "65462.5:65462.5");
    const std::string extras = saved.entry("int8-dot", "A", "JSON");
    for (const char* part :
         {"\"device: Chip, driver Maker; ", "; fp64, fp32: note: shares memory\"",
          "; fp16: unsupported: no half, sorry; ", "; int32: failed: the driver hung; ",
          "; int64: wrong result: bad  byte (1 of 3 trials); ", "; int16: failed: exit status 137",
          "; int8: failed: 0.00005000 GIOPS is too small for PTS; "}) {
        CHECK_THAT(extras, ContainsSubstring(part));
    }
    CHECK(sandbox.run("cat pts/installed-tests/local/odc-compute-*/tries-int32 | wc -l") == "1\n");
}

TEST_CASE("A family without any result names the cause, and the next run starts afresh") {
    const PtsSandbox sandbox;
    register_stand_in(sandbox, R"sh(
        [[ -z $ODC_DRIVER ]] || { echo "odc-$metric: error: no driver matches $ODC_DRIVER" >&2; exit 2; }
        echo "Result $metric: 1.500 units")sh");
    INFO(sandbox.run("ODC_DRIVER=absent " + benchmark("odc-kernels", "A", 1) +
                     "ODC_DRIVER= " + benchmark("odc-kernels", "B", 1)));

    const SavedResult saved(sandbox.result("saved"));
    CHECK_THAT(saved.text_at("//Entry[Identifier='A']/JSON"),
               ContainsSubstring("fft-sp, md5: error: no driver matches absent"));
    CHECK(saved.entry("md5", "B", "Value") == "1.5");
    CHECK_THAT(saved.entry("md5", "B", "JSON"), !ContainsSubstring("absent"));
}

TEST_CASE("PTS installs again when the source has changed, and only then") {
    const PtsSandbox sandbox;
    register_stand_in(sandbox, "");
    const std::string install =
        "checkout/scripts/install-profiles; phoronix-test-suite install local/odc-kernels\n";
    sandbox.run(install);
    CHECK_THAT(sandbox.run("touch checkout/CMakeLists.txt;" + install), !ContainsSubstring("To Install"));

    sandbox.run("sed -i s/METRIC_SCRIPT/CHANGED_SOURCE/ checkout/bench/CMakeLists.txt;" + install);
    CHECK(sandbox.run("grep -c CHANGED_SOURCE pts/installed-tests/local/odc-kernels-*/bin/odc-md5") == "1\n");
    CHECK(sandbox.run("ls pts/download-cache | wc -l") == "1\n");
}

TEST_CASE("The install names a missing package") {
    const PtsSandbox sandbox;
    copy_to_checkout(sandbox, ODC_SOURCE_DIR,
                     {"CMakeLists.txt", "bench", "profiles", "results-parser", "scripts"});
    const std::string output = sandbox.run(R"sh(
        echo 'set(CMAKE_DISABLE_FIND_PACKAGE_fmt ON)' >hide.cmake
        checkout/scripts/install-profiles
        CMAKE_TOOLCHAIN_FILE=$PWD/hide.cmake phoronix-test-suite install local/odc-kernels)sh");
    CHECK_THAT(output, ContainsSubstring("sudo apt-get install libfmt-dev"));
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
        CHECK_THAT(output, !ContainsSubstring("rror") && !ContainsSubstring("not allowed"));
        return std::stoul(sandbox.run(formatted("grep -c '{} XML Is Valid' log", message)));
    };
    CHECK(count_valid("profile", "Results Parser") == families().size());
    CHECK(count_valid("suite", "Test Suite") == families().size() + 1);
}

TEST_CASE("Released profiles install from the released archive") {
    const PtsSandbox sandbox;
    make_stand_in(sandbox, "echo Result $metric: 2.500 units");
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
