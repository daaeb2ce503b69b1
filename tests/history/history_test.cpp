#include "results-parser/render/history.hpp"

#include "results/support.hpp"
#include "support/scratch.hpp"

namespace odc::test {
namespace {

/// A build for each character: a digit is a tenth of 100 lost, and u, f, w and a blank are outcomes.
ResultFile nights(std::string_view pattern, std::string_view metric = "fp32") {
    ResultFile file{.rows = {row_of(metric, {})}};
    for (const char night : pattern) {
        const std::size_t index = file.columns.size();
        file.columns.push_back({.label = formatted("n{}", index),
                                .hardware = "Processor: A",
                                .timestamp = formatted("2026-03-{:02} 01:00:00", index + 1)});
        const double value = (100 - 10 * (night - '0')) * (1 + 0.004 * static_cast<double>(index * 7 % 5));
        Entry& entry = file.rows[0].entries.emplace_back(
            std::isdigit(night) != 0 ? measured({value, value * 1.001}) : Entry());
        if (std::isalpha(night) != 0) {
            withdraw(entry,
                     night == 'u' ? Outcome::unsupported : (night == 'w' ? Outcome::wrong : Outcome::failed),
                     "<cause>");
        }
    }
    return file;
}

/// "n5 worse n9" for each step: its build, its kind, and the build that undid it.
std::string steps_in(const ResultFile& file) {
    const History history = history_of(file, 2);
    std::string text;
    for (const Trend& trend : history.trends) {
        for (const Step& step : trend.steps) {
            append_once(text, formatted("{} {}{}", history.column(step.build).label,
                                        step.is_worse ? "worse" : "better",
                                        step.undone_in ? " " + history.column(*step.undone_in).label : ""));
        }
    }
    return text;
}

Exit gate_of(const ResultFile& file) {
    return failure_from([&] { require_no_regression(history_of(file, 2)); }).code();
}

TEST_CASE("Steps are told from spikes, and outcomes make steps too") {
    const auto [pattern, steps] =
        GENERATE(table<std::string, std::string>({{"0", ""},
                                                  {"0000000000", ""},
                                                  {"0000500000", ""},
                                                  {"5000000005", ""},
                                                  {"0000011111", "n5 worse"},
                                                  {"000222", "n3 worse"},
                                                  {"00 00  22 22", "n7 worse"},
                                                  {"00000222220000", "n5 worse n10; n10 better"},
                                                  {"0000uuuu", "n4 worse"},
                                                  {"000f0000", ""},
                                                  {"000w0000", "n3 worse n4; n4 better"},
                                                  {"000ff000", "n3 worse n5; n5 better"},
                                                  {"uuu000", "n3 better"},
                                                  {"0000000f", "n7 worse"}}));
    CAPTURE(pattern);
    CHECK(steps_in(nights(pattern)) == steps);
    CHECK(steps_in(nights("0000011111", "compile")) == "n5 better");
}

TEST_CASE("A bisection's step is at the commit that it found, though the one before met a slow spell") {
    ResultFile file = nights("00057777");
    CHECK(steps_in(file) == "n3 worse");
    file.columns[4].details[first_bad_key] = "yes";
    CHECK(steps_in(file) == "n3 worse");  // builds of several days are not one bisection
    for (Column& column : file.columns) {
        column.timestamp = "2026-03-01 01:00:00";
    }
    CHECK(steps_in(file) == "n4 worse");
    CHECK(std::exp(history_of(file, 2).trends.at(0).steps.at(0).change) == Approx(0.3).epsilon(0.02));
}

TEST_CASE("The gate judges the latest build against the level before it") {
    const auto [pattern, exit] = GENERATE(table<std::string, Exit>({{"0000000000", Exit::done},
                                                                    {"0000000001", Exit::regression},
                                                                    {"04", Exit::regression},
                                                                    {"0000022222", Exit::done},
                                                                    {"0000022223", Exit::regression},
                                                                    {"2222222220", Exit::done},
                                                                    {"0010001000001", Exit::undecided},
                                                                    {"00100010000011", Exit::regression},
                                                                    {"00100010000004", Exit::regression},
                                                                    {"000000u", Exit::regression},
                                                                    {"000wwww", Exit::done},
                                                                    {"000fffw", Exit::regression},
                                                                    {"000000 ", Exit::undecided},
                                                                    {"0", Exit::undecided}}));
    CAPTURE(pattern);
    CHECK(gate_of(nights(pattern)) == exit);
}

TEST_CASE("Other hardware or another version breaks the line, and is no step") {
    ResultFile moved = nights("0000033333");
    std::for_each(moved.columns.begin() + 5, moved.columns.end(),
                  [](Column& column) { column.hardware = "Processor: B"; });
    CHECK(steps_in(moved).empty());
    CHECK(gate_of(moved) == Exit::done);
    CHECK_THAT(to_text(history_of(moved, 2)), ContainsSubstring("The hardware changed at n5."));

    ResultFile boosted = nights("0000033333");
    boosted.columns[5].hardware += " @ 3.1GHz (8 Cores)";
    CHECK(steps_in(boosted) == "n5 worse");

    ResultFile redefined = nights("00000     ");
    redefined.rows.push_back(nights("     33333").rows[0]);
    redefined.rows[1].metric.version = "2";
    CHECK(steps_in(redefined).empty());
    CHECK(gate_of(redefined) == Exit::done);
}

TEST_CASE("Drivers that take turns have a line each") {
    ResultFile file = nights("050505050707070707");
    for (std::size_t index = 0; index < file.columns.size(); ++index) {
        file.columns[index].software =
            formatted("OpenCL Driver: {} 1.{}", index % 2 == 0 ? "PoCL" : "rusticl", index);
    }
    CHECK(steps_in(file) == "n9 worse");
}

TEST_CASE("odc history takes its files in order of time, and writes every format") {
    const Scratch scratch;
    const ResultFile all = nights("000001111w");
    for (std::size_t night = 0; night < all.columns.size(); ++night) {
        ResultFile one{"title", {all.columns[night]}, {row_of("fp32", {all.rows[0].entries[night]})}};
        one.columns[0].label += night == 5 ? "<b>|" : "";
        scratch.write(formatted("{}/composite.xml", 9 - night), with_results("", one));
    }
    const std::string command = formatted("'{}/odc' history ? ", ODC_BIN_DIR);
    const Ran gate = scratch.run(command + "--out page.html --fail-on-regression");
    CHECK(gate.exit == 4);
    CHECK(gate.output.starts_with("2 steps in 10 builds of 1 row."));
    CHECK(gate.says("n9, fp32: wrong result: <cause>"));
    CHECK_THAT(scratch.text("page.html"), ContainsSubstring("class='marker worse'") &&
                                              !ContainsSubstring("<b>|") && !ContainsSubstring("<cause>"));
    CHECK_THAT(one_line(scratch.run(command + "--format json").output),
               ContainsSubstring(
                   R"("row": "fp32", "column": "n5<b>|", "previous_column": "n4", "change_percent": -10.)"));
    CHECK_THAT(scratch.run(command + "--format markdown").output,
               ContainsSubstring("| fp32 |") && !ContainsSubstring("<b>|"));
    CHECK(scratch.run(command + "--format csv").says("--format takes text, markdown or json"));
    CHECK(scratch.run(command + "--out 3/composite.xml").exit == 2);
}

}  // namespace
}  // namespace odc::test
