// The real binaries under the real PTS, from an installed copy that is gone by the time they run.

#include <cstdlib>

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
    INFO(sandbox.run("'a prefix/bin/odc-install-profiles'; mv 'a prefix' elsewhere\n" + std::string(on_pocl) +
                     benchmark("odc-kernels", "A", 3) + benchmark("odc-kernels", "B", 1)));

    const SavedResult saved(sandbox.result("saved"));
    CHECK(saved.row_count() == 2);
    for (const char* metric : {"fft-sp", "md5"}) {
        CHECK_THAT(saved.entry(metric, "A", "RawString"),
                   Catch::Matchers::Matches("[0-9.]+:[0-9.]+:[0-9.]+"));
        CHECK_THAT(saved.entry(metric, "A", "JSON"), ContainsSubstring(", driver PoCL"));
        CHECK(std::stod(saved.entry(metric, "B", "Value")) > 0);
    }
    CHECK_THAT(sandbox.run("OUTPUT_FILE=$PWD/page.html phoronix-test-suite result-file-to-html saved\n"
                           "grep -o 'SE +/- [^<]*' page.html"),
               ContainsSubstring("N = 3"));

    sandbox.run(std::string(on_pocl) +
                "elsewhere/bin/odc run md5 --trials 1 --label C --out pts/test-results/saved");
    const SavedResult added(sandbox.result("saved"));
    CHECK(added.row_count() == 2);
    CHECK(std::stod(added.entry("md5", "C", "Value")) > 0);
}

}  // namespace
}  // namespace odc::test
