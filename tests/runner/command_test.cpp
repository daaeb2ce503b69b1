// The odc command as users run it.

#include <csignal>
#include <random>

#include "core/result.hpp"
#include "runner/stage.hpp"

namespace odc::test {
namespace {

constexpr std::string_view beta_is_slower = "fp32 alpha 100 101 102\nfp32 beta 50 50.5 51\n";
constexpr std::string_view until_hanging = "until [[ -s hanging ]]; do sleep 0.02; done\n";

std::size_t trials_in(const ResultFile& file) {
    std::size_t count = 0;
    for (const Row& row : file.rows) {
        for (const Entry& entry : row.entries) {
            count += entry.trials.size();
        }
    }
    return count;
}

TEST_CASE("A run compares the drivers in turns and compare agrees with it") {
    const Stage stage(beta_is_slower);
    const Ran run = stage.run("odc run fp32 fft-sp md5 --out out");
    CHECK(run.exit == 0);
    CHECK_THAT(
        run.output,
        ContainsSubstring("alpha is ahead of beta, which is worse in fp32 (2.00x), and better in none; 2"));
    CHECK_THAT(run.errors, ContainsSubstring("\nmd5, trial 3; ") && !ContainsSubstring("\x1b"));
    CHECK(
        stage.run("cut -d' ' -f1 calls").output.starts_with("fp32\nfp32\nfft-sp\nfft-sp\nmd5\nmd5\nfp32\n"));
    CHECK_THAT(stage.text("out/index.html"),
               ContainsSubstring("alpha vs. beta") && ContainsSubstring("of the limit"));

    const Ran gate = stage.run("odc compare out --fail-on-regression");
    CHECK(gate.exit == 4);
    CHECK(run.output.starts_with(gate.output));
    CHECK(stage.run("odc compare out/composite.xml --baseline beta --fail-on-regression").exit == 0);
    CHECK(stage.run("odc compare out --threshold 60 --fail-on-regression").exit == 0);
    CHECK(stage.run("odc report out --out page.html && cmp page.html out/index.html").exit == 0);
    CHECK_THAT(stage.run("odc compare out --format csv").output,
               ContainsSubstring("fp32,GFLOPS,more,beta,measured,50.63,0.24,4,-50,"));
    CHECK_THAT(stage.run("odc compare <(cat out/composite.xml) --format json").output,
               ContainsSubstring(R"("verdict": "worse")"));
}

TEST_CASE("One driver gets three trials of every metric in a new folder") {
    const Stage stage;
    CHECK(stage.run("ODC_DRIVER=BETA odc run && mv odc-results/* out").exit == 0);
    const ResultFile file = stage.results();
    CHECK(file.columns.at(0).label == "beta");
    CHECK(trials_in(file) == 3 * metrics().size());
}

TEST_CASE("A run records how to repeat it but no secret") {
    const Stage stage;
    stage.run(
        "POCL_MAX_PTHREAD_COUNT=1 CUDA_TOKEN=hush POCL_CACHE_DIR=/home/hush OTHER=hush odc run fp32 --out "
        "out");
    CHECK_THAT(stage.text("out/composite.xml"),
               ContainsSubstring("POCL_MAX_PTHREAD_COUNT=1") && ContainsSubstring("Kernel: ") &&
                   ContainsSubstring("-std=c++23") && !ContainsSubstring("hush"));
}

TEST_CASE("A later run adds a column and never replaces one") {
    const Stage stage(beta_is_slower);
    stage.run("odc run fp32 --driver alpha --out out; cp out/composite.xml first.xml; rm calls");
    const Ran again = stage.run("odc run fp32 --driver alpha --out out");
    CHECK(again.exit == 2);
    CHECK_THAT(again.errors, ContainsSubstring("has a column 'alpha' already"));
    CHECK_FALSE(stage.has("calls"));
    CHECK(stage.text("out/composite.xml") == stage.text("first.xml"));

    CHECK(stage.run("odc run fp32 --driver beta --label new --out out").exit == 0);
    CHECK(stage.results().rows.at(0).entries.at(1).value.text() == "50.625");
    CHECK_THAT(stage.text("out/index.html"), ContainsSubstring("Not interleaved with alpha: new."));
    CHECK_THAT(stage.run("odc compare first.xml out").output,
               ContainsSubstring("alpha (out) is level with alpha"));
    stage.run("odc run fp32 --driver beta --label quick --smoke --out out");
    CHECK(stage.results().rows.size() == 2);
}

TEST_CASE("A run survives every way in which a metric goes wrong") {
    const Stage stage(
        "fp64 beta crash\nfp32 beta hang\nfp16 beta unsupported\nint64 beta 100 wrong\nint32 beta fail\n"
        "int16 beta babble\nint8 beta 100 upgrade\nmd5 beta 0\n");
    const Ran run = stage.run(
        "rm bin/odc-fft-sp; odc run fp64 fp32 fp16 int64 int32 int16 int8 int8-dot fft-sp md5 --timeout 0.1 "
        "--out out");
    CHECK(run.exit == 1);
    for (const char* cause :
         {"failed: odc-fp64 crashed (Killed)", "failed: odc-fp32 hung", "unsupported: as planned",
          "wrong result: as planned (in trial 2)", "failed: as planned", "failed: unreadable report",
          "changed during the run, to beta.1", "impossible value 0", "No such file"}) {
        CHECK_THAT(one_line(run.output), ContainsSubstring(cause));
        CHECK_THAT(stage.text("out/composite.xml"), ContainsSubstring(cause));
    }
    for (const Row& row : stage.results().rows) {
        const std::string metric = row.metric.id;
        CHECK(row.entries[0].trials.size() == (metric == "fft-sp" ? 0 : 3));
        CHECK((row.entries[1].outcome != Outcome::measured) == (metric != "int8-dot"));
    }
    CHECK(occurrences(stage.text("calls"), "fp32 beta") == 1);
    CHECK(stage.run("odc run fp16").exit == 0);
    CHECK(stage.run("odc run fp16 --driver beta").exit == 77);
}

TEST_CASE("An interrupted run keeps its trials and leaves no child") {
    for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
        const Stage stage("fp32 beta 100 hang\n");
        // Like a terminal's Ctrl-C, SIGINT goes to the whole group.
        const Ran run =
            stage.run(formatted("set -m; odc run fp32 --out out &\n{}kill -{} -- {}$!; wait $!; status=$?\n"
                                "for _ in $(seq 250); do grep -qs 'State:.[^Z]' /proc/$(<hanging)/status || "
                                "exit $status; sleep 0.02; done",
                                until_hanging, signal, signal == SIGINT ? "-" : ""));
        CHECK(run.exit == 128 + signal);
        CHECK(trials_in(stage.results()) == 2);
        CHECK(stage.results().rows[0].entries[1].outcome == Outcome::measured);
        CHECK(run.output.empty() == (signal == SIGKILL));
    }
}

TEST_CASE("Killing a run at 50 random moments never leaves an unreadable or shrunken file") {
    const Stage stage;
    stage.run("odc run compute --driver alpha --out out");
    std::mt19937 random(1);
    std::size_t grown = 0;
    for (int kill = 0; kill < 50; ++kill) {
        const ResultFile before = stage.results();
        stage.run(
            formatted("rm calls; odc run compute --trials 1000 --driver beta --label {} --out out &\n"
                      "until [[ -e calls ]]; do sleep 0.005; done; sleep 0.{:03}; kill -KILL $!; wait",
                      kill, random() % 80));
        ResultFile after = stage.results();
        const std::size_t started = occurrences(stage.text("calls"), "\n");
        REQUIRE(trials_in(after) + 1 >= trials_in(before) + started);
        grown += after.columns.size() - before.columns.size();
        after.columns.resize(before.columns.size());
        for (Row& row : after.rows) {
            row.entries.resize(before.columns.size());
        }
        REQUIRE((after == before));
        REQUIRE(stage.text("out/index.html").ends_with("</html>\n"));
    }
    CHECK(grown > 0);
}

TEST_CASE("A full disk costs nothing that was saved and the table is still printed") {
    const Stage stage;
    stage.run("odc run compute --driver alpha --out out; cp -r out before");
    const Ran run =
        stage.run("set -o pipefail; (ulimit -f 4; odc run fp32 --driver beta --out out 2>&1) | cat");
    CHECK(run.exit == 1);
    CHECK_THAT(run.output, ContainsSubstring("can't write out/composite.xml") &&
                               ContainsSubstring("beta is level with alpha"));
    CHECK(stage.run("diff -r out before").exit == 0);
}

TEST_CASE("Two runs into one folder both get their column") {
    const Stage stage;
    stage.run(
        "for driver in alpha beta; do odc run compute --trials 10 --driver $driver --out out & done; wait");
    CHECK(stage.results().columns.size() == 2);
    CHECK(trials_in(stage.results()) == 20 * metrics_of(*find_family("compute")).size());
}

TEST_CASE("Bad arguments and files are refused before anything is measured or replaced") {
    const Stage stage;
    stage.run(
        "odc run fp32 --out out; rm calls; mkdir site cut; echo mine >site/index.html\n"
        "head -c 900 out/composite.xml >cut/composite.xml; truncate -s 65M huge.xml; cp -r out before");
    const std::map<std::string, std::string> refusals{
        {"", "give a command"},
        {"walk", "no command 'walk'"},
        {"run fp33", "no metric or family 'fp33'"},
        {"run --trials 0", "from 1 to 1000"},
        {"run --trials 2.5", "'--trials'"},
        {"run --trials 3 --budget 5", "no --budget"},
        {"run --timeout nan", "above 0"},
        {"run --format csv", "odc run --help"},
        {"run --driver gamma", "beta (/b.so)"},
        {"run --device gpu", "no device matches"},
        {"run --out plan", "can't write to plan"},
        {"run --out /proc", "can't write"},
        {"run --out site", "would be replaced"},
        {"run --out cut", "cut short"},
        {"compare", "give a result file"},
        {"compare out missing.xml", "missing.xml: No such file"},
        {"compare site", "site/composite.xml: No such file"},
        {"compare huge.xml", "larger than 64 MB"},
        {"compare /dev/zero", "larger than 64 MB"},
        {"compare out --format pdf", "text, markdown, csv or json"},
        {"compare out --threshold=-1", "--threshold takes"},
        {"compare out --baseline gamma", "\n  alpha\n  beta"},
        {"report out", "--out"},
        {"report out --out out/composite.xml", "in the place of results"},
        {"report out --out none/page.html", "can't write none/page.html"},
        {"report out --out x.png", "writes HTML, not .png. --charts"},
        {"history out --out x.png", "writes HTML, not .png. --format"},
        {"run --out x.png", "takes a folder"},
        {"compare out --columns alpha,beta=alpha", "a label of its own"},
        {"run --baseline gamma", "no column matches"},
        {"sweep md5", "no size to sweep"},
        {"sweep", "give one metric"},
        {"metrics fp32", "only options"}};
    for (const auto& refusal : refusals) {
        INFO(refusal.first);
        const Ran run = stage.run("odc " + refusal.first);
        CHECK(run.exit == 2);
        CHECK(run.output.empty());
        CHECK_THAT(run.errors, ContainsSubstring(refusal.second));
    }
    CHECK_FALSE(stage.has("calls"));
    CHECK_FALSE(stage.has("odc-results"));
    CHECK(stage.text("site/index.html") == "mine\n");
    CHECK(stage.run("diff -r out before").exit == 0);
}

TEST_CASE("A sweep writes the curves of the drivers that work") {
    const Stage stage("sin beta 1 crash\n");
    const Ran run = stage.run("odc sweep sin --out out");
    CHECK(run.exit == 0);
    CHECK_THAT(run.output, ContainsSubstring("A launch needs 50.5 evaluations"));
    CHECK_THAT(stage.text("out/sweep-sin.csv"),
               ContainsSubstring("\nbeta,The chip,Global size,100,work-items,5.000,Gsin/s,"));
    CHECK(occurrences(stage.text("out/sweep-sin.html"), "<g class='curve") == 2);
    CHECK(stage.run("odc sweep sin --out out").exit == 2);

    CHECK(stage.run("odc sweep sin --out other").exit == 1);
    CHECK(occurrences(stage.text("other/sweep-sin.html"), "<g class='curve") == 1);
    CHECK_THAT(stage.text("other/sweep-sin.html"), ContainsSubstring("crashed"));
}

TEST_CASE("Devices and metrics are listed as text and as JSON") {
    const Stage stage;
    CHECK_THAT(stage.run("odc devices").output, ContainsSubstring("beta (/b.so)\n  0: The chip"));
    CHECK(parse_drivers(stage.run("odc devices --json --driver beta").output).at(0).name == "beta");
    CHECK(occurrences(stage.run("odc metrics").output, "\n") == metrics().size() + 1);
    CHECK(occurrences(stage.run("odc metrics --json").output, R"("id": )") == metrics().size());
}

TEST_CASE("A smoke run on the installed drivers gives results") {
    const Stage stage;
    const Ran run = stage.run("'" ODC_BIN_DIR "/odc' run fp32 --smoke --trials 2 --out out");
    INFO(run.errors);
    REQUIRE(run.exit == 0);
    CHECK(stage.results().rows.at(0).entries.at(0).trials.size() == 2);
}

}  // namespace
}  // namespace odc::test
