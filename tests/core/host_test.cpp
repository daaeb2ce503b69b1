#include "core/host.hpp"

#include <optional>

#include "catch.hpp"
#include "core/sizing.hpp"
#include "core/turn.hpp"
#include "support/scratch.hpp"

using namespace odc;
using namespace odc::test;

namespace {

/// Whether a turn on `second` has to wait while `first` has one.
bool must_wait(const DeviceInfo& first, const DeviceInfo& second, Turn::Kind kind = Turn::Kind::exclusive) {
    const Scratch scratch;
    const std::string lock = scratch.folder() / "lock";
    std::optional<Turn> held(std::in_place, std::vector{first}, kind, [] {}, lock.c_str());
    const Turn wanted({second}, kind, [&] { held.reset(); }, lock.c_str());
    CHECK(wanted.problem().empty());
    return !held;
}

DeviceInfo card(std::uint32_t vendor, const char* address) {
    return {.type = "gpu", .pci_address = address, .vendor_id = vendor};
}

}  // namespace

TEST_CASE("the tightest cgroup of version 2 limits memory and cores") {
    const Scratch root;
    root.write("proc/meminfo", "MemTotal: 9000 kB\nMemAvailable:   8000 kB\n");
    CHECK(available_memory(root.folder()) == 8000 * 1024);
    root.write("proc/self/cgroup", "0::/job/step\n");
    root.write("sys/fs/cgroup/job/step/memory.max", "max\n");
    root.write("sys/fs/cgroup/job/step/cpu.max", "max 100000\n");
    root.write("sys/fs/cgroup/job/memory.max", "5000\n");
    root.write("sys/fs/cgroup/job/memory.current", "3000\n");
    root.write("sys/fs/cgroup/job/memory.stat", "anon 1000\ninactive_file 1500\nactive_file 500\n");
    root.write("sys/fs/cgroup/job/cpu.max", "50000 100000\n");
    CHECK(available_memory(root.folder()) == 4000);
    CHECK(usable_cores(root.folder()) == 0.5);
}

TEST_CASE("a container's cgroup of version 1 is found at the root of its tree") {
    const Scratch root;
    root.write("proc/self/cgroup", "4:memory:/docker/abc\n2:cpu,cpuacct:/docker/abc\n");
    root.write("sys/fs/cgroup/memory/memory.limit_in_bytes", "5000\n");
    root.write("sys/fs/cgroup/memory/memory.usage_in_bytes", "3000\n");
    root.write("sys/fs/cgroup/memory/memory.stat", "inactive_file 1\ntotal_inactive_file 1000\n");
    root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
    root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    CHECK(available_memory(root.folder()) == 3000);
    CHECK(usable_cores(root.folder()) == allowed_cores());
    root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "25000\n");
    CHECK(usable_cores(root.folder()) == 0.25);
}

TEST_CASE("other load disturbs a CPU sooner than a GPU") {
    const Load one_core{.seconds = 1, .cpu_seconds_of_others = 1};
    CHECK(one_core.disturbs(true, 8));
    CHECK_FALSE(one_core.disturbs(false, 8));
    CHECK(one_core.disturbs(false, 2));
    CHECK_FALSE(one_core.disturbs(true, 64));
    CHECK_FALSE(Load{.seconds = 0.02, .cpu_seconds_of_others = 0.03}.disturbs(true, 2));
}

TEST_CASE("runs take turns on one device, and not on two") {
    const DeviceInfo cpu{.type = "cpu", .vendor_id = 0x1022};
    CHECK(must_wait(cpu, {.type = "cpu", .vendor_id = 0x10006}));
    CHECK(must_wait(card(0x1002, "03:00.0"), card(0x1002, "0000:03:00.0")));
    CHECK(must_wait(card(0x1002, "03:00.0"), card(0x1002, "")));
    CHECK_FALSE(must_wait(card(0x1002, "03:00.0"), card(0x1002, "04:00.0")));
    CHECK_FALSE(must_wait(card(0x1002, ""), card(0x10de, "")));
    CHECK_FALSE(must_wait(cpu, card(0x10de, "")));
    CHECK_FALSE(must_wait(cpu, cpu, Turn::Kind::shared));
    CHECK_THAT(Turn(
                   {cpu}, Turn::Kind::exclusive, [] {}, "/proc/none/lock")
                   .problem(),
               ContainsSubstring("could not take turns"));
}

TEST_CASE("a hiccup while one work-group is timed does not inflate the count of compute units") {
    const int hiccup_at = GENERATE(1, 2);
    int times_alone = 0;
    const auto speed_on_two_units = [&](std::size_t groups) {
        if (groups > 1) {
            return 2.0;
        }
        return ++times_alone == hiccup_at ? 0.0625 : 1.0;
    };
    CHECK(units_to_fill(9999, 32768, speed_on_two_units) == 4);
}

TEST_CASE("a count of compute units stands only if a measurement bears it out") {
    const std::size_t hiccup_at = GENERATE(0U, 8U, 64U);
    const auto units_for = [=](std::size_t reported, std::size_t real) {
        return units_to_fill(reported, 32768, [=](std::size_t groups) {
            CHECK(groups <= 2048 * real);
            const std::size_t waves = (groups + real - 1) / real;
            return groups == hiccup_at ? 0.1 : static_cast<double>(groups) / static_cast<double>(waves);
        });
    };
    CHECK(units_for(132, 132) == 132);
    CHECK(units_for(48, 96) == 48);
    CHECK(units_for(1, 132) == 512);
    CHECK(units_for(0, 132) == 512);
    CHECK(units_for(9999, 2) == 4);
}
