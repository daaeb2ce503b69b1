// From a program's source or its binary to a first launch: compile and binary-load.

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <random>
#include <workloads/latency/specimen.cl.hpp>

#include "workloads/common/noise.hpp"
#include "workloads/workload.hpp"

namespace odc::workloads {
namespace {

constexpr std::size_t checked_items = 64;
constexpr std::size_t keys_per_item = 16;

cl_uint digest_of(std::uint64_t salt, std::size_t item) {
    std::array<cl_uint, keys_per_item> keys{};
    for (std::size_t index = 0; index < keys.size(); ++index) {
        keys.at(index) = noise(salt + item * keys.size() + index);
    }
    std::ranges::sort(keys);
    auto digest = static_cast<cl_uint>(salt >> 32);
    for (const cl_uint key : keys) {
        digest = std::rotl(digest, 5) + key;
    }
    return digest;
}

/// The specimen's buffers.
struct Outputs {
    Device& device;
    cl::Buffer digests = device.upload(std::vector<cl_uint>(checked_items));
    cl::Buffer ones = device.upload(std::vector<float>(checked_items));

    void launch(const cl::Kernel& kernel) const {
        set_arguments(kernel, digests, ones);
        device.launch(kernel, checked_items, device.group_size(kernel, checked_items));
    }

    void check(std::uint64_t salt) const {
        const std::vector<cl_uint> found = device.download<cl_uint>(digests, checked_items);
        const std::vector<float> identities = device.download<float>(ones, checked_items);
        for (std::size_t item = 0; item < checked_items; ++item) {
            if (found[item] != digest_of(salt, item) || !(std::abs(identities[item] - 1) < 1e-3)) {
                throw Failure(Exit::wrong, formatted("work-item {} of the new program is wrong", item));
            }
        }
    }
};

cl::Kernel specimen(Device& device, std::uint64_t salt) {
    return device.kernel(specimen_cl, "specimen",
                         {{"KEYS", keys_per_item},
                          {"SALT_LOW", formatted("{}U", static_cast<cl_uint>(salt))},
                          {"SALT_HIGH", formatted("{}U", salt >> 32)}});
}

Job build_and_launch(Device& device) {
    std::random_device entropy;
    const std::uint64_t first_salt = std::uniform_int_distribution<std::uint64_t>()(entropy);
    const Outputs outputs{device};
    return {.launch = [=, &device](Run run) { outputs.launch(specimen(device, first_salt + run.stamp)); },
            .touch_output = device.toucher_of(outputs.digests),
            .check = [=](Run run) { outputs.check(first_salt + run.stamp); }};
}

/// Every run loads the same binary, as every start of a program would.
Job load_and_launch(Device& device) {
    constexpr std::uint64_t salt = 0x0123'4567'89AB'CDEF;
    const Outputs outputs{device};
    const cl::Kernel original = specimen(device, salt);
    outputs.launch(original);  // some drivers finish the binary only now
    outputs.check(salt);
    const cl::Program::Binaries saved = original.getInfo<CL_KERNEL_PROGRAM>().getInfo<CL_PROGRAM_BINARIES>();
    if (saved.at(0).empty()) {
        throw Failure(Exit::unsupported, "the driver gives no binary of a program");
    }
    const auto loaded = std::make_shared<cl::Kernel>();
    return {.prepare =
                [=, &device](Run) {
                    *loaded = {};
                    filled_with_noise(device, outputs.digests);
                },
            .launch =
                [=, &device](Run) {
                    const cl::Program program(device.context, {device.handle}, saved);
                    program.build(std::vector{device.handle});
                    *loaded = {program, "specimen"};
                    outputs.launch(*loaded);
                },
            .touch_output = device.toucher_of(outputs.digests),
            .check = [=](Run) { outputs.check(salt); }};
}

}  // namespace

Plan compile(Session& session) {
    return {{{"fixed program", [&session] { return build_and_launch(session.device); }}}};
}

Plan binary_load(Session& session) {
    return {{{"fixed program", [&session] { return load_and_launch(session.device); }}}};
}

}  // namespace odc::workloads
