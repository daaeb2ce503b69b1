#include "catch.hpp"
#include "inference/rig.hpp"

using namespace odc;
using namespace odc::inference;

TEST_CASE("every operator matches the host on odd shapes") {
    Session& session = pocl().session;
    for (const Tile& tile : tiles_for(session.device)) {
        CAPTURE(tile.name());
        CHECK_NOTHROW(check_every_output(session, odd_convolutions(), 5, tile));
    }
    const Tile tile = tiles_for(session.device).front();
    CHECK_NOTHROW(check_every_output(session, odd_image_operators(), 3, tile));
    CHECK_NOTHROW(check_every_output(session, odd_sequence_operators(), 3, tile));
}

TEST_CASE("the image operators match the host in half precision") {
    Session& session = pocl().session;
    const Tile tile = tiles_for(session.device).front();
    CHECK_NOTHROW(check_every_output(session, odd_convolutions(Precision::half), 5, tile));
    CHECK_NOTHROW(check_every_output(session, odd_convolutions(Precision::half), 5, staged_tiles().back()));
    CHECK_NOTHROW(check_every_output(session, odd_image_operators(Precision::half), 3, tile));
}

TEST_CASE("the layout for matrix units changes neither the results nor the count of work") {
    Session& session = pocl().session;
    for (const Window& window : {same(7, 7, 2), same(5, 5, 2), valid(2, 2)}) {
        const Network network = paired_convolutions(window);
        CAPTURE(window.width);
        CHECK(network.input().pitch == 4);
        CHECK(network.layers().front().weight_rows() == 3 * window.taps());
        CHECK_NOTHROW(check_every_output(session, network, 3, tiles_for(session.device).front()));
        CHECK_NOTHROW(check_every_output(session, network, 3, staged_tiles().back()));
    }
    CHECK(paired_convolutions(same(3, 3)).input().pitch == 8);
}

TEST_CASE("a pointwise tile is right where the pixels and channels do not fill it") {
    Network net(Input::image, 7, 5, 64);
    net.convolution(net.input(), 37, {}, {});
    Tile tile = staged_tiles().back();
    tile.is_pointwise = true;
    CHECK_NOTHROW(check_every_output(pocl().session, net, 3, tile));
}

TEST_CASE("a convolution with weights past the cache covers a last band that is not full") {
    Network net(Input::image, 7, 7, 101);
    net.convolution(net.input(), 83, same(3, 3), {});
    for (const Tile& tile : tiles_for(pocl().device)) {
        CHECK_NOTHROW(check_every_output(pocl().session, net, 3, tile));
    }
}

TEST_CASE("a staged convolution is right across several work-groups") {
    CHECK_NOTHROW(check_every_output(pocl().session, odd_convolutions(), 7, staged_tiles().back()));
}

TEST_CASE("a tile that does not build fails the network, and is named") {
    Session& session = pocl().session;
    const Tile broken{.rows = 2, .vectors = 1, .width = 5};
    CHECK_THROWS_WITH(Engine(session, odd_convolutions(), 2, {tiles_for(session.device).front(), broken}),
                      ContainsSubstring("CL_BUILD_PROGRAM_FAILURE") && ContainsSubstring(broken.name()));
}

TEST_CASE("a network that does not fit the device is unsupported") {
    DeviceInfo small = pocl().device.info;
    small.memory_bytes = 16 * KiB;
    Device device(pocl().device.handle, small);
    Rig rig{device};
    CHECK_THROWS_WITH(Engine(rig.session, odd_convolutions(), 2, tiles_for(device)),
                      ContainsSubstring("the network needs"));
}
