#include <boost/algorithm/string/replace.hpp>

#include "catch.hpp"
#include "replay/kernel_file.hpp"
#include "replay/samples.hpp"

namespace odc::test {
namespace {

using namespace replay;

unsigned hash_of(const std::string& text) {
    const Scratch scratch;
    return UserKernel(scratch.write("slow.cl", text)).metric().version;
}

bool agree(const char* type_name, const std::string& found, const std::string& expected,
           const Tolerance& tolerance) {
    const ElementType type = *type_named(type_name);
    return !first_difference(*encoded(type, found), *encoded(type, expected), type, tolerance);
}

TEST_CASE("A test takes its sizes from the config, and an argument may be input and output") {
    const Launch launch = parse_piglit(scaling_test, "slow.cl").launches.at(0);
    CHECK(launch.kernel == "scale");
    CHECK(launch.global == std::vector<std::size_t>{4});
    CHECK(launch.local.empty());
    const Argument& values = launch.arguments.at(0);
    CHECK(values.bytes.substr(12) == encoded(values.type, "4"));
    CHECK(values.expected->substr(4, 4) == encoded(values.type, "4"));
    CHECK(values.tolerance.amount == 0.1);
    CHECK(launch.arguments.at(1).bytes == std::string{2, 0, 0, 0});
}

TEST_CASE("A kernel's hash follows its source and inputs, and not how the file was saved") {
    const unsigned hash = hash_of(scaling_test);
    CHECK(hash_of("\xEF\xBB\xBF" + boost::replace_all_copy(scaling_test, "\n", "\r\n")) == hash);
    CHECK(hash_of(boost::replace_all_copy(scaling_test, "\n", "\r")) == hash);
    CHECK(hash_of(replaced(scaling_test, "int 2", "int 3")) != hash);
    CHECK(hash_of(replaced(scaling_test, "*= factor", "*= 2")) != hash);
    CHECK(hash_of(every_argument_test) == hash_of(every_argument_test));
}

TEST_CASE("A malformed test gets its line and its cause") {
    const auto [part, with, message] = GENERATE(table<std::string, std::string, std::string>(
        {{"int 2", "int two", "slow.cl:12: 'two' is no number of that type"},
         {"int 2", "char 256", "slow.cl:12: '256' is no number"},
         {"int 2", "integer 2", "slow.cl:12: 'integer' is no type"},
         {"3 0x1p2", "3", "slow.cl:9: 3 values are given, where 4 are needed"},
         {"float[4] 2 4 6", "float[3] 4 6", "slow.cl:11: argument 0 has one size as an input, and another"},
         {"arg_in: 1", "arg_in: 0", "slow.cl:12: argument 0 is given twice"},
         {"arg_in: 1", "arg_in: 2", "slow.cl:7: this test lacks argument 1"},
         {"global_size", "global_sise",
          "slow.cl:5: 'global_sise' is no key that we read in this section. Did you mean"},
         {"global_size: 4", "global_size: 0", "slow.cl:7: this test needs a size above 0"},
         {"kernel_name: scale", "", "slow.cl:7: this test has no kernel_name"},
         {"[config]", "[test]", "slow.cl:2: '[test]' stands where [config] should"},
         {"name: in place", "expect_test_fail: true", "slow.cl:7: a test with expect_test_fail"},
         {"int 2", "buffer double16[99999999999] repeat 1", "slow.cl:12: the file's buffers pass the limit"},
         {"/*!", "/*", "slow.cl: there is no comment between"},
         {"/*!", std::string{'/', 0, '*', 0}, "slow.cl: this is not text in UTF-8"}}));
    CHECK_THROWS_WITH(parse_piglit(replaced(scaling_test, part, with), "slow.cl"),
                      ContainsSubstring(message));
}

TEST_CASE("An output that the file expects is held to its tolerance") {
    using enum Tolerance::Kind;
    CHECK(agree("float", "0x1.000004p0", "1", {ulp, 2}));
    CHECK(!agree("float", "0x1.000006p0", "1", {ulp, 2}));
    CHECK(!agree("half", "0x1.008p0", "1", {ulp, 1}));
    CHECK(agree("float", "-0.0", "0", {}));
    CHECK(agree("half", "-nan", "nan", {}));
    CHECK(!agree("float", "1", "nan", {}));
    CHECK(!agree("double", "nan", "1", {absolute, 1e300}));
    CHECK(!agree("half", "-inf", "inf", {ulp, 9}));
    CHECK(agree("char", "-1", "1", {absolute, 2}));
    CHECK(!agree("ulong", "0xFFFFFFFFFFFFFFFE", "0xFFFFFFFFFFFFFFFF", {}));
}

TEST_CASE("Another driver may round floats otherwise, and must match integers") {
    const Tolerance loose{Tolerance::Kind::other_driver};
    CHECK(agree("float", "1.0001", "1", loose));
    CHECK(!agree("float", "1.01", "1", loose));
    CHECK(!agree("float", "nan", "1", loose));
    CHECK(!agree("int", "1000000001", "1000000000", loose));
    CHECK(first_difference(*encoded(*type_named("int"), "7"), *encoded(*type_named("int"), "8"), {}, loose) ==
          "word 0 is 0x7, not 0x8");
}

}  // namespace
}  // namespace odc::test
