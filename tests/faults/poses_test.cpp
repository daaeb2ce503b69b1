// Sound drivers whose answers differ from PoCL's. None of them may be accused.

#include <regex>

#include "binaries/invocation.hpp"
#include "catch.hpp"
#include "core/device_choice.hpp"
#include "core/hardware.hpp"
#include "core/host.hpp"
#include "core/result.hpp"
#include "results-parser/record/text.hpp"

using namespace odc;
using namespace odc::test;

namespace {

/// The metrics that exit with 77 behind a pose. All others must give a figure in every shape that it
/// promises.
std::string unsupported_behind(const std::string& pose) {
    std::vector<std::string> unsupported;
    for (const Metric& metric : metrics()) {
        const Ran outcome = invoke(std::string(metric.id), "--smoke", with_fault(pose));
        INFO(metric.id << " behind " << pose << "\n" << outcome.tail());
        CHECK((outcome.has_struck() || (metric.commands & no_kernels) != 0));
        CHECK((outcome.exit == 0 || outcome.exit == 77));
        CHECK_FALSE(outcome.says("limit broken"));
        // PoCL's compiler has none of the vendors' routes.
        if (outcome.exit == 77 && (metric.commands & routes) == 0) {
            unsupported.emplace_back(metric.id);
        }
    }
    return joined(unsupported, " ");
}

DeviceInfo device_behind(const std::string& pose) {
    return parse_drivers(invoke("fp32", "--devices --json", with_fault(pose)).output).at(0).devices.at(0);
}

}  // namespace

TEST_CASE("every metric runs behind ROCm") {
    CHECK(unsupported_behind("pose-as-rocm") == "launch-out-of-order");
}

TEST_CASE("every metric runs behind Rusticl on radeonsi") {
    CHECK(unsupported_behind("pose-as-rusticl") == "fp64 fp16 launch-out-of-order");
}

TEST_CASE("every metric runs behind Intel's GPU driver") {
    CHECK(unsupported_behind("pose-as-intel") == "fp64");
}

TEST_CASE("every metric runs behind clvk") {
    CHECK(unsupported_behind("pose-as-clvk") == "fp64 launch-out-of-order");
}

TEST_CASE("a CPU driver without vectors also reads local memory as ulong, if it has that type") {
    const auto shapes_behind = [](const std::string& faults, int exit) {
        const Ran outcome = invoke("local-read", "--smoke --verbose", with_fault(faults));
        INFO(faults << "\n" << outcome.tail());
        CHECK(outcome.exit == exit);
        return outcome;
    };
    CHECK(shapes_behind("no-vectors", 0).says("as ulong4: amount"));
    CHECK(shapes_behind("no-vectors,half-range", 3).says("as ulong4: wrong result"));
    CHECK_FALSE(shapes_behind("no-vectors,embedded", 0).says("ulong"));
    CHECK_FALSE(shapes_behind("pose-as-rocm", 0).says("ulong"));
}

#ifdef __x86_64__
TEST_CASE("an embedded device may round toward zero and lack 64-bit integers") {
    CHECK(unsupported_behind("embedded,round-to-zero") == "fp64 int64 loop-read loop-write loop-copy bignum");
}

TEST_CASE("a device must round as it says") {
    const std::string metric = GENERATE("fp32", "fp16");
    CHECK(invoke(metric, "--smoke", with_fault("half,round-to-zero")).exit == 3);
    CHECK(invoke(metric, "--smoke", with_fault("embedded")).exit == 3);
}
#endif

TEST_CASE("one card is recognised under three drivers, and told from another") {
    const DeviceInfo rocm = device_behind("pose-as-rocm");
    CHECK(rocm.pci_address == "03:00.0");
    CHECK(full_name(rocm) == "AMD Radeon RX 7900 XTX (gfx1100)");
    CHECK(likeness(rocm, device_behind("pose-as-rusticl")) == Likeness::same_hardware);
    CHECK(likeness(rocm, device_behind("pose-as-clvk")) == Likeness::same_hardware);
    CHECK(likeness(rocm, device_behind("pose-as-intel")) == Likeness::different);
}

TEST_CASE("a card with its own memory is chosen over an integrated GPU that is listed first") {
    CHECK(device_behind("pose-as-intel").shares_host_memory);
    const std::vector<DriverInfo> drivers{{.devices = {device_behind("pose-as-intel")}},
                                          {.devices = {device_behind("pose-as-rocm")}}};
    CHECK(choose_device(drivers, "", GENERATE("", "gpu")).driver == 1);
}

TEST_CASE("9999 compute units do not size a launch") {
    const std::string type = GENERATE("", "pose-as-gpu,");
    const Ran outcome = invoke("md5", "", with_fault(type + "9999-units,list-launches"));
    CHECK(outcome.exit == 0);
    std::smatch items;
    REQUIRE(std::regex_search(outcome.errors, items, std::regex("launch search ([0-9]+)")));
    CHECK(std::stoul(items[1]) <= 16384 * 16 * processor_threads());
}

TEST_CASE("a figure above the limit that the reported clock gives is kept") {
    const Ran outcome = invoke("int32", "--json", with_fault("slow-clock"));
    const Result result = parse_result(outcome.output);
    CHECK(outcome.exit == 0);
    CHECK(result.measurement.value > 0);
    CHECK_FALSE(result.limit);
    CHECK(outcome.says("the device runs faster than it reports"));
}
