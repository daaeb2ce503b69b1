// The real binaries under the real PTS, from an installed copy in a folder with a space in its name.

#include <cstdlib>

#include "binaries/invocation.hpp"
#include "catch.hpp"
#include "pts/sandbox.hpp"
#include "pts/saved_result.hpp"

namespace odc::test {
namespace {

constexpr const char* on_pocl = "export ODC_DRIVER=pocl\n";

/// Installs into "a prefix" from outside the sandbox, whose user may be unable to read the build.
void install_copy(const PtsSandbox& sandbox) {
    setenv("BUILD", ODC_BIN_DIR "/..", 1);
    setenv("PREFIX", (sandbox.folder() / "a prefix").c_str(), 1);
    REQUIRE(std::system(R"(cmake --install "$BUILD" --prefix "$PREFIX" >/dev/null)") == 0);
}

TEST_CASE("PTS runs an installed copy, adds a column, and lines up with odc run") {
    const PtsSandbox sandbox;
    install_copy(sandbox);
    INFO(sandbox.run("'a prefix/bin/odc-install-profiles'; mv 'a prefix' 'moved away'\n" +
                     std::string(on_pocl) + benchmark("odc-kernels", "A", 3) +
                     benchmark("odc-kernels", "B", 1)));

    const SavedResult saved(sandbox.result("saved"));
    CHECK(saved.row_count() == 3);
    for (const char* metric : {"fft-sp", "md5", "bignum"}) {
        CHECK_THAT(saved.entry(metric, "A", "RawString"),
                   Catch::Matchers::Matches("[0-9.]+:[0-9.]+:[0-9.]+"));
        CHECK_THAT(saved.entry(metric, "A", "JSON"), ContainsSubstring(", driver PoCL"));
        CHECK(std::stod(saved.entry(metric, "B", "Value")) > 0);
    }
    CHECK_THAT(sandbox.run("OUTPUT_FILE=$PWD/page.html phoronix-test-suite result-file-to-html saved\n"
                           "grep -o 'SE +/- [^<]*' page.html"),
               ContainsSubstring("N = 3"));

    sandbox.run(std::string(on_pocl) +
                "'moved away/bin/odc' run md5 --trials 1 --label C --out pts/test-results/saved");
    const SavedResult added(sandbox.result("saved"));
    CHECK(added.row_count() == 3);
    CHECK(std::stod(added.entry("md5", "C", "Value")) > 0);
}

TEST_CASE("Under PTS a crash and a hang cost only their own rows, and both are named") {
    const PtsSandbox sandbox;
    install_copy(sandbox);
    std::filesystem::copy(faulty_library(), sandbox.folder() / "faulty.so");
    INFO(
        sandbox.run(formatted("'a prefix/bin/odc-install-profiles'\n"
                              "export ODC_DRIVER=$PWD/faulty.so ODC_REAL_DRIVER={} ODC_TIMEOUT=15\n"
                              "export ODC_FAULT=crash@odc-sin,hang@odc-native-sin\n{}",
                              pocl_library(), benchmark("odc-math", "A", 1))));

    const SavedResult saved(sandbox.result("saved"));
    CHECK(saved.row_count() == 10);
    CHECK(std::stod(saved.entry("sin-error", "A", "Value")) > 0);
    CHECK(std::stod(saved.entry("native-sin-error", "A", "Value")) > 0);
    CHECK_THAT(saved.entry("sin-error", "A", "JSON"),
               ContainsSubstring("; sin: failed: the driver crashed") &&
                   ContainsSubstring("; native-sin: failed: the driver hung"));
    CHECK_THAT(sandbox.run("'a prefix/bin/odc' compare pts/test-results/saved"),
               ContainsSubstring("crashed") && ContainsSubstring("hung"));
}

}  // namespace
}  // namespace odc::test
