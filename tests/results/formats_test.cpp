// What people read.

#include "results-parser/render/formats.hpp"

#include "results-parser/render/conclusion.hpp"
#include "results-parser/render/json.hpp"
#include "results-parser/render/phrases.hpp"
#include "results-parser/render/svg.hpp"
#include "results-parser/render/sweep.hpp"
#include "results-parser/render/table.hpp"
#include "results/support.hpp"

namespace odc::test {
namespace {

Entry around(double value) {
    return measured({value, value * 1.001, value * 0.999});
}

ResultFile three_drivers() {
    return {"",
            {{"A"}, {"B"}, {"C"}},
            {row_of("fp32", {around(100), around(100), measured({6, 31})}),
             row_of("fp64", {around(100), around(50), around(300)}),
             row_of("md5", {around(100), around(90), {.outcome = Outcome::wrong}}),
             row_of("round-trip", {around(10), {.outcome = Outcome::unsupported}, around(8)})}};
}

TEST_CASE("Every format opens with who is ahead, by how much, and what is broken") {
    const ResultFile file = three_drivers();
    const Comparison comparison = compare(file, {});
    const std::string expected =
        "A is ahead of B, which is worse in fp64 (2.00x) and md5 (10.0%), and better in none. "
        "C is ahead of A: it is better in fp64 (3.00x) and round-trip (20.0%), and worse in none; "
        "fp32 looks 5.41x worse, but is undecided. B lacks round-trip; C computes md5 wrongly.";
    CHECK(joined(conclusion(comparison), " ") == expected);
    CHECK(one_line(to_text(comparison)).starts_with(expected));
    CHECK(to_markdown(comparison).starts_with(expected));
    CHECK(to_json(comparison).starts_with("{\n  \"conclusion\": \"" + expected));
    CHECK_THAT(to_html(comparison), ContainsSubstring("<main>\n<div class='conclusion'><p>A is ahead of B"));
    CHECK_THAT(to_svgs(comparison).front().svg, ContainsSubstring(">A is ahead of B"));

    const ResultFile level = two_columns({steady_row()});
    CHECK(joined(conclusion(compare(level, {})), " ") ==
          "new is level with old in the 1 result. Nothing is broken or missing.");
}

TEST_CASE("A large gap leads the chart even if it is undecided, and no ratio is unbounded") {
    const ResultFile file = three_drivers();
    const Comparison comparison = compare(file, {});
    const std::string page = to_html(comparison);
    CHECK(page.find("plot worse undecided") < page.find("3.00x better"));
    for (const std::string& shown :
         {page, to_text(comparison), to_markdown(comparison), to_svgs(comparison).front().svg}) {
        CHECK_THAT(shown, ContainsSubstring("5.41x worse?") && ContainsSubstring("20.0% better") &&
                              !ContainsSubstring("inf%") && !ContainsSubstring("-100"));
    }
    CHECK_THAT(to_csv(comparison), ContainsSubstring(",2,-81.5,,,inconclusive"));
}

TEST_CASE("An inconclusive row says what it has ruled out") {
    const Descriptor rate = descriptor_of(*find_metric("fp32"));
    const Descriptor time = descriptor_of(*find_metric("compile"));
    CHECK(ruled_out_text(rate, {-0.01, 0, 0.03}) == "rules out over 3.9% worse and over 2.0% better");
    CHECK(ruled_out_text(time, {-0.01, 0, 0.03}) == "rules out over 2.0% worse and over 3.9% better");
    CHECK(ruled_out_text(rate, {0.019, 0, 0.005}) == "rules out being worse and over 2.4% better");
    CHECK(ruled_out_text(rate, {-0.1, 0, 700}) == "rules out nothing yet");
}

TEST_CASE("Text fits 80 columns, and text and Markdown have one line for each metric") {
    const std::size_t columns = GENERATE(1U, 2U, 3U, 12U);
    ResultFile file;
    for (std::size_t column = 0; column < columns; ++column) {
        file.columns.push_back(
            {formatted("NVIDIA CUDA 580.178.04 {}{}", std::string(column * 9, 'x'), column)});
    }
    for (const Metric& metric : metrics()) {
        Row& row = file.rows.emplace_back(row_of(metric.id, std::vector(columns, around(123456))));
        row.entries.back() =
            file.rows.size() % 2 == 0 ? measured({900, 1100}) : Entry{Outcome::wrong, std::string(200, 'y')};
    }
    const Comparison comparison = compare(file, {});
    const std::string text = to_text(comparison);
    INFO(text);
    CHECK(fits_terminal(text));
    CHECK((columns > 3 || occurrences(text, "\nlaunch-out-of-order  us") == 1));
    CHECK(occurrences(to_markdown(comparison), "| launch-out-of-order |") == 1);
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
    for (const ChartFile& chart : to_svgs(comparison)) {
        CHECK_THAT(chart.svg, !ContainsSubstring("<script"));
        CHECK(chart.name.find_first_of("/<> =") == std::string::npos);
    }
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
                             "2.03x worse", "class='differs'>Two", "name different devices"}) {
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

TEST_CASE("A sweep's CSV leaves an unknown launch time empty") {
    const Curve curve{.title = "Size", .x_unit = "bytes", .unit = "ns", .points = {{1, 16, 0}, {2, 17, 0.5}}};
    const std::string csv = to_csv(std::vector{Sweep{.curves = {curve}}});
    CHECK(occurrences(csv, ",ns,") == 2);
    CHECK(occurrences(csv, ",ns,0") == 1);
    CHECK_THAT(csv, ContainsSubstring(",ns,0.5"));
}

}  // namespace
}  // namespace odc::test
