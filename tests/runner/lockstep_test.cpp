// The order in which a round's processes go on. tests/faults runs real ones.

#include "catch.hpp"
#include "core/sizing.hpp"
#include "results-parser/record/text.hpp"
#include "runner/lockstep_leader.hpp"

namespace odc::test {
namespace {

struct Round {
    std::string answers;  // "go0 " for a turn, "on0 " for leave to go on without one
    LockstepLeader leader{2, [this](std::size_t process, bool is_granted) {
                              answers += formatted("{}{} ", is_granted ? "go" : "on", process);
                          }};

    std::string after(std::size_t process, Want want) {
        leader.hear(process, want);
        return std::exchange(answers, "");
    }
};

TEST_CASE("A turn comes only while the others wait, and all go on together after a pass") {
    Round round;
    CHECK(round.after(1, Want::race).empty());
    CHECK(round.after(0, Want::race) == "go0 ");
    CHECK(round.after(0, Want::release) == "go1 ");
    CHECK(round.after(1, Want::release) == "on0 on1 ");
}

TEST_CASE("Sampling starts when all have raced, and ends when none needs more") {
    Round round;
    round.after(0, Want::sample);
    CHECK(round.after(1, Want::race) == "go1 ");
    CHECK(round.after(1, Want::release) == "on1 ");
    CHECK(round.after(1, Want::spare) == "go1 ");
    CHECK(round.after(1, Want::release) == "go0 ");
    CHECK(round.after(0, Want::release) == "on0 on1 ");
    round.after(0, Want::finish);
    CHECK(round.after(1, Want::spare) == "on0 on1 ");
}

TEST_CASE("A process that dies or starts again in its turn holds nobody up") {
    Round round;
    round.after(0, Want::sample);
    REQUIRE(round.after(1, Want::sample) == "go0 ");
    CHECK(round.after(0, Want::race) == "go1 ");
    round.leader.hear_of_end(1);
    CHECK(round.answers == "go0 ");
}

TEST_CASE("Trials run side by side only where memory is ample") {
    const auto card = [](std::size_t gibibytes) {
        return DeviceInfo{.type = "gpu", .memory_bytes = gibibytes * GiB};
    };
    CHECK(trials_that_fit(card(80), 128 * GiB) == 9);
    CHECK(trials_that_fit(card(4), 128 * GiB) == 2);
    CHECK(trials_that_fit(card(2), 128 * GiB) == 1);
    CHECK(trials_that_fit(card(80), 2 * GiB) == 1);
    CHECK(trials_that_fit({.type = "cpu"}, 0) == 1);
}

}  // namespace
}  // namespace odc::test
