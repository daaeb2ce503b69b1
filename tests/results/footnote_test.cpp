// The footnote of a run under PTS, both ways.

#include "results-parser/pts/footnote.hpp"

#include "results-parser/record/facts.hpp"
#include "results/support.hpp"

namespace odc::test {
namespace {

TEST_CASE("Writing and then reading a footnote is the identity") {
    Footnote footnote{"Chip, fast", "Maker: 1"};
    const std::string text =
        GENERATE("plain", "a; b: c, d", "failed: note: x", "two\nlines \xff", "device: other, driver other");
    footnote.add({"fp16"}, Outcome::unsupported, text);
    footnote.add({"sin-error", "2"}, Outcome::unsupported, text);
    footnote.add({"int8"}, Outcome::wrong, text);
    footnote.add({"int8-dot"}, Outcome::failed, text);
    footnote.add({"int8"}, Outcome::measured, text);
    CHECK(footnote.remarks.size() == 4);
    CHECK(parse_footnote(to_text(footnote, 4000)) == footnote);
}

TEST_CASE("A footnote that is too long keeps every outcome, and whole words") {
    Footnote footnote;
    for (const Metric* metric : metrics_of(*find_family("runtime"))) {
        footnote.add({std::string(metric->id)}, Outcome::failed,
                     formatted("{} went wrong {}", metric->id, std::string(200, 'x')));
    }
    const std::string text = to_text(footnote, 240);
    CHECK(text.size() <= 240);
    CHECK(parse_footnote(text).remarks.size() == 7);
    CHECK_THAT(text, Catch::Matchers::Matches("([a-z0-9-]+: failed: [a-z0-9-]+( went)? [.]{3}(; )?)+"));
}

TEST_CASE("The outcomes of a whole family fit PTS's error line") {
    for (const Family& family : families()) {
        Footnote footnote;
        for (const Metric* metric : metrics_of(family)) {
            footnote.add({std::string(metric->id)},
                         footnote.remarks.size() % 2 == 0 ? Outcome::wrong : Outcome::failed,
                         formatted("{} went wrong", metric->id));
        }
        const std::string text = to_text(footnote, 240);
        CHECK(text.size() <= 240);
        std::size_t named = 0;
        for (const Footnote::Remark& remark : parse_footnote(text).remarks) {
            named += remark.metrics.size();
        }
        CHECK(named == metrics_of(family).size());
    }
}

TEST_CASE("The footnote of a run under PTS says why rows are missing") {
    Entry good = measured({10, 11});
    good.notes =
        "device: Chip, driver Maker 1; fp16, int8: unsupported: no: sorry; fp64: wrong result: bad (1 of 3 "
        "trials); fp32, int64: note: shared; int128 v2: failed: new; fp64: note: the shapes that were right";
    Row placeholder =
        row_of("md5", {{.outcome = Outcome::failed, .cause = "It quit. E: error: md5: unsupported: no"}});
    placeholder.identity.description = "Family: kernels";
    const ResultFile written{.columns = {{"A"}},
                             .rows = {row_of("fp32", {good}), row_of("fp64", {good}), placeholder}};
    const ResultFile file = parsed(with_results("", written));
    const Comparison comparison = compare(file, {});
    const auto entry = [&](const char* metric) { return *row_named(comparison, metric).cells[0].entry; };

    CHECK(file.rows.size() == 5 + metrics_of(*find_family("kernels")).size());
    CHECK(device_of(file.columns[0]) == "Chip");
    CHECK(file.columns[0].software == "OpenCL Driver: Maker 1");
    CHECK(entry("fp32").notes == "shared");
    CHECK(entry("int8").outcome == Outcome::unsupported);
    CHECK(entry("fp16").cause == "no: sorry");
    CHECK(entry("fp64").outcome == Outcome::wrong);
    CHECK(entry("fp64").notes == "the shapes that were right");
    CHECK(entry("int128").outcome == Outcome::failed);
    CHECK(entry("md5").outcome == Outcome::unsupported);
    CHECK(entry("fft-sp").outcome == Outcome::failed);
}

}  // namespace
}  // namespace odc::test
