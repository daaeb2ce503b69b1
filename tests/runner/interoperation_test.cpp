// Our files in the real PTS, its files in odc, and our pages in a real browser.

#include <unistd.h>

#include <random>

#include "pts/sandbox.hpp"
#include "pts/saved_result.hpp"
#include "pts/stand_in.hpp"
#include "results-parser/pts/files.hpp"
#include "runner/stage.hpp"

namespace odc::test {
namespace {

namespace fs = std::filesystem;

/// Two drivers on all metrics, with figures of every size, and one of each way to have none.
std::string varied_plan() {
    std::mt19937 random(1);
    std::string plan = "fp16 alpha unsupported\nint8 beta wrong\nmd5 beta 1 fail\n";
    for (const Metric& metric : metrics()) {
        const double size = std::pow(10.0, std::uniform_real_distribution(-2.0, 5.0)(random));
        std::uniform_real_distribution trial(size, 1.1 * size);
        for (const char* driver : {"alpha", "beta"}) {
            plan +=
                formatted("{} {} {} {} {}\n", metric.id, driver, trial(random), trial(random), trial(random));
        }
    }
    return plan;
}

/// Saves a run of odc where PTS knows it by the name "ours".
ResultFile run_odc_for(const PtsSandbox& sandbox) {
    const Stage stage(varied_plan());
    stage.run("odc run --trials 3 --out out");
    fs::create_directories(sandbox.result("ours").parent_path());
    fs::copy(stage.folder() / "out/composite.xml", sandbox.result("ours"));
    return stage.results();
}

/// Runs the real profile of the math family under PTS, on stand-ins for the binaries, and saves it as
/// "saved".
ResultFile run_pts(const PtsSandbox& sandbox) {
    register_stand_in(sandbox,
                      "sin alpha 100.1 101.2 102.6\nnative-sin alpha unsupported\nsin-error alpha "
                      "2\nnative-sin-error alpha 3\n");
    sandbox.run(benchmark(profile_name(*find_family("math")), "by-pts", 3));
    return parsed(read_file(sandbox.result("saved")), "saved");
}

void check_same_figures(const ResultFile& file, const std::string& export_by_pts) {
    for (const ComparedRow& row : compare(file, {}).rows) {
        for (const Cell& cell : row.cells) {
            INFO(row.name);
            if (cell.is_measured()) {
                const std::string error = formatted(">SE +/- {}, N = 3<", cell.shown.standard_error);
                INFO(error << " " << cell.entry->value.text());
                CHECK(occurrences(export_by_pts, error) > 0);
                CHECK(occurrences(export_by_pts, formatted(">{}<", cell.shown.mean)) > 0);
            }
        }
    }
}

std::string html_export(const PtsSandbox& sandbox, std::string_view name) {
    return sandbox.run(formatted(
        "OUTPUT_FILE=$PWD/export.html phoronix-test-suite result-file-to-html {} >/dev/null; cat export.html",
        name));
}

TEST_CASE("PTS and odc agree on each other's files and can upload both") {
    const PtsSandbox sandbox;
    const ResultFile ours = run_odc_for(sandbox);
    const ResultFile theirs = run_pts(sandbox);

    check_same_figures(ours, html_export(sandbox, "ours"));
    check_same_figures(theirs, html_export(sandbox, "saved"));
    CHECK(measured({100.1, 101.2, 102.6}).value.value == theirs.rows.at(0).entries[0].value.value);
    CHECK(row_named(compare(theirs, {}), "native-sin").cells[0].entry->outcome == Outcome::unsupported);
    CHECK_THAT(html_export(sandbox, "ours"),
               !ContainsSubstring("Odc Format") && ContainsSubstring(">odc-compute: fp64"));
    CHECK_THAT(sandbox.run("phoronix-test-suite validate-result-file ours"), ContainsSubstring("is Valid"));

    // PTS's merge lines the rows up as ours does, and keeps all that we store.
    sandbox.run(
        "phoronix-test-suite merge-results ours saved; cp pts/test-results/merge-*/composite.xml merged.xml");
    ResultFile expected = ours;
    merge(expected, theirs, "");
    const ResultFile merged = parsed(read_file(sandbox.folder() / "merged.xml"), "merged");
    CHECK(merged.rows.size() == metrics().size());
    CHECK((merged.rows == expected.rows));
    CHECK((merged.columns == expected.columns));

    sandbox.run(
        "cp -r pts/test-results/ours pts/test-results/renamed\n"
        "printf '1\\ngamma\\n' | phoronix-test-suite rename-identifier-in-result-file renamed");
    ResultFile renamed = ours;
    renamed.columns[0].label = "gamma";
    CHECK((parsed(read_file(sandbox.result("renamed"))) == renamed));

    fs::copy(ODC_SOURCE_DIR "/tests/runner/upload_mock.php", sandbox.folder());
    // The mock speaks plain HTTP, which PTS 10.8.4 sends to a proxy only under NO_OPENSSL.
    sandbox.use_proxy(8099);
    const auto upload = [&](std::string_view result) {
        sandbox.run(
            formatted("rm -f uploaded.xml; php -S 127.0.0.1:8099 upload_mock.php &\n"
                      "until (: </dev/tcp/127.0.0.1/8099); do sleep 0.05; done\n"
                      "NO_OPENSSL=1 phoronix-test-suite upload-result {}",
                      result));
        return parsed(read_file(sandbox.folder() / "uploaded.xml"), "uploaded");
    };
    CHECK((upload("saved") == theirs));
    CHECK((upload("ours") == ours));
    sandbox.run("mv pts/test-results/ours elsewhere");
    CHECK((upload("$PWD/elsewhere/composite.xml") == ours));
}

TEST_CASE("Chromium shows the report whole at the width of a phone and of a desktop") {
    const Stage stage(varied_plan());
    if (stage.run("command -v chromium").exit != 0) {
        stage.skip("chromium is not on PATH");
    }
    stage.run(
        R"(odc run --trials 3 --driver alpha --driver '<img><script>alert(1)</script>=beta' --driver 'NVIDIA CUDA 580.178.04=alpha' --out out)");
    fs::copy(ODC_SOURCE_DIR "/tests/runner/probe.html", stage.folder());
    const Ran browser =
        stage.run(formatted("timeout 100 chromium --headless --disable-gpu --disable-quic --no-first-run "
                            "--disable-background-networking "
                            "--disable-component-update --disable-sync --user-data-dir=\"$PWD/profile\" {} "
                            "--allow-file-access-from-files --dump-dom \"file://$PWD/probe.html\"",
                            geteuid() == 0 ? "--no-sandbox" : ""));
    INFO(browser.tail());
    for (const int width : {360, 1200}) {
        CHECK_THAT(browser.output, ContainsSubstring(formatted("{}: bars {}, overflow 0, foreign elements 0",
                                                               width, 3 * metrics().size() - 4)));
    }
}

}  // namespace
}  // namespace odc::test
