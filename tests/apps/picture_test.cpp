#include <fstream>
#include <iterator>
#include <set>

#include "binaries/invocation.hpp"
#include "catch.hpp"
#include "results-parser/record/text.hpp"

namespace odc::test {
namespace {

TEST_CASE("julia and raw-develop save their pictures") {
    const auto [metric, width, height] =
        GENERATE(table<std::string, std::size_t, std::size_t>({{"julia", 32, 18}, {"raw-develop", 24, 16}}));
    const Scratch scratch;
    const std::string path = scratch.folder() / "picture.ppm";
    REQUIRE(invoke(metric, "--smoke --picture " + path).exit == 0);

    std::ifstream file(path, std::ios::binary);
    const std::string saved(std::istreambuf_iterator<char>(file), {});
    const std::string header = formatted("P6\n{} {}\n255\n", width, height);
    CHECK(saved.starts_with(header));
    CHECK(saved.size() == header.size() + 3 * width * height);
    CHECK(std::set(saved.begin(), saved.end()).size() > 100);
}

}  // namespace
}  // namespace odc::test
