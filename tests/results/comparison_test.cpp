// Verdicts. tests/runner simulates whole runs.

#include <cmath>
#include <random>

#include "results-parser/render/caveats.hpp"
#include "results-parser/render/formats.hpp"
#include "results/support.hpp"

namespace odc::test {
namespace {

Verdict verdict_of(const char* metric, const std::vector<double>& before, const std::vector<double>& after,
                   double threshold = default_threshold_percent) {
    const ResultFile file = two_columns({row_of(metric, {measured(before), measured(after)})});
    return compare(file, {0, threshold}).rows[0].cells[1].verdict();
}

TEST_CASE("A row alone gets Welch's interval") {
    // Relative errors of 1/100/sqrt(3) each give 4 degrees of freedom, where t is 2.77645 for a risk of 5%.
    const ResultFile file =
        two_columns({row_of("fp32", {measured({99, 100, 101}), measured({198, 200, 202})})});
    const Change change = *compare(file, {}).rows[0].cells[1].change;
    CHECK(percent(change.estimate) == Approx(100));
    CHECK(*change.margin == Approx(2.77645 * 0.01 * std::sqrt(2.0 / 3)).epsilon(1e-3));
}

TEST_CASE("The prior is the one that the rows' variances were drawn from") {
    std::mt19937 random(1);
    std::vector<Variance> rows;
    for (int row = 0; row < 20000; ++row) {
        const double truth = 0.04 * 6 / std::chi_squared_distribution(6.0)(random);
        rows.push_back({truth * std::chi_squared_distribution(4.0)(random) / 4, 4});
    }
    CHECK(prior_of(rows).value == Approx(0.04).epsilon(0.03));
    CHECK(prior_of(rows).degrees_of_freedom == Approx(6).epsilon(0.1));
    CHECK(prior_of(std::span(rows).first(2)).degrees_of_freedom == 0);
}

TEST_CASE("Rows lend each other degrees of freedom") {
    const std::vector gap{measured({99, 102}), measured({88, 90.5})};
    ResultFile file =
        two_columns({row_of("fp32", gap), row_of("fp64", {measured({99, 102}), measured({102, 99})})});
    CHECK(row_named(compare(file, {}), "fp32").cells[1].verdict() == Verdict::inconclusive);
    file.rows.resize(20, file.rows[1]);
    CHECK(row_named(compare(file, {}), "fp32").cells[1].verdict() == Verdict::worse);
}

TEST_CASE("Another column changes no verdict between two") {
    const Entry base = measured({590.9, 588.4, 590.6});
    ResultFile file = two_columns({row_of("fp32", {base, measured({654.2, 654.6, 654.5})})});
    file.rows.resize(14, row_of("fp64", {base, base}));
    const Change alone = *row_named(compare(file, {}), "fp32").cells[1].change;
    CHECK(alone.verdict == Verdict::better);
    file.columns.resize(20);
    for (Row& row : file.rows) {
        row.entries.resize(20, measured({100, 900, 500}));
    }
    CHECK(row_named(compare(file, {}), "fp32").cells[1].change->margin == alone.margin);
}

TEST_CASE("Only a run that watched its verdicts pays for that") {
    ResultFile file = two_columns({row_of("fp32", {measured({99, 100, 101}), measured({96, 97, 98})})});
    CHECK(compare(file, {}).rows[0].cells[1].verdict() == Verdict::worse);
    file.columns[1].details[detail_key::peeked] = "yes";
    CHECK(compare(file, {}).rows[0].cells[1].verdict() == Verdict::inconclusive);
}

TEST_CASE("One disturbed trial is flagged, and neither makes nor hides a verdict") {
    const std::vector disturbed{252.0, 575.0, 575.0, 574.0};
    CHECK(verdict_of("fp32", {575, 574, 576, 575}, disturbed) == Verdict::same);
    CHECK(verdict_of("fp32", {520, 521, 519, 520}, disturbed) == Verdict::better);
    CHECK(verdict_of("fp32", disturbed, {494, 495, 493, 494}) == Verdict::worse);
    CHECK(verdict_of("round-trip", {10, 10.01, 10.02, 10}, {10.01, 31, 10, 10}) == Verdict::same);
    // The other column shows that the slow trial may be a usual state.
    CHECK(verdict_of("fp32", {252, 251, 253}, {252, 575, 574}) == Verdict::inconclusive);

    const ResultFile file =
        two_columns({row_of("fp32", {measured({575, 574, 576, 575}), measured(disturbed)})});
    const Comparison comparison = compare(file, {});
    CHECK(comparison.rows[0].cells[1].shown.mean == "494.00");
    CHECK(comparison.rows[0].cells[1].shown.standard_error == "80.67");
    for (const std::string& shown :
         {to_text(comparison), to_markdown(comparison), to_csv(comparison), to_html(comparison)}) {
        CHECK(occurrences(shown, "trial 1 (252.00) looks disturbed") == 1);
    }
}

TEST_CASE("A round that was slow in both columns still counts") {
    ResultFile file = two_columns({row_of("fp32", {measured({100, 60, 102}), measured({100.1, 60, 101.9})})});
    file.columns[0].details = file.columns[1].details = {{detail_key::run, "1"}};
    CHECK(compare(file, {}).rows[0].cells[1].verdict() == Verdict::same);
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
    CHECK(compare(file, {}).rows[0].cells[1].verdict() == Verdict::worse);
    file.rows[0].metric.is_ours = false;
    CHECK(compare(file, {}).rows[0].cells[1].verdict() == Verdict::inconclusive);
}

TEST_CASE("More rows make a verdict harder") {
    ResultFile file = two_columns({row_of("fp32", {measured({99, 100, 101}), measured({96.3, 97.3, 98.3})})});
    CHECK(compare(file, {}).rows[0].cells[1].verdict() == Verdict::worse);
    file.rows.resize(40, row_of("fp64", {measured({99, 100, 101}), measured({101, 100, 99})}));
    CHECK(row_named(compare(file, {}), "fp32").cells[1].verdict() == Verdict::inconclusive);
}

TEST_CASE("Three trials that agree by luck are doubted where the other rows are noisy") {
    const std::vector lucky{measured({100, 100.1, 99.9}), measured({95, 95.1, 94.9})};
    ResultFile file = two_columns({row_of("fp64", lucky), row_of("sin-error", lucky)});
    file.rows.resize(8, row_of("fp32", {measured({95, 100, 105}), measured({105, 100, 95})}));
    const Comparison comparison = compare(file, {});
    CHECK(row_named(comparison, "fp64").cells[1].verdict() == Verdict::inconclusive);
    CHECK(row_named(comparison, "sin-error").cells[1].verdict() == Verdict::better);
}

TEST_CASE("Drift cancels only between columns that took turns") {
    ResultFile file =
        two_columns({row_of("fp32", {measured({100, 80, 120, 60}), measured({90, 72.1, 108, 53.9})})});
    CHECK(compare(file, {}).rows[0].cells[1].verdict() == Verdict::inconclusive);
    CHECK_THAT(to_text(compare(file, {})), ContainsSubstring("Not interleaved with old: new."));
    file.columns[0].details = file.columns[1].details = {{detail_key::run, "1"}};
    CHECK(compare(file, {}).rows[0].cells[1].verdict() == Verdict::worse);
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

}  // namespace
}  // namespace odc::test
