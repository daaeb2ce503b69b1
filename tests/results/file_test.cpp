// Reading, writing and merging result files.

#include <algorithm>
#include <array>
#include <boost/locale/encoding_utf.hpp>
#include <map>
#include <random>

#include "results-parser/pts/composite.hpp"
#include "results-parser/pts/files.hpp"
#include "results-parser/record/facts.hpp"
#include "results-parser/render/formats.hpp"
#include "results/support.hpp"

namespace odc::test {
namespace {

std::string stored(const char* name) {
    return read_file(std::filesystem::path(ODC_SOURCE_DIR "/tests/results/files") / name);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string refusal_of(const std::string& xml) {
    const Failure failure = failure_from([&] { parsed(xml, "my.xml"); });
    CHECK(failure.code() == Exit::usage);
    return failure.what();
}

/// Files with every outcome, awkward text, and rows that some columns lack.
class RandomFiles {
public:
    explicit RandomFiles(unsigned seed) : random_(seed) {}

    ResultFile next(std::string_view label_start) {
        ResultFile file{.title = text()};
        for (std::size_t count = 1 + below(4); file.columns.size() < count;) {
            file.columns.push_back({formatted("{}{}{}", label_start, file.columns.size(), text()),
                                    text(),
                                    text(),
                                    text(),
                                    text(),
                                    {{detail_key::run, "1"}, {"driver-version", text()}}});
        }
        for (const Metric& metric : metrics()) {
            if (below(5) == 0 || file.rows.empty()) {
                Row& row = file.rows.emplace_back(
                    empty_row(descriptor_of(metric, below(4) == 0), file.columns.size()));
                for (Entry& each : row.entries) {
                    each = below(4) == 0 ? Entry() : entry();
                }
                row.entries[below(row.entries.size())] = entry();
            }
        }
        return file;
    }

    std::size_t below(std::size_t end) { return random_() % end; }

private:
    std::string text() {
        const std::array parts{"a",  "<b>", "&amp;", "\"", "'",  "]]>",  "--",   " ", "\u00E9", "\U0001F600",
                               "\\", "{}",  ": ",    ";",  "\n", "\x01", "\xff", "=", "\uFFFF"};
        std::string text = "x";
        for (std::size_t count = below(6); count > 0; --count) {
            text += parts.at(below(parts.size()));
        }
        return storable(text);
    }

    Entry entry() {
        Entry entry;
        const std::size_t kind = below(8);
        for (std::size_t count = kind < 3 ? below(2) : 1 + below(5); count > 0; --count) {
            add_trial(entry, measurement(), static_cast<std::int64_t>(below(1U << 31U)));
        }
        if (kind < 3) {
            add_failed_trial(entry,
                             {std::array{Exit::unsupported, Exit::failed, Exit::wrong}.at(kind), text()},
                             measurement(), 1);
        }
        if (below(2) == 0) {
            entry.notes = text();
            entry.compiler = {text(), text(), text()};
            entry.limit = {12.5, text()};
        }
        return entry;
    }

    Measurement measurement() {
        const auto number = [this] {
            return std::pow(10.0, std::uniform_real_distribution(-5.0, 9.0)(random_));
        };
        Measurement made{number(), {below(9), number(), number(), number()}, formatted("shape {}", below(3))};
        for (std::size_t shape = below(3); shape < 3; ++shape) {
            made.shapes.push_back(
                below(3) == 0 ? ShapeOutcome{formatted("shape {}", shape), std::nullopt, Exit::wrong, text()}
                              : ShapeOutcome{formatted("shape {}", shape), number()});
            if (below(2) == 0) {
                made.shapes.back().facts = {{fact::private_bytes, below(4096)}, {fact::worst_ulp, number()}};
            }
        }
        return made;
    }

    std::mt19937 random_;
};

/// Every entry that is there, under its column's label and its row's key.
std::map<std::string, Entry> entries_of(const ResultFile& file) {
    std::map<std::string, Entry> entries;
    for (const Row& row : file.rows) {
        for (std::size_t column = 0; column < file.columns.size(); ++column) {
            if (row.entries[column].outcome != Outcome::absent) {
                entries[file.columns[column].label + '\n' + line_up_key(row)] = row.entries[column];
            }
        }
    }
    return entries;
}

TEST_CASE("Writing and then reading is the identity") {
    for (unsigned seed = 0; seed < 200; ++seed) {
        INFO("seed " << seed);
        const ResultFile file = RandomFiles(seed).next("");
        REQUIRE((parsed(with_results("", file), "random") == file));
    }
}

TEST_CASE("Merging and adding columns lose nothing and agree") {
    for (unsigned seed = 0; seed < 100; ++seed) {
        INFO("seed " << seed);
        RandomFiles files(seed);
        const ResultFile first = files.next("a");
        const ResultFile second = files.next("b");
        std::map<std::string, Entry> expected = entries_of(first);
        expected.merge(entries_of(second));

        ResultFile merged = first;
        merge(merged, second, "second");
        REQUIRE((entries_of(merged) == expected));
        const ResultFile added = parsed(with_results(with_results("", first), second), "random");
        REQUIRE((added.columns == merged.columns && added.rows == merged.rows));

        merge(merged, second, "again");
        REQUIRE(entries_of(merged).size() == expected.size() + entries_of(second).size());
        REQUIRE(merged.columns.back().label == second.columns.back().label + " (again)");
    }
}

TEST_CASE("A damaged file is read or refused, and what is read can be shown") {
    const std::string whole = stored("format-1.xml");
    RandomFiles random(1);
    for (int attempt = 0; attempt < 300; ++attempt) {
        std::string xml = whole;
        xml[random.below(xml.size())] = std::string_view("<>\"0e-:.\xff{").at(random.below(10));
        const Exit exit =
            failure_from([&] {
                const ResultFile file = parsed(xml, "damaged");
                const Comparison comparison = compare(file, {});
                CHECK_THAT(to_html(comparison) + to_text(comparison), !ContainsSubstring("nan%"));
            }).code();
        CHECK((exit == Exit::done || exit == Exit::usage));
        CHECK_THAT(refusal_of(whole.substr(0, random.below(whole.size() - 2))),
                   ContainsSubstring("my.xml, line "));
    }
}

// Written by release 0.1.0. Never edit it: every later release must read it as this one does.
TEST_CASE("A file in the first released format opens") {
    const ResultFile file = parsed(stored("format-1.xml"), "format-1.xml");
    REQUIRE(file.columns.size() == 3);
    CHECK(were_interleaved(file.columns[0], file.columns[1]));
    CHECK_FALSE(were_interleaved(file.columns[0], file.columns[2]));
    const Comparison comparison = compare(file, {});
    const Cell& slower = row_named(comparison, "fp32").cells[1];
    CHECK(slower.sample.trials == std::vector{50.0, 50.5, 51.0});
    CHECK(slower.verdict() == Verdict::worse);
    CHECK(slower.entry->limit == Limit{200, "2 units x 100"});
    CHECK(slower.entry->notes == "a note");
    CHECK(row_named(comparison, "round-trip").cells[1].verdict() == Verdict::better);
    const std::vector<Cell>& gaps = row_named(comparison, "fp16").cells;
    CHECK(gaps[0].entry->outcome == Outcome::unsupported);
    CHECK(gaps[1].entry->outcome == Outcome::wrong);
    CHECK(gaps[1].entry->trials == std::vector<Trial>{{{7, 4}}});
    CHECK(gaps[2].entry->outcome == Outcome::failed);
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

TEST_CASE("A metric of a later release is read rightly") {
    Row row = empty_row({.id = "tan-error",
                         .version = "3",
                         .family = "OpenCL Math",
                         .suite = "odc-math-1.0.4",
                         .unit = "ULP",
                         .direction = Direction::less_is_better},
                        0);
    row.entries = {measured({2, 2, 2}), measured({3, 3, 3})};
    const ResultFile file = parsed(with_results("", {"", {{"old"}, {"new"}}, {row}}));
    const Comparison comparison = compare(file, {});
    CHECK(row_named(comparison, "tan-error").cells[1].verdict() == Verdict::worse);
    CHECK(file.rows[0].metric.version == "3");
    CHECK(comparison.scores.empty());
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
