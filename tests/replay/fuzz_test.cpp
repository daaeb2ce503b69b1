// Damaged files must be read or refused. CI also runs this with the sanitizers; ODC_FUZZ_ROUNDS makes it
// longer.

#include <random>

#include "catch.hpp"
#include "core/system_files.hpp"
#include "replay/kernel_file.hpp"
#include "replay/samples.hpp"
#include "results-parser/record/failure.hpp"

namespace odc::test {
namespace {

using namespace replay;

std::string mutated(std::string text, std::mt19937& random) {
    static const std::vector<std::string> tokens{"\n",
                                                 "\\\n",
                                                 " ",
                                                 "#",
                                                 ":",
                                                 "[",
                                                 "]",
                                                 "[test]\n",
                                                 "!*/",
                                                 "/*!",
                                                 "0",
                                                 "-1",
                                                 "3",
                                                 "99999999999999999999",
                                                 "18446744073709551615",
                                                 "4294967296",
                                                 "NULL",
                                                 "repeat",
                                                 "random",
                                                 "tolerance",
                                                 "ulp",
                                                 "nan",
                                                 "buffer",
                                                 "image",
                                                 "sampler",
                                                 "half3",
                                                 "arg_out",
                                                 "arg_in: 0 ",
                                                 "(",
                                                 "*",
                                                 "\xFF",
                                                 std::string(1, '\0')};
    for (auto edits = 1 + random() % 3; edits > 0; --edits) {
        const std::size_t place = random() % (text.size() + 1);
        const std::string copy = text.substr(random() % (text.size() + 1), random() % 60);
        text.replace(place, random() % 2 * (random() % 12),
                     random() % 3 == 0 ? copy : tokens[random() % tokens.size()]);
    }
    return text;
}

/// What binding and checking a launch rely on.
bool is_sound(const Launch& launch) {
    const auto fits = [&](const std::vector<std::size_t>& sizes) {
        return (sizes.empty() || sizes.size() == launch.global.size());
    };
    const auto is_whole = [&](const Argument& argument) {
        return argument.kind != Argument::Kind::missing &&
               (!argument.expected || argument.expected->size() == argument.bytes.size()) &&
               (argument.kind != Argument::Kind::image || argument.image.bytes() == argument.bytes.size()) &&
               (argument.kind != Argument::Kind::alias ||
                launch.arguments.at(argument.alias_of).is_memory()) &&
               (!argument.expected ||
                !first_difference(*argument.expected, argument.bytes, argument.type, argument.tolerance)
                     .value_or("same")
                     .empty());
    };
    return !launch.global.empty() && launch.global.size() <= 3 && fits(launch.local) && fits(launch.offset) &&
           !std::ranges::contains(launch.local, 0) && std::ranges::all_of(launch.arguments, is_whole);
}

template <typename Read>
void fuzz(int share, const Read& read) {
    std::mt19937 random(7);
    const int rounds = std::stoi(environment("ODC_FUZZ_ROUNDS", "4000")) / share;
    int refused = 0;
    for (int round = 0; round < rounds; ++round) {
        CAPTURE(round);
        try {
            const KernelFile file = read(random);
            REQUIRE(std::ranges::all_of(file.launches, is_sound));
        } catch (const Failure& failure) {
            REQUIRE(failure.code() == Exit::usage);
            ++refused;
        }
    }
    CHECK(refused > rounds / 10);
    CHECK(refused < rounds * 9 / 10);
}

TEST_CASE("No damage to a piglit test gets past its reader") {
    fuzz(1, [](std::mt19937& random) {
        return parse_piglit(mutated(random() % 2 == 0 ? scaling_test : every_argument_test, random),
                            "fuzz.cl");
    });
}

TEST_CASE("No damage to a capture gets past its reader") {
    const Scratch scratch;
    std::map<std::string, std::string> files = captured_files;
    files.insert({{"Image_MetaData_0.txt", "2\n2\n1\n4\n0\n0\n4314\n4277\n4337"},
                  {"Sampler4.txt", "CL_TRUE CL_ADDRESS_CLAMP"}});
    fuzz(4, [&](std::mt19937& random) {
        const std::size_t victim = random() % files.size();
        for (std::size_t index = 0; const auto& [name, bytes] : files) {
            scratch.write(name, index++ == victim ? mutated(bytes, random) : bytes);
        }
        return read_capture(scratch.folder());
    });
}

}  // namespace
}  // namespace odc::test
