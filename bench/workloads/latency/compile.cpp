#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <workloads/latency/specimen.cl.hpp>

#include "workloads/common/noise.hpp"
#include "workloads/workload.hpp"

namespace odc::workloads {
namespace {

constexpr std::size_t items = 64;
constexpr std::size_t keys_per_item = 16;

cl_uint digest_of(std::uint64_t salt, std::size_t item) {
    std::array<cl_uint, keys_per_item> keys{};
    for (std::size_t index = 0; index < keys.size(); ++index) {
        keys.at(index) = noise(salt + item * keys.size() + index);
    }
    std::sort(keys.begin(), keys.end());
    auto digest = static_cast<cl_uint>(salt >> 32);
    for (const cl_uint key : keys) {
        digest = std::rotl(digest, 5) + key;
    }
    return digest;
}

Job build_and_launch(Session& session) {
    Device& device = session.device;
    std::random_device entropy;
    const std::uint64_t first_salt = std::uniform_int_distribution<std::uint64_t>()(entropy);
    const cl::Buffer digests = device.upload(std::vector<cl_uint>(items));
    const cl::Buffer ones = device.upload(std::vector<float>(items));
    return {.launch =
                [=, &device](Run run) {
                    const cl::Kernel kernel = device.kernel(
                        specimen_cl, "specimen",
                        {{"KEYS", keys_per_item},
                         {"SALT_LOW", formatted("{}U", static_cast<cl_uint>(first_salt + run.stamp))},
                         {"SALT_HIGH", formatted("{}U", (first_salt + run.stamp) >> 32)}});
                    set_arguments(kernel, digests, ones);
                    device.launch(kernel, items, device.group_size(kernel, items));
                },
            .touch_output = device.toucher_of(digests),
            .check =
                [=, &device](Run run) {
                    const std::vector<cl_uint> found = device.download<cl_uint>(digests, items);
                    const std::vector<float> identities = device.download<float>(ones, items);
                    for (std::size_t item = 0; item < items; ++item) {
                        if (found[item] != digest_of(first_salt + run.stamp, item) ||
                            !(std::abs(identities[item] - 1) < 1e-3)) {
                            throw Failure(Exit::wrong,
                                          formatted("work-item {} of the new program is wrong", item));
                        }
                    }
                }};
}

}  // namespace

Plan compile(Session& session) {
    return {{{"fixed program", [&session] { return build_and_launch(session); }}}};
}

}  // namespace odc::workloads
