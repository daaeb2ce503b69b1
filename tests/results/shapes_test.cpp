// What a row's figure hides, and figures that are next to nothing.

#include "results-parser/statistics/shapes.hpp"

#include <cmath>

#include "results-parser/render/conclusion.hpp"
#include "results-parser/render/formats.hpp"
#include "results-parser/render/json.hpp"
#include "results/support.hpp"

namespace odc::test {
namespace {

Entry with_shapes(double portable, double dot, double private_bytes = 0) {
    Entry entry;
    for (const double noise : {0.999, 1.0, 1.001}) {
        const Facts facts{{fact::private_bytes, private_bytes}, {fact::largest_group, 256}};
        add_trial(entry, {.value = portable * noise,
                          .shape = "portable",
                          .shapes = {{.name = "portable", .value = portable * noise, .facts = facts},
                                     {.name = "dot", .value = dot * noise, .facts = facts}}});
    }
    return entry;
}

TEST_CASE("A shape that has become several times slower is told of, though its row holds") {
    const ResultFile file = two_columns({row_of("int8-dot", {with_shapes(100, 90), with_shapes(100, 15)})});
    const Comparison comparison = compare(file, {});
    CHECK(comparison.rows[0].cells[1].verdict() == Verdict::same);
    CHECK_THAT(joined(conclusion(comparison), " "),
               ContainsSubstring("several times slower in some shapes of int8-dot"));
    for (const std::string& shown :
         {one_line(to_text(comparison)), to_markdown(comparison), to_csv(comparison), to_html(comparison)}) {
        CHECK_THAT(shown, ContainsSubstring(" is 6.00x slower"));
    }
    CHECK_THAT(one_line(to_json(comparison)), ContainsSubstring(R"("slower_shapes": { "dot": )"));
}

TEST_CASE("The page has each shape's figure in each column under a row that changed, and only there") {
    const ResultFile changed = two_columns({row_of("int8-dot", {with_shapes(100, 90), with_shapes(50, 45)})});
    CHECK_THAT(to_html(compare(changed, {})),
               ContainsSubstring("<th>dot</th><td class='number'>90.09</td><td class='number'>45.0"));
    const ResultFile steady = two_columns({row_of("int8-dot", {with_shapes(100, 90), with_shapes(100, 90)})});
    CHECK_THAT(to_html(compare(steady, {})), !ContainsSubstring("<th>dot</th>"));
}

TEST_CASE("A shape is not singled out if it is only as much slower as its row, or only halved") {
    const Entry other = GENERATE(with_shapes(20, 18), with_shapes(100, 45));
    const ResultFile file = two_columns({row_of("int8-dot", {with_shapes(100, 90), other})});
    const ComparedRow row = compare(file, {}).rows[0];
    CHECK(slower_shapes(row.metric(), row.cells[0], row.cells[1]).empty());
}

TEST_CASE("What the driver tells of a kernel is shown only where the columns differ") {
    const auto text_with = [](double private_bytes) {
        const ResultFile file =
            two_columns({row_of("bignum", {with_shapes(100, 90), with_shapes(50, 45, private_bytes)})});
        return one_line(to_text(compare(file, {})));
    };
    CHECK_THAT(text_with(768), ContainsSubstring("its kernel has 768 bytes of private memory (baseline 0)") &&
                                   !ContainsSubstring("256"));
    CHECK_THAT(text_with(100'000), ContainsSubstring("has 100000 bytes"));
    CHECK_THAT(text_with(GENERATE(0, 8)), !ContainsSubstring("its kernel"));
}

TEST_CASE("Figures near zero are the same, and a real cost against one is worse by its true size") {
    const Entry idle = measured({0.1, 0.101, 0.099});
    const ResultFile near_zero = two_columns({row_of("wait-cpu", {idle, measured({0.3, 0.301, 0.299})})});
    CHECK(compare(near_zero, {}).rows[0].cells[1].verdict() == Verdict::same);

    const ResultFile spinning =
        two_columns({row_of("wait-cpu", {idle, measured({99.8, 100, 100.2})}), steady_row()});
    const Comparison comparison = compare(spinning, {});
    const Cell& cell = row_named(comparison, "wait-cpu").cells[1];
    CHECK(cell.verdict() == Verdict::worse);
    CHECK(std::exp(cell.change->estimate) == Approx(1000));
    REQUIRE_FALSE(comparison.scores.empty());
    CHECK(comparison.scores.back().columns[1] == Approx(1).epsilon(0.001));
}

}  // namespace
}  // namespace odc::test
