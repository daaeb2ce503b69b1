// Verdicts, the gate, and the formats that show them. tests/runner simulates whole runs.

#include <cmath>

#include "results-parser/render/caveats.hpp"
#include "results-parser/render/formats.hpp"
#include "results-parser/render/json.hpp"
#include "results-parser/render/phrases.hpp"
#include "results-parser/render/sweep.hpp"
#include "results/support.hpp"

namespace odc::test {
namespace {

ResultFile two_columns(std::vector<Row> rows) {
    return {"title", {{"old"}, {"new"}}, std::move(rows)};
}

Verdict verdict_of(const char* metric, const std::vector<double>& before, const std::vector<double>& after,
                   double threshold = default_threshold_percent) {
    const ResultFile file = two_columns({row_of(metric, {measured(before), measured(after)})});
    return compare(file, {0, threshold}).rows[0].cells[1].verdict;
}

Failure gate(const ResultFile& file) {
    return failure_from([&] { require_no_regression(compare(file, {})); });
}

Row steady_row() {
    return row_of("fp64", {measured({100, 100.1, 100.2}), measured({100.1, 100, 100.2})});
}

TEST_CASE("The interval is Welch's at the risk that three trials may spend") {
    // Relative errors of 1/100/sqrt(3) each give 4 degrees of freedom, where t is 4.08786 for a risk of 1.5%.
    const Change change =
        estimate_change({sample_of(measured({99, 100, 101})), sample_of(measured({198, 200, 202}))}, 1, 0);
    CHECK(percent(change.estimate) == Approx(100));
    CHECK(*change.margin == Approx(4.08786 * 0.01 * std::sqrt(2.0 / 3)).epsilon(1e-4));
}

TEST_CASE("Verdicts follow the interval and the threshold and the direction") {
    const std::vector base{100.0, 100.1, 99.9};
    CHECK(verdict_of("fp32", base, {110, 110.1, 109.9}) == Verdict::better);
    CHECK(verdict_of("fp32", base, {90, 90.1, 89.9}) == Verdict::worse);
    CHECK(verdict_of("round-trip", base, {90, 90.1, 89.9}) == Verdict::better);
    CHECK(verdict_of("round-trip", base, {110, 110.1, 109.9}) == Verdict::worse);
    CHECK(verdict_of("fp32", base, {101, 101.1, 100.9}) == Verdict::same);
    CHECK(verdict_of("fp32", base, {101, 101.1, 100.9}, 0.5) == Verdict::better);
    CHECK(verdict_of("fp32", base, {90, 90.1, 89.9}, 15) == Verdict::same);
    CHECK(verdict_of("fp32", base, {80, 95, 100}) == Verdict::inconclusive);
    CHECK(verdict_of("fp32", base, {50}) == Verdict::none);
    CHECK(verdict_of("fp32", {100}, {50, 50.1, 49.9}) == Verdict::none);
}

TEST_CASE("Trials without spread are judged down to their last digit") {
    CHECK(verdict_of("sin-error", {2, 2, 2}, {2, 2, 2}) == Verdict::same);
    CHECK(verdict_of("sin-error", {2, 2, 2}, {3, 3, 3}) == Verdict::worse);

    const auto whole = [](double number) {
        return Entry{
            .outcome = Outcome::measured, .value = {number}, .trials = std::vector<Trial>(3, {{number}})};
    };
    ResultFile file = two_columns({row_of("sin-error", {whole(2), whole(3)})});
    CHECK(compare(file, {}).rows[0].cells[1].verdict == Verdict::worse);
    file.rows[0].metric.is_ours = false;
    CHECK(compare(file, {}).rows[0].cells[1].verdict == Verdict::inconclusive);
}

TEST_CASE("More rows make a verdict harder") {
    ResultFile file = two_columns({row_of("fp32", {measured({99, 100, 101}), measured({94, 95, 96})})});
    CHECK(compare(file, {}).rows[0].cells[1].verdict == Verdict::worse);
    file.rows.resize(40, file.rows[0]);
    CHECK(compare(file, {}).rows[0].cells[1].verdict == Verdict::inconclusive);
}

TEST_CASE("Three trials that agree by luck are doubted where the other rows are noisy") {
    const std::vector lucky{measured({100, 100.1, 99.9}), measured({95, 95.1, 94.9})};
    ResultFile file = two_columns({row_of("fp64", lucky), row_of("sin-error", lucky)});
    file.rows.resize(8, row_of("fp32", {measured({95, 100, 105}), measured({105, 100, 95})}));
    const Comparison comparison = compare(file, {});
    CHECK(row_named(comparison, "fp64").cells[1].verdict == Verdict::inconclusive);
    CHECK(row_named(comparison, "sin-error").cells[1].verdict == Verdict::better);
}

TEST_CASE("Drift cancels only between columns that took turns") {
    ResultFile file =
        two_columns({row_of("fp32", {measured({100, 80, 120, 60}), measured({90, 72.1, 108, 53.9})})});
    CHECK(compare(file, {}).rows[0].cells[1].verdict == Verdict::inconclusive);
    CHECK_THAT(to_text(compare(file, {})), ContainsSubstring("Not interleaved with old: new."));
    file.columns[0].details = file.columns[1].details = {{detail_key::run, "1"}};
    CHECK(compare(file, {}).rows[0].cells[1].verdict == Verdict::worse);
    CHECK(caveats(compare(file, {})).empty());
}

TEST_CASE("Geometric means use the speeds that all columns have") {
    const ResultFile file = two_columns({row_of("fp32", {measured({10}), measured({40})}),
                                         row_of("fp64", {measured({10}), measured({10})}),
                                         row_of("fp16", {measured({10}), {.outcome = Outcome::unsupported}}),
                                         row_of("round-trip", {measured({10}), measured({20})}),
                                         row_of("sin-error", {measured({1}), measured({1000})})});
    const std::vector<Score> scores = compare(file, {}).scores;
    REQUIRE(scores.size() == 3);
    CHECK(scores[0].columns[1] == Approx(2));
    CHECK(scores[1].columns[1] == Approx(0.5));
    CHECK(scores[2].rows == 3);
    CHECK(scores[2].columns[1] == Approx(std::cbrt(2)));
    CHECK(compare(file, {1}).scores[0].columns == std::vector{0.5, 1.0});
}

TEST_CASE("Rows of other versions and smoke rows are not compared") {
    const auto beside_fp32 = [](const std::function<void(Descriptor&)>& change) {
        const Row row = row_of("fp32", {measured({1, 2})});
        Descriptor changed = row.metric;
        change(changed);
        Row other = empty_row(changed, 0);
        other.entries = row.entries;
        ResultFile file{"", {{"old"}}, {row}};
        merge(file, parsed(with_results("", {"", {{"new"}}, {other}})), "");
        return formatted("{} rows. {}", file.rows.size(), joined(caveats(compare(file, {})), " "));
    };
    CHECK_THAT(beside_fp32([](Descriptor& metric) { metric.suite += "7", metric.title = "New Title"; }),
               ContainsSubstring("1 rows") && !ContainsSubstring("versions"));
    CHECK_THAT(beside_fp32([](Descriptor& metric) { metric.version = "9"; }),
               ContainsSubstring("2 rows") && ContainsSubstring("fp32 at versions 1 and 9."));
    CHECK_THAT(beside_fp32([](Descriptor& metric) { metric.is_smoke = true; }),
               ContainsSubstring("2 rows") && ContainsSubstring("Smoke rows"));
}

TEST_CASE("The gate fails on what is worse or failed or wrong") {
    const Entry good = measured({100, 100.1, 99.9});
    const auto gate_with = [](const Entry& before, const Entry& after) {
        return gate(two_columns({steady_row(), row_of("fp32", {before, after})}));
    };
    CHECK_THAT(gate_with(good, measured({90, 90.1, 89.9})).what(),
               ContainsSubstring("new, fp32: worse, -10.0%"));
    for (const Outcome lost : {Outcome::failed, Outcome::wrong, Outcome::not_a_number}) {
        CHECK(gate_with(good, {.outcome = lost}).code() == Exit::regression);
        CHECK(gate_with({.outcome = lost}, good).code() == Exit::done);
        CHECK(gate_with({.outcome = lost}, {.outcome = lost}).code() == Exit::done);
    }
    CHECK(gate_with(good, {.outcome = Outcome::unsupported}).code() == Exit::done);
    CHECK(gate_with(good, measured({80, 100, 95})).code() == Exit::done);
}

TEST_CASE("The gate never passes because nothing could be compared") {
    const Entry good = measured({100, 100.1, 99.9});
    for (const Entry& other : {Entry(), measured({100}), Entry{.outcome = Outcome::unsupported}}) {
        CHECK(gate(two_columns({row_of("fp32", {good, other})})).code() == Exit::usage);
        CHECK(gate({"", {{"a"}, {"b"}, {"c"}}, {row_of("fp32", {good, good, other})}}).code() == Exit::usage);
    }
    CHECK(gate({"", {{"alone"}}, {row_of("fp32", {good})}}).code() == Exit::usage);
}

TEST_CASE("Markup and formulas stay text in every format") {
    const std::string hostile = R"(=1+1 <script>"x"</script> | *b* [l](http://a.b) @someone)";
    ResultFile file =
        two_columns({steady_row(), row_of("fp32", {measured({1, 2}), {.outcome = Outcome::failed}})});
    file.columns[1] = {hostile, "Processor: " + hostile, hostile, hostile, hostile, {{hostile, hostile}}};
    file.rows[0].identity = {hostile, hostile, hostile, hostile, hostile, hostile};
    file.rows[0].metric = {hostile, hostile, false, false, hostile, hostile, hostile, hostile, hostile};
    file.rows[0].entries[0].notes = file.rows[1].entries[1].cause = hostile;
    const Comparison comparison = compare(file, {});

    CHECK_THAT(to_html(comparison),
               !ContainsSubstring("<script") && ContainsSubstring("&#60;script&#62;&#34;x"));
    CHECK_THAT(to_markdown(comparison), !ContainsSubstring("<script") && !ContainsSubstring("@someone") &&
                                            ContainsSubstring(R"( \| \*b\* \[l\](http\://a.b))"));
    const std::string csv = to_csv(comparison);
    CHECK_THAT(csv, ContainsSubstring(R"(,"'=1+1 <script>""x""</script> | )"));
    CHECK(occurrences(csv, ",=") + occurrences(csv, "\"=") + occurrences(csv, "\n=") == 0);
    CHECK_THAT(to_json(comparison), ContainsSubstring(R"("label": "=1+1 <script>\"x\")"));
    CHECK_THAT(
        to_html(descriptor_of(*find_metric("sin")),
                {{hostile, hostile, {{hostile, hostile, hostile, 1, hostile, {{1, 1, 1}}}}, {hostile}}}),
        !ContainsSubstring("<script"));
}

TEST_CASE("The page draws what was measured and names what was not") {
    Entry fast = measured({100.1, 101.2, 102.6});
    fast.limit = {200};
    fast.compiler = {"CXX", "g++", "-O2"};
    ResultFile file{"",
                    {{"a"}, {"b"}, {"c"}, {"d"}, {"e"}},
                    {row_of("fp32", {fast,
                                     measured({50, 50.1, 49.9}),
                                     {.outcome = Outcome::unsupported},
                                     {.outcome = Outcome::failed},
                                     {.outcome = Outcome::wrong}})}};
    file.columns[0].hardware = "Processor: One, Memory: 8GB";
    file.columns[1].hardware = "Processor: Two, Memory: 8GB";
    const std::string page = to_html(compare(file, {}));
    for (const char* part : {"GFLOPS, More Is Better", "SE +/- 0.72, N = 3", "(CXX) g++ options: -O2",
                             "50.6% of the limit", "absence unsupported", "absence failed", "absence wrong",
                             "2.03\u00D7 worse", "class='differs'>Two", "name different devices"}) {
        CHECK_THAT(page, ContainsSubstring(part));
    }
    CHECK(occurrences(page, "class='track") == 2);
    CHECK(occurrences(page, "of the limit") == 1);
    CHECK(occurrences(page, "http") == 1);  // http-equiv: nothing is fetched
}

TEST_CASE("A sweep finds where overhead falls under a tenth") {
    Curve curve{"Global size", "work-items", "Gsin/s", 16, "evaluations"};
    for (const double x : {1.0, 1e2, 1e4, 1e6}) {
        curve.points.push_back({x, 1, 5e-6 + (x - 1) * 1e-9});
    }
    CHECK(*overhead_of(curve)->negligible_from == Approx(45001));
    CHECK(
        overhead_text(curve) ==
        "A launch needs 720 k evaluations (45 k work-items) for its overhead of 5.00 us to fall under 10%.");
    curve.points[1].seconds = 1e-3;
    CHECK(*overhead_of(curve)->negligible_from == Approx(45001));
    curve.points.pop_back();
    CHECK_THAT(overhead_text(curve),
               ContainsSubstring("never falls under 10%") && ContainsSubstring("160 k evaluations"));
    curve.work_per_x = 0;
    CHECK(overhead_text(curve).empty());
    CHECK(amount_text(3 << 19, "bytes") == "1.5 MiB");
}

}  // namespace
}  // namespace odc::test
