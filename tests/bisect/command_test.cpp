// odc bisect in the repository of a small driver, which wraps the faulty one and tells it its fault.

#include "binaries/invocation.hpp"
#include "catch.hpp"
#include "results-parser/record/text.hpp"

namespace odc::test {
namespace {

constexpr const char* wrapper = R"(#include <dlfcn.h>
#include <stdlib.h>
extern "C" void* clGetExtensionFunctionAddress(const char* name) {
    const char* const fault =
#include "fault"
    ;
    setenv("ODC_FAULT", fault, 1);
    void* const inner = dlsym(dlopen(getenv("INNER"), RTLD_LAZY), "clGetExtensionFunctionAddress");
    return ((void* (*)(const char*))inner)(name);
}
)";

/// The tags c0 to c20. The fault comes with c13, and one commit does not build.
class Repository : public Scratch {
public:
    explicit Repository(const std::string& fault, int broken = 10) {
        write("my driver/driver.cpp", wrapper);
        const Ran made = run(formatted(
            R"sh(cd 'my driver' && git init -q . && git config user.name Tester && git config user.email tester@example.invalid
for n in {{0..20}}; do
    echo "\"$( ((n < 13)) || echo {})\" // $n" >fault
    ((n != {})) || echo broken >>fault
    git add . && git commit -qm "Change $n" && git tag "c$n" || exit
done)sh",
            fault, broken));
        REQUIRE(made.exit == 0);
    }

    Ran in_checkout(const std::string& commands) const { return run("cd 'my driver' && " + commands); }
    std::string hash_of(const std::string& tag) const {
        return one_line(in_checkout("git rev-parse " + tag).output);
    }

    /// Each build adds a line to the file `builds`, and then runs `after`.
    Ran bisect(const std::string& arguments, const std::string& after = "true",
               const std::string& launcher = "") const {
        return in_checkout(formatted(
            R"(LOG=$PWD/../builds INNER='{}' ODC_REAL_DRIVER='{}' {} '{}/odc' bisect {} --driver lib/libwrapper.so )"
            R"(--build 'echo >>"$LOG" && {} && mkdir "$ODC_PREFIX/lib" && {} -shared -fPIC driver.cpp -o "$ODC_PREFIX/lib/libwrapper.so"')",
            faulty_library(), pocl_library(), launcher, ODC_BIN_DIR, arguments, after, ODC_CXX));
    }
};

TEST_CASE("A slowdown is found past a commit that does not build, and the user's checkout is left alone") {
    const Repository repository("slow-binary");
    const std::string state =
        "git status --short && git bisect log && git rev-parse HEAD && git worktree list && cat fault";
    const std::string before =
        repository.in_checkout("git bisect start c6 c2 >/dev/null && echo mine >fault && " + state).output;
    const Ran run = repository.bisect("binary-load --good c0 --bad c20 --out ../search");
    INFO(run.errors);
    CHECK(run.exit == 0);
    CHECK(
        run.output.starts_with(formatted("First bad commit: {}\n  Change 13\n", repository.hash_of("c13"))));
    CHECK(run.says(repository.hash_of("c10").substr(0, 10) + " does not build"));
    CHECK(repository.in_checkout(state).output == before);
    CHECK(repository.run("grep -o odc-first-bad search/composite.xml").output == "odc-first-bad\n");
    CHECK_THAT(repository.run(formatted("'{}/odc' history search --format json", ODC_BIN_DIR)).output,
               ContainsSubstring(formatted(R"("column": "{}")", repository.hash_of("c13").substr(0, 10))));
}

TEST_CASE("A wrong result or a crash is found") {
    const auto [fault, outcome] = GENERATE(table<std::string, std::string>(
        {{"half-range", "wrong result: "}, {"crash", "failed: the driver crashed"}}));
    const Repository repository(fault);
    const Ran run = repository.bisect("barrier --good c11 --bad c14");
    INFO(run.errors);
    CHECK_THAT(run.output, ContainsSubstring("First bad commit: " + repository.hash_of("c13")) &&
                               ContainsSubstring(outcome));
    CHECK(repository.in_checkout("git status --short").output.empty());
}

TEST_CASE("Where a commit that would tell does not build, the range is given") {
    const Repository repository("half-range", 12);
    const Ran run = repository.bisect("barrier --good c11 --bad c13");
    CHECK(run.exit == 5);
    CHECK_THAT(run.output, ContainsSubstring("Any of these 2 commits") &&
                               ContainsSubstring(repository.hash_of("c12") + " Change 12") &&
                               !ContainsSubstring("First bad commit"));
}

TEST_CASE("Ends that do not differ name nobody") {
    const Ran run = Repository("none").bisect("sin-error --good c0 --bad c20");
    CHECK(run.exit == 5);
    CHECK_THAT(run.output, ContainsSubstring(" is within 2% of ") && !ContainsSubstring("First bad commit"));
}

TEST_CASE("A search that was killed goes on with the builds that it has") {
    const Repository repository("half-range");
    // The shell that becomes odc leaves its id, and the fourth build ends it.
    const std::string arguments = R"(barrier --good c12 --bad c16 --out ../search)";
    const std::string stop = R"({ [ $(wc -l <"$LOG") != 4 ] || { kill $(cat "$LOG.id"); sleep 9; }; })";
    repository.write("my driver/.git/as-odc", "echo $$ >../builds.id; exec \"$@\"");
    REQUIRE(repository.bisect(arguments, stop, "sh .git/as-odc").exit != 0);
    const Ran again = repository.bisect(arguments, stop);
    CHECK_THAT(again.output, ContainsSubstring("First bad commit: " + repository.hash_of("c13")));
    CHECK(repository.text("builds") == "\n\n\n\n\n");
    CHECK(repository.bisect("fp32 --good c12 --bad c16 --out ../search").says("holds another search"));
}

TEST_CASE("Bad arguments are refused before any build") {
    const Repository repository("none");
    CHECK(repository.bisect("fp32 --good c9 --bad c2").says("--good must be an ancestor of --bad"));
    CHECK(repository.bisect("fp32 --good nothing --bad c2").says("'nothing' is no commit"));
    CHECK(repository.bisect("compute --good c0 --bad c2").says("compute is a family"));
    CHECK(repository.bisect("fp32 --bad c2").says("give --good, --bad"));
    repository.write("mine/search.txt", "notes");
    CHECK(repository.bisect("fp32 --good c0 --bad c2 --out ../mine").says("or other files"));
    CHECK(repository.text("mine/search.txt") == "notes");
    CHECK(!repository.has("builds"));
    CHECK(repository.bisect("fp32 --good c10 --bad c12")
              .says("does not build, or installs no lib/libwrapper.so"));
}

}  // namespace
}  // namespace odc::test
