// Reading, writing and merging our own result files.

#include <algorithm>
#include <array>
#include <map>
#include <random>

#include "results-parser/pts/composite.hpp"
#include "results-parser/record/facts.hpp"
#include "results-parser/render/formats.hpp"
#include "results/support.hpp"

namespace odc::test {
namespace {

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

}  // namespace
}  // namespace odc::test
