#include "results-parser/render/gate_message.hpp"
#include "results/support.hpp"

namespace odc::test {
namespace {

Entry good() {
    return measured({100, 100.1, 99.9});
}

Failure gate(const ResultFile& file, const std::optional<Resumable>& resumable = {}) {
    return failure_from([&] { require_no_regression(compare(file, {}), resumable); });
}

Failure gate_with(const Entry& before, const Entry& after, const char* metric = "fp32") {
    return gate(two_columns({steady_row(), row_of(metric, {before, after})}));
}

TEST_CASE("The gate fails on what is worse, broken or lost") {
    CHECK_THAT(gate_with(good(), measured({90, 90.1, 89.9})).what(),
               ContainsSubstring("new, fp32: 10.0% worse"));
    for (const Outcome lost :
         {Outcome::failed, Outcome::wrong, Outcome::not_a_number, Outcome::unsupported, Outcome::absent}) {
        CHECK(gate_with(good(), {.outcome = lost}).code() == Exit::regression);
        CHECK(gate_with({.outcome = lost}, good()).code() == Exit::done);
        CHECK(gate_with({.outcome = lost}, {.outcome = lost}).code() == Exit::done);
    }
    CHECK(gate_with({.outcome = Outcome::unsupported}, {.outcome = Outcome::wrong}).code() ==
          Exit::regression);
    CHECK(gate_with({}, {.outcome = Outcome::failed}).code() == Exit::regression);
}

TEST_CASE("The gate fails where PASS became FAIL") {
    const auto from_to = [](const char* before, const char* after) {
        ResultFile file = parsed(formatted(
            "<PhoronixTestSuite><Result><Identifier>pts/cts-1.0.0</Identifier><DisplayFormat>MULTI_PASS_FAIL"
            "</DisplayFormat><Data><Entry><Identifier>old</Identifier><Value>{}</Value></"
            "Entry><Entry><Identifier>new"
            "</Identifier><Value>{}</Value></Entry></Data></Result></PhoronixTestSuite>",
            before, after));
        file.rows.push_back(steady_row());
        return gate(file).code();
    };
    CHECK(from_to("PASS", "FAIL") == Exit::regression);
    CHECK(from_to("FAIL,PASS", "PASS,FAIL") == Exit::regression);
    CHECK(from_to("PASS", "PASS") == Exit::done);
    CHECK(from_to("FAIL", "PASS") == Exit::done);
    CHECK(from_to("FAIL,PASS", "FAIL,PASS") == Exit::done);
}

TEST_CASE("The gate can't tell where an undecided row looks over 25% worse") {
    CHECK(gate_with(good(), measured({40, 100, 70})).code() == Exit::undecided);
    CHECK(gate_with(good(), measured({50, 110, 80})).code() == Exit::done);
    CHECK(gate_with(good(), measured({100, 160, 130})).code() == Exit::done);
    CHECK(gate_with(good(), measured({100, 160, 130}), "compile").code() == Exit::undecided);
    CHECK(gate_with(good(), measured({0, 0, 0})).code() == Exit::undecided);

    const Failure single = gate_with(measured({100}), measured({400}), "compile");
    CHECK(single.code() == Exit::undecided);
    CHECK_THAT(single.what(), ContainsSubstring("new, compile: no verdict (N = 1): looks 4.00x worse") &&
                                  ContainsSubstring("odc run compile --trials 8 --driver OLD --driver NEW"));
}

TEST_CASE("The gate can't tell after a run that was cut short, or across versions") {
    ResultFile file = two_columns({steady_row(), row_of("fp32", {good(), {}})});
    file.columns[1].details[detail_key::unfinished] = "fp32";
    const Failure cut = gate(file, Resumable{"my runs", {{"--driver", "a=it's"}}});
    CHECK(cut.code() == Exit::undecided);
    CHECK_THAT(cut.what(), ContainsSubstring(R"(odc run --resume --out 'my runs' --driver 'a=it'\''s')"));
    file.rows.push_back(row_of("md5", {good(), measured({50, 50.1, 49.9})}));
    CHECK(gate(file).code() == Exit::regression);

    file = two_columns({steady_row(), row_of("fp32", {good(), {}}), row_of("fp32", {{}, good()})});
    file.rows.back().metric.version = "9";
    CHECK(gate(file).code() == Exit::undecided);
}

TEST_CASE("The gate never passes because nothing could be compared") {
    CHECK(gate(two_columns({row_of("fp32", {good(), measured({100})})})).code() == Exit::usage);
    CHECK(gate({"", {{"a"}, {"b"}, {"c"}}, {row_of("fp32", {good(), good(), measured({100})})}}).code() ==
          Exit::usage);
    CHECK(gate(two_columns({row_of("fp32", {{}, good()})})).code() == Exit::usage);
    CHECK(gate({"", {{"alone"}}, {row_of("fp32", {good()})}}).code() == Exit::usage);
}

}  // namespace
}  // namespace odc::test
