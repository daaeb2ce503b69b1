#include "catch.hpp"
#include "replay/kernel_file.hpp"
#include "replay/samples.hpp"

namespace odc::test {
namespace {

using namespace replay;
using Kind = Argument::Kind;

TEST_CASE("A capture's arguments are told apart, and two that were one buffer stay one") {
    const Scratch scratch;
    const UserKernel kernel(write_capture(scratch) + '/');
    CHECK(kernel.metric().id == "kernel:capture");
    CHECK(kernel.file().source.ends_with("}\n"));
    const Launch& launch = kernel.file().launches.at(0);
    CHECK(launch.local.empty());
    REQUIRE(launch.arguments.size() == 4);
    CHECK(launch.arguments[0].expected == "daaaebbbccccdddd");
    CHECK(launch.arguments[0].type.kind == ElementType::Kind::signed_integer);
    CHECK(launch.arguments[1].kind == Kind::alias);
    CHECK(launch.arguments[2].kind == Kind::value);
    CHECK(launch.arguments[3].size == 64);
}

TEST_CASE("A damaged capture gets its file and its cause") {
    const auto [command, message] = GENERATE(table<std::string, std::string>(
        {{"echo '2 x' >worksizes.txt", "worksizes.txt:1: 'x' is no whole number"},
         {"echo 2 >worksizes.txt", "worksizes.txt:2: three lines must give"},
         {"rm worksizes.txt", "this is no captured launch"},
         {"rm kernel.cl", "there is no source in kernel.cl"},
         {"rm Argument2.bin Local3.txt; echo 1 >Argument3.bin", "argument 2 is missing"},
         {"rm Argument2.bin", "argument 2 is missing"},
         {"rm Pre/*Arg_0*", "it lacks the buffer of argument 0"},
         {"echo 8 >SVM_Arg_Offset_0.txt", "a pointer into the middle"},
         {"truncate -s 3 Post/*", "of another size"},
         {"truncate -s 5G Post/*", "its buffers pass the limit"},
         {"seq 9 >Image_MetaData_0.txt", "this is no plain image"}}));
    const Scratch scratch;
    const std::string folder = write_capture(scratch);
    REQUIRE(scratch.run("cd capture && " + command).exit == 0);
    CHECK_THROWS_WITH(read_capture(folder), ContainsSubstring(message));
}

}  // namespace
}  // namespace odc::test
