// Result files that others wrote, saved anew or damaged.

#include <boost/locale/encoding_utf.hpp>

#include "results-parser/record/facts.hpp"
#include "results-parser/render/formats.hpp"
#include "results/support.hpp"

namespace odc::test {
namespace {

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

TEST_CASE("Other people's files are read") {
    const ResultFile file = parsed(stored("foreign.xml"), "foreign.xml");
    REQUIRE(file.columns.size() == 2);
    CHECK(file.columns[1].label == "no system block");
    CHECK(device_of(file.columns[0]) == "Chip 9 (8 Cores) with Card (fast, hot)");

    const Comparison comparison = compare(file, {});
    const std::vector<Cell>& copy = row_named(comparison, "Copy: Size: Large").cells;
    CHECK(copy[0].shown.mean == "101.3");
    CHECK(copy[0].shown.standard_error == "0.72");
    CHECK(copy[1].sample.trials == std::vector{50.5});
    CHECK(copy[1].shown.standard_error.empty());
    CHECK(copy[1].verdict() == Verdict::none);
    CHECK(row_named(comparison, "Disk: Type: Read").cells[1].entry->cause == "It quit.");
    CHECK(row_named(comparison, "CPU Temperature Monitor").cells[0].entry->outcome == Outcome::not_a_number);
}

TEST_CASE("A number that PTS would not have written is never guessed at") {
    for (const char* odd : {"101,2", "nan", "1e999", "101.2 MB/s"}) {
        const ResultFile file = parsed(replaced(stored("foreign.xml"), "101.2", odd), "odd");
        CHECK(file.rows[0].entries[0].outcome == Outcome::not_a_number);
        CHECK_THAT(file.rows[0].entries[0].cause, ContainsSubstring(odd));
    }
}

TEST_CASE("A result that a column has twice keeps both") {
    const std::string xml = replaced(stored("foreign.xml"), "no system block", "Zo\u00EB's box");
    const ResultFile file = parsed(xml, "twice");
    CHECK(row_named(compare(file, {}), "Copy: Size: Large #2").cells[0].sample.mean == 50.5);
}

TEST_CASE("A BOM and CRLF and UTF-16 and Latin-1 change nothing") {
    const std::string plain = stored("foreign.xml");
    std::string little_endian = "\xFF\xFE";
    std::string big_endian = "\xFE\xFF";
    for (const char16_t unit : boost::locale::conv::utf_to_utf<char16_t>(plain)) {
        little_endian += {static_cast<char>(unit & 0xFFU), static_cast<char>(unit >> 8U)};
        big_endian += {static_cast<char>(unit >> 8U), static_cast<char>(unit & 0xFFU)};
    }
    const std::string latin =
        replaced(replaced(plain, "\u00EB", "\xEB"), "?>", R"( encoding="ISO-8859-1"?>)");
    const ResultFile added{.columns = {{"new"}}, .rows = {row_of("fp32", {measured({1, 2})})}};
    for (const std::string& saved :
         {"\xEF\xBB\xBF" + plain, replaced(plain, "\n", "\r\n"), little_endian, big_endian, latin}) {
        CHECK((parsed(saved, "saved") == parsed(plain, "plain")));
        CHECK(with_results(saved, added) == with_results(plain, added));
    }
    CHECK_THAT(refusal_of(little_endian.substr(0, 2000)),
               ContainsSubstring("my.xml, near character") && ContainsSubstring("truncated"));
}

TEST_CASE("A bad file gets its name and the place and the cause") {
    const std::string good = stored("foreign.xml");
    CHECK(refusal_of("") == "my.xml, line 1: the file is empty");
    CHECK_THAT(refusal_of("a,b\n1,2\n"), ContainsSubstring("CSV export; give the result's composite.xml"));
    CHECK_THAT(refusal_of(R"({"title": "<b>x</b>"})"), ContainsSubstring("JSON export"));
    CHECK_THAT(refusal_of("PK\x03\x04<a/>"), ContainsSubstring("zip archive"));
    CHECK_THAT(refusal_of("hello"), ContainsSubstring("it is not XML"));
    CHECK_THAT(refusal_of("<PhoronixTestSuite><Suite/><Benchmark/></PhoronixTestSuite>"),
               ContainsSubstring("older than odc reads"));
    CHECK_THAT(refusal_of("\n<html><body/></html>"),
               ContainsSubstring("line 2") && ContainsSubstring("<html>"));
    CHECK_THAT(refusal_of("<PhoronixTestSuite><TestProfile/></PhoronixTestSuite>"),
               ContainsSubstring("no results"));
    CHECK_THAT(refusal_of(good.substr(0, good.find("</Scale>"))),
               ContainsSubstring("line 29: the file is cut short"));
    CHECK_THAT(refusal_of(replaced(good, "MB/s</Scale>", "MB/s</Unit>")),
               ContainsSubstring("line 29: damaged"));
    CHECK_THAT(refusal_of(replaced(good, "\u00EB", "\xEB")),
               ContainsSubstring("line 13: <Identifier> is not valid UTF-8"));
    CHECK_THAT(refusal_of(good + good), ContainsSubstring("a second result file"));
    CHECK_THAT(refusal_of(replaced(good, "cpu-microcode\":\"0x1", "odc-format\":\"2")),
               ContainsSubstring("update odc"));
    std::string systems;
    for (int column = 0; column <= 1000; ++column) {
        systems += formatted("<System><Identifier>{}</Identifier></System>", column);
    }
    CHECK_THAT(refusal_of(replaced(good, "</Generated>", "</Generated>" + systems)),
               ContainsSubstring("1000 columns"));
}

TEST_CASE("Adding a column keeps what we do not understand") {
    const std::string xml = with_results(
        stored("foreign.xml"), {.columns = {{"new"}}, .rows = {row_of("fp32", {measured({1, 2})})}});
    for (const char* kept :
         {R"(<Invented kind="later">kept</Invented>)", "<ReferenceID>abc-123", "Fan at full speed",
          R"("list":[1,2])", R"("test-run-times":"1:1:1")", "<User>zoe", "40,55,61", "Edited by hand"}) {
        CHECK_THAT(xml, ContainsSubstring(kept));
    }
    CHECK(xml.find("<Identifier>new") < xml.find("<Result>"));
}

std::string file_with(const std::string& results) {
    return formatted("<PhoronixTestSuite><Generated/>{}</PhoronixTestSuite>", results);
}

std::string result(std::string_view description, std::string_view entries, std::string_view more = "") {
    return formatted(
        "<Result><Identifier>pts/tool-1.0.0</Identifier><Title>Tool</Title><Description>{}</Description>"
        "<Proportion>HIB</Proportion>{}<Data>{}</Data></Result>",
        description, more, entries);
}

std::string entry(std::string_view column, std::string_view value, std::string_view trials = "",
                  std::string_view json = "") {
    return formatted(
        "<Entry><Identifier>{}</Identifier><Value>{}</Value><RawString>{}</RawString><JSON>{}</JSON></Entry>",
        column, value, trials, json);
}

std::string shown(const std::string& results) {
    const ResultFile file = parsed(file_with(results));
    return to_text(compare(file, {}));
}

TEST_CASE("A coarse value gives way to the mean that is compared") {
    CHECK_THAT(shown(result(
                   "", entry("a", "0.75", "0.7512:0.7534") + entry("b", "0.7523456", "0.7523456:0.7523456"))),
               ContainsSubstring(" 0.75230 ") && !ContainsSubstring("0.7500"));
}

TEST_CASE("A series shows its minimum, mean and maximum") {
    CHECK_THAT(
        one_line(shown(result("", entry("a", "10,30,20.5"), "<DisplayFormat>LINE_GRAPH</DisplayFormat>"))),
        ContainsSubstring("a series of 3 with minimum 10, mean 20.17 and maximum 30"));
}

TEST_CASE("A test that failed before it named its result is one row, with its error once") {
    const std::string text =
        shown(result("Time", entry("a", "5", "5:5")) +
              result("", entry("b", "", "", R"({"error":"It quit. It quit. It quit. E: gone"})")));
    CHECK_THAT(text,
               ContainsSubstring("b fails Tool: Time.") && ContainsSubstring("failed: It quit. E: gone"));
}

TEST_CASE("A long name wraps") {
    const std::string name = joined(std::vector<std::string>(30, "word"), " ");
    const std::string text = shown(result(name, entry("a", "5")) + result("short", entry("a", "7")));
    CHECK(occurrences(text, "word") == 30);
    for (std::size_t start = 0; start < text.size(); start = text.find('\n', start) + 1) {
        CHECK(text.find('\n', start) - start <= 80);
    }
}

TEST_CASE("A small file can't take much memory, and a good one can't grow past what is read") {
    std::string sparse;
    for (int index = 0; index < 1000; ++index) {
        sparse += result(std::to_string(index), entry(std::to_string(index), "1"));
    }
    CHECK_THAT(refusal_of(file_with(sparse)), ContainsSubstring("100000 may be empty"));
    CHECK_THAT(refusal_of(file_with(joined(std::vector<std::string>(40, "<a>"), "") +
                                    joined(std::vector<std::string>(40, "</a>"), ""))),
               ContainsSubstring("nested more than 32 deep"));
    const std::string nearly_full =
        file_with(formatted("<Padding>{}</Padding>", std::string(most_file_bytes - 100, 'x')));
    CHECK_THAT(failure_from([&] { with_results(nearly_full, {.columns = {{"new"}}}); }).what(),
               ContainsSubstring("would grow past 64 MB"));
}

}  // namespace
}  // namespace odc::test
