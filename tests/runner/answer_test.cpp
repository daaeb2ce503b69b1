// The commands that people get their answer from: the gate, odc check, and what an article needs.

#include "runner/stage.hpp"

namespace odc::test {
namespace {

TEST_CASE("A run can be the gate, and names the command that settles a doubt") {
    const Stage stage("fp32 beta 45 90 60 55\nmd5 beta unsupported\n");
    CHECK(stage.run("odc run fp64 --fail-on-regression").exit == 0);
    CHECK(stage.run("odc run md5 fp64 --fail-on-regression").exit == 4);
    CHECK(stage.run("odc run md5 fp64 --baseline BETA --fail-on-regression").exit == 0);
    CHECK(stage.run("odc run fp64 --driver alpha --fail-on-regression").exit == 2);

    const Ran doubt = stage.run(
        "odc run fp32 fp64 --trials 3 --driver 'the old=alpha' --driver beta --out 'my out' "
        "--fail-on-regression");
    CHECK(doubt.exit == 5);
    const std::string command = split(doubt.errors, "\n").back();
    CHECK(command ==
          "odc run fp32 --resume --out 'my out' --trials 8 --driver 'the old=alpha' --driver beta");
    CHECK(stage.run(command + " --fail-on-regression").exit == 4);
}

TEST_CASE("A column that is added later gets further trials against the earlier baseline") {
    const Stage stage("fp32 beta 50\n");
    stage.run("odc run fp32 fp64 --driver alpha --out out; odc run fp32 fp64 --driver beta --out out");
    const ResultFile file = stage.results();
    CHECK(file.rows.at(1).entries.at(0).trials.size() == 3);
    CHECK(file.rows.at(1).entries.at(1).trials.size() == 4);
    CHECK(file.rows.at(0).entries.at(1).trials.size() == 3);
}

TEST_CASE("Later trials skip the shapes that can't win") {
    const Stage stage;
    stage.run("odc run fp32 --out out");
    const std::vector<Trial> trials = stage.results().rows.at(0).entries.at(0).trials;
    CHECK(trials.at(0).shape_values == std::vector<std::optional<double>>{50, 100});
    CHECK(trials.at(1).shape_values == std::vector<std::optional<double>>{std::nullopt, 100});
    CHECK_THAT(stage.run("odc compare out --format json").output,
               ContainsSubstring(R"("outcome": "not run")"));
}

TEST_CASE("odc check gives a line for each driver, and then only what is wrong") {
    const std::string all = std::to_string(metrics().size());
    const Ran sound = Stage().run("odc check");
    CHECK(sound.exit == 0);
    CHECK(split(sound.output, "\n").size() == 2);
    CHECK(sound.output.starts_with("alpha: OK, " + all + " right, on "));

    const Stage stage("md5 beta wrong\nfp32 alpha fail\nfp16 beta unsupported\n");
    const Ran broken = stage.run("odc check");
    CHECK(broken.exit == 3);
    CHECK_THAT(
        broken.output,
        ContainsSubstring("beta: BROKEN, 1 wrong, ") && !ContainsSubstring("fp16") &&
            ContainsSubstring("\n\nalpha, fp32: failed: as planned\nbeta, md5: wrong result: as planned\n"));
    CHECK(stage.run("odc check --driver alpha").exit == 1);
    CHECK(stage.run("odc check --device gpu").exit == 2);
    CHECK_FALSE(stage.has("odc-results"));

    const Ran unloadable = Stage().run("FAKE_BROKEN=1 odc check");
    CHECK(unloadable.exit == 1);
    CHECK_THAT(unloadable.output, ContainsSubstring("libgamma.so: BROKEN, does not load"));
}

TEST_CASE("An article gets its rows, columns, title and charts") {
    const Stage stage("fp32 beta 50\n");
    stage.run("odc run compute md5 sin --driver alpha --driver 'b, too=beta' --driver c=alpha --out out");
    const std::string options =
        " out --rows kernels,FP32 --columns 'b, too=New' --columns ALP=Old --title 'Old & new'";
    const Ran table = stage.run("odc compare --format markdown --baseline alpha" + options);
    CHECK_THAT(table.output, ContainsSubstring("## Old &#38; new\n\nOld is ahead of New") &&
                                 ContainsSubstring("| md5 |") && ContainsSubstring("| 2.00x worse |") &&
                                 !ContainsSubstring("fp64") && !ContainsSubstring("| c |"));
    CHECK(stage.run("odc report --charts charts" + options).exit == 0);
    CHECK(stage.run("ls charts").output == "fp32.svg\nmd5.svg\nsummary.svg\n");
    CHECK_THAT(stage.text("charts/summary.svg"),
               ContainsSubstring("Old &#38; new") && ContainsSubstring("2.00x better"));
    CHECK_THAT(stage.text("charts/fp32.svg"), ContainsSubstring("SE +/- 0.00, N = 4"));
}

TEST_CASE("A mistyped name gets a suggestion, and help takes a command") {
    const Stage stage;
    stage.run("odc run fp32 --out out");
    for (const auto& [arguments, meant] :
         std::map<std::string, std::string>{{"comprae out", "compare"},
                                            {"run fp23", "fp32"},
                                            {"run memroy", "memory"},
                                            {"run --driver alpah", "alpha"},
                                            {"run --trails 3", "--trials"},
                                            {"compare out --baseline bete", "beta"},
                                            {"compare out --rows fp33", "fp32"},
                                            {"compare out --columns alhpa", "alpha"},
                                            {"compare out --format markdwon", "markdown"},
                                            {"sweep mem-raed", "mem-read"}}) {
        const Ran run = stage.run("odc " + arguments);
        CHECK(run.exit == 2);
        CHECK_THAT(run.errors, ContainsSubstring("Did you mean '" + meant + "'?"));
    }
    CHECK(stage.run("odc help run").output.starts_with("Usage: odc run"));
}

}  // namespace
}  // namespace odc::test
