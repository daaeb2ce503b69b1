// Oclgrind interprets kernels, and logs accesses out of bounds, data races and uninitialised values.

#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "catch.hpp"
#include "inference/rig.hpp"
#include "opencl/driver.hpp"

using namespace odc::inference;

namespace {

class Oclgrind {
public:
    explicit Oclgrind(bool tracks_values) {
        setenv("OCLGRIND_DATA_RACES", "1", 1);
        setenv("OCLGRIND_UNINITIALIZED", tracks_values ? "1" : "0", 1);
        // Optimised code has an instruction, freeze, that Oclgrind 21.10 can't track values through.
        setenv("OCLGRIND_BUILD_OPTIONS", tracks_values ? "-cl-opt-disable" : "", 1);
        setenv("OCLGRIND_LOCAL_MEM_SIZE", "49152", 1);
        setenv("OCLGRIND_MAX_ERRORS", "3", 1);
        setenv("OCLGRIND_LOG", log_.c_str(), 1);
    }
    ~Oclgrind() {
        std::error_code ignored;
        std::filesystem::remove(log_, ignored);
    }

    void check(const Network& network, unsigned batch, const Tile& tile) const {
        {
            const odc::LoadedDriver driver = odc::load_driver(OCLGRIND_ICD);
            odc::Device device(driver.devices.at(0), driver.info.devices.at(0));
            Rig rig{device};
            check_every_output(rig.session, network, batch, tile);
        }
        std::ifstream log(log_);
        REQUIRE(log.is_open());
        const std::string complaints(std::istreambuf_iterator<char>(log), {});
        INFO(complaints);
        CHECK(complaints.empty());
    }

private:
    std::filesystem::path log_ =
        std::filesystem::temp_directory_path() / odc::formatted("odc-oclgrind-{}.log", getpid());
};

}  // namespace

TEST_CASE("every tile is right, in bounds and free of races") {
    Network net(Input::image, 9, 7, 5);
    const View narrow = net.convolution(net.input(), 3, same(3, 3, 2), {});
    net.convolution(narrow, 67, same(3, 1), {}, net.convolution(net.input(), 67, valid(1, 2), {}));

    std::vector<Tile> tiles = staged_tiles();
    tiles.insert(tiles.end(), {{8, 2}, {6, 4, 16}, {6, 2, 8}, {4, 3, 8}});
    const Oclgrind oclgrind(false);
    for (const Tile& tile : tiles) {
        CAPTURE(tile.name());
        oclgrind.check(net, 1, tile);
    }
}

TEST_CASE("halves that are converted by fours stay in bounds, in the padding too") {
    const Oclgrind oclgrind(false);
    const Tile wide{.rows = 2, .vectors = 1, .width = 16};
    // With so many channels, the zeros that stand for padding end where the weights' buffer does.
    for (const unsigned channels : {3U, 2049U}) {
        CAPTURE(channels);
        Network net(Input::image, 1, 1, channels, Precision::half);
        net.convolution(net.input(), 1, same(1, 3), {});
        oclgrind.check(net, 1, wide);
    }
}

TEST_CASE("no operator uses an uninitialised value, in groups of many work-items") {
    Network net(Input::image, 3, 3, 13);
    net.convolution(net.convolution(net.input(), 13, same(1, 3), {}, net.input()), 1, {}, {});

    const Oclgrind oclgrind(true);
    const Tile direct{8, 2};
    oclgrind.check(net, 1, staged_tiles().front());
    oclgrind.check(net, 1, staged_tiles().back());
    oclgrind.check(odd_convolutions(), 1, direct);
    oclgrind.check(odd_image_operators(), 2, direct);
    oclgrind.check(odd_sequence_operators(), 2, direct);
}
