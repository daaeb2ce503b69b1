// What a run keeps: the record of each trial, settings, logs, and nothing private. And how it goes on later.

#include <random>

#include "results-parser/pts/files.hpp"
#include "runner/privacy.hpp"
#include "runner/pts_trial.hpp"
#include "runner/stage.hpp"

namespace odc::test {
namespace {

std::vector<std::size_t> counts_in(const ResultFile& file) {
    std::vector<std::size_t> counts;
    for (const Row& row : file.rows) {
        for (const Entry& entry : row.entries) {
            counts.push_back(entry.trials.size());
        }
    }
    return counts;
}
using Counts = std::vector<std::size_t>;

TEST_CASE("A trial's shapes and spread reach the file, the JSON and the page") {
    const Stage stage("fp32 alpha 100 101\nfp32 beta 50 wrong\n");
    stage.run("odc run fp32 --trials 2 --out out");
    const std::vector<Entry> entries = stage.results().rows.at(0).entries;
    const Trial& second = entries[0].trials.at(1);
    CHECK(entries[0].shapes.at(second.winner.value()).name == "wide");
    CHECK(second.shape_values == std::vector<std::optional<double>>{std::nullopt, 101.0});
    CHECK(second.spread.count == 5);
    CHECK(second.time > 1'600'000'000);
    CHECK(entries[1].shapes.at(1) == ShapeRecord{"wide", Outcome::wrong, "as planned"});
    CHECK(entries[1].failed_trial.value().shape_values ==
          std::vector<std::optional<double>>{7.0, std::nullopt});
    CHECK_THAT(stage.text("out/index.html"), ContainsSubstring("Fastest shape: wide"));
    CHECK_THAT(stage.run("odc compare out --format json").output, ContainsSubstring(R"("shape": "wide")"));
}

TEST_CASE("Settings reach only their column, and every format says where they differ") {
    const Stage stage("fp32 alpha env\n");
    const Ran run = stage.run(
        "FAKE_VALUE=100 odc run fp32 --driver a=alpha --driver b=alpha --env b:FAKE_VALUE=50 "
        "--env b:POCL_MAX_PTHREAD_COUNT=1 --out out");
    CHECK_THAT(run.output, ContainsSubstring("worse in fp32 (2.00x)"));
    for (const char* format : {"text", "markdown", "csv", "json"}) {
        CHECK_THAT(stage.run(formatted("odc compare out --format {} | tr -d '\\\\'", format)).output,
                   ContainsSubstring("POCL_MAX_PTHREAD_COUNT=1"));
    }
    CHECK_THAT(stage.text("out/index.html"),
               ContainsSubstring("settings differ: a has none of these; b has FAKE_VALUE=#"));
    CHECK(stage.run("odc run fp32 --driver a=alpha --env c:X=1").says("--env names the label 'c'"));
    CHECK(stage.run("odc run fp32 --driver a=alpha --env X=1").says("LABEL:NAME=VALUE"));
}

TEST_CASE("No secret and no home path is in a file that gets published") {
    const Stage stage("fp32 beta complain\n");
    const Ran run = stage.run(
        "POCL_api_token=hush GPU_CI_Password=hush POCL_DEVICES=/home/hush RUSTICL_ENABLE=llvmpipe "
        "odc run fp32 --driver a=alpha --driver b=beta --env b:KEY=hush --env b:LD_LIBRARY_PATH=/home/hush "
        "--out out");
    for (const char* file : {"out/composite.xml", "out/index.html"}) {
        CHECK_THAT(
            stage.text(file),
            !ContainsSubstring("hush") && !ContainsSubstring("alice") && !ContainsSubstring("Password") &&
                ContainsSubstring("RUSTICL_ENABLE=llvmpipe") &&
                ContainsSubstring(
                    "exited with status 1. The driver said: error: cannot write .../k.so: No space left"));
    }
    CHECK(run.says("out/logs/fp32-b.log"));
    CHECK_THAT(stage.text("out/logs/fp32-b.log"), ContainsSubstring("/home/alice/.cache/k.so"));
}

TEST_CASE("Paths and names are taken out of a driver's words") {
    const auto published = [](std::string_view text) {
        return publishable(text, {.user = "alice", .host = "lab7.example.org"});
    };
    CHECK(published("/home/bob/src/k.cl:3:1: error: 5 GB/s") == ".../k.cl:3:1: error: 5 GB/s");
    CHECK(published("-I/scratch/bob/inc 'file:///home/bob' ../../home/bob/x") == ".../inc 'file:...' .../x");
    CHECK(published("/usr/lib/libpocl.so /opt/alice/lib.so") == "/usr/lib/libpocl.so /opt/USER/lib.so");
    CHECK(published("alice@lab7.example.org, lab7, malice") == "USER@HOST, HOST, malice");
    CHECK(published(joined(std::vector<std::string>(300, "word"), " ")).ends_with(" word ..."));
}

TEST_CASE("The telling line is picked from a compiler's log") {
    CHECK(telling_line("warming up\nError(s) while linking:\nCannot find symbol f\n") ==
          "Error(s) while linking: Cannot find symbol f");
    CHECK(telling_line("1 error generated.\nk.cl:3: error: no such type\n") == "k.cl:3: error: no such type");
    CHECK(telling_line("all is well").empty());
}

TEST_CASE("A run that is killed at a random moment and resumed ends with all its trials") {
    std::mt19937 random(1);
    for (int kill = 0; kill < 20; ++kill) {
        const Stage stage;
        const Ran run = stage.run(
            formatted("odc run fft-sp md5 fp32 --trials 5 --out out & sleep 0.{:03}; kill -KILL $!; wait\n"
                      "odc run fft-sp md5 fp32 --trials 5 --out out --resume",
                      random() % 200));
        INFO(run.errors);
        REQUIRE(counts_in(stage.results()) == Counts(6, 5));
        REQUIRE_THAT(run.output, !ContainsSubstring("cut short") && !ContainsSubstring("Not interleaved"));
    }
}

TEST_CASE("A file says that its run was cut short, and knows what is left to do") {
    const Stage stage("md5 beta 100 hang 100\n");
    stage.run(
        "odc run fft-sp md5 --trials 4 --driver old=alpha --driver new=beta --out out &\n"
        "until [[ -s hanging ]]; do sleep 0.02; done; kill -KILL $!; wait");
    CHECK_THAT(stage.run("odc compare out").output, ContainsSubstring("The run of old, new was cut short"));
    CHECK(stage.run("odc run --resume --out out").exit == 0);
    CHECK(counts_in(stage.results()) == Counts(4, 4));
    CHECK_THAT(stage.text("out/index.html"), !ContainsSubstring("cut short"));

    stage.run("odc run --resume --out out --trials 6; odc run fp32 --resume --out out --trials 2");
    CHECK(counts_in(stage.results()) == Counts{6, 6, 6, 6, 2, 2});
}

TEST_CASE("Resuming is refused with another build or other settings, and not with another path") {
    const Stage stage;
    const std::string resume = "odc run fp32 --trials 3 --resume --out out --driver a=alpha";
    stage.run("odc run fp32 --trials 2 --out out --driver a=alpha --env a:X=1; cp -r out before");
    CHECK(stage.run("FAKE_BUILD=2 " + resume + " --env a:X=1")
              .says("its driver's build was alpha1, and is now alpha2"));
    CHECK(stage.run(resume + " --env a:X=2").says("its settings were"));
    CHECK(stage.run("odc run --resume --out out --driver b=beta").exit == 2);
    CHECK(stage.run("diff -r out before").exit == 0);
    CHECK(stage.run("FAKE_FOLDER=/moved " + resume + " --env a:X=1").exit == 0);
    CHECK(counts_in(stage.results()) == Counts{3});
}

TEST_CASE("A file names a driver that did not load") {
    const Stage stage;
    stage.run("FAKE_BROKEN=1 odc run fp32 --out out");
    CHECK_THAT(stage.run("odc compare out").output,
               ContainsSubstring("Not measured: the driver .../libgamma.so does not load"));
}

TEST_CASE(
    "Files of the first release take a new column, and their rows line up where the meaning is the same") {
    const Stage stage;
    const std::string name = GENERATE("format-1.xml", "format-1-pts.xml");
    stage.write("out/composite.xml", read_file(ODC_SOURCE_DIR "/tests/results/files/" + name));
    const ResultFile before = stage.results();
    CHECK(stage.run("odc run fp32 sin sin-error --driver new=alpha --out out").exit == 0);
    ResultFile after = stage.results();
    const Comparison comparison = compare(after, {});
    const bool by_pts = name == "format-1-pts.xml";
    CHECK(row_named(comparison, by_pts ? "sin" : "fp32").cells.back().change.has_value());
    if (by_pts) {
        CHECK_FALSE(row_named(comparison, "sin-error (version 1)").cells.back().is_measured());
        CHECK_THAT(stage.text("out/index.html"), ContainsSubstring("sin-error at versions 1 and 2"));
    }
    for (const Row& row : before.rows) {
        const auto same =
            std::ranges::find_if(after.rows, [&](const Row& each) { return each.metric == row.metric; });
        REQUIRE(same != after.rows.end());
        CHECK(std::equal(row.entries.begin(), row.entries.end(), same->entries.begin()));
    }
}

TEST_CASE("The name of a result that PTS has saved opens it") {
    const Stage stage;
    CHECK(stage
              .run("odc run fp32 --out pts/test-results/saved; PTS_USER_PATH_OVERRIDE=$PWD/pts/ odc compare "
                   "saved")
              .exit == 0);
}

TEST_CASE("A footnote says each note once, and counts the trials that failed") {
    const Result good{.driver = {.name = "Maker"},
                      .device = {.name = "zink (Chip)", .type = "gpu"},
                      .notes = {"ran at 5.1 GHz"}};
    Result bad = good;
    bad.notes = {"ran at 4.95 GHz"};
    bad.fail({Exit::wrong, "bad; very"});
    CHECK(to_text(footnote_of(
                      {{find_metric("fp32"), {good, good}}, {find_metric("sin-error"), {good, bad, good}}}),
                  4000) ==
          "device: Chip, driver Maker; sin-error v2: wrong result: bad, very (1 of 3 trials); fp32, "
          "sin-error v2: note: ran at 5.1 GHz");
}

TEST_CASE("Equal values are told apart for PTS below their last digit") {
    std::vector<double> earlier;
    CHECK(distinct_value(32827, earlier) == "32827.0");
    CHECK(distinct_value(32827.04, earlier) == "32827.01");
    CHECK(distinct_value(32827, earlier) == "32827.011");
}

}  // namespace
}  // namespace odc::test
