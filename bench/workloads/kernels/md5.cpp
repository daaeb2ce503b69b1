#include <workloads/kernels/md5.cl.hpp>

#include "workloads/common/kernel_job.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"
#include "workloads/kernels/md5_reference.hpp"

namespace odc::workloads {
namespace {

struct HashLayout {
    std::size_t width;
    std::size_t chains;
};

Defines defines_for(HashLayout layout) {
    constexpr std::array roles{"a, b, c, d", "d, a, b, c", "c, d, a, b", "b, c, d, a"};
    std::string steps;
    for (std::size_t index = 0; index < md5::steps().size(); ++index) {
        const md5::Step& step = md5::steps().at(index);
        steps += formatted("STEP({}, {}, {}, {}u, {}) ", index / 16, roles.at(index % 4), step.word,
                           step.constant, step.shift);
    }
    return {{"WIDTH", layout.width}, {"CHAINS", layout.chains}, {"STEPS", steps}};
}

/// Shows that the steps, which the search and the host's reference share, are MD5's.
void check_test_vectors(Device& device) {
    std::vector<md5::Block> blocks;
    blocks.reserve(md5::test_vectors.size());
    for (const md5::TestVector& vector : md5::test_vectors) {
        blocks.push_back(md5::block_of(vector.message));
    }
    Defines defines = defines_for({1, 1});
    defines.emplace_back("WHOLE_BLOCKS", 1);
    const cl::Kernel kernel = device.kernel(md5_cl, "compress", defines);
    const cl::Buffer input = device.upload(blocks);
    const cl::Buffer output = device.upload(std::vector<md5::State>(blocks.size()));
    set_arguments(kernel, input, output);
    device.launch(kernel, blocks.size(), 1);
    const std::vector<md5::State> states = device.download<md5::State>(output, blocks.size());
    for (std::size_t index = 0; index < states.size(); ++index) {
        if (const md5::TestVector& vector = md5::test_vectors.at(index);
            md5::digest_of(states[index]) != vector.digest) {
            throw Failure(Exit::wrong, formatted("the MD5 of \"{}\" is not RFC 1321's", vector.message));
        }
    }
}

/// The keys of one run, and the one among them that it must find.
struct Search {
    Search(Run run, std::size_t items, HashLayout layout)
        : first(scrambled(run.stamp) / 2 + 1),
          keys(static_cast<cl_uint>(run.amount * layout.width * layout.chains)),
          planted_item(scrambled(first) % items),
          wanted_b(b_of(first + scrambled(first + 1) % keys, planted_item)) {}

    static cl_uint b_of(cl_uint counter, std::size_t item) {
        return md5::compress(
            {counter, static_cast<cl_uint>(item), 0x80, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 64, 0})[1];
    }

    void check(std::size_t item, cl_uint2 finding) const {
        cl_uint sum_of_b = 0;
        cl_uint match = 0;
        for (cl_uint counter = first; counter < first + keys; ++counter) {
            const cl_uint b = b_of(counter, item);
            sum_of_b += b;
            match += b == wanted_b ? counter : 0;
        }
        if (finding.s[0] != sum_of_b || finding.s[1] != match) {
            throw Failure(Exit::wrong, formatted("work-item {} {}", item,
                                                 finding.s[0] != sum_of_b ? "hashed its keys wrongly"
                                                                          : "missed the planted key"));
        }
    }

    cl_uint first;
    cl_uint keys;  // per work-item
    std::size_t planted_item;
    cl_uint wanted_b;
};

Job search_job(Device& device, HashLayout layout, std::size_t items) {
    const cl::Kernel kernel = device.kernel(md5_cl, "search", defines_for(layout));
    const cl::Buffer findings = device.buffer(items * sizeof(cl_uint2));
    const auto prepare = [=](Run run) {
        const Search search(run, items, layout);
        set_own_arguments(kernel, findings, search.first, run.amount, search.wanted_b);
    };
    const auto check = [=, &device](Run run) {
        const Search search(run, items, layout);
        std::vector<std::size_t> chosen = spots(items, 6, run.stamp);
        chosen.push_back(search.planted_item);
        for (const std::size_t item : chosen) {
            search.check(item, device.download<cl_uint2>(findings, 1, item)[0]);
        }
    };
    return job_from(device, {.kernel = kernel,
                             .items = items,
                             .group = device.group_size(kernel, arithmetic_group(device, layout.width)),
                             .work = static_cast<double>(items * layout.width * layout.chains),
                             .max_amount = longest_loop,
                             .prepare = prepare,
                             .check_output = check});
}

}  // namespace

Plan md5(Session& session) {
    check_test_vectors(session.device);
    std::vector<HashLayout> layouts{
        {.width = 1, .chains = 1}, {.width = 1, .chains = 2}, {.width = 4, .chains = 1}};
    if (session.device.wants_vectors()) {
        layouts = {{.width = 16, .chains = 4}, {.width = 16, .chains = 2}, {.width = 1, .chains = 4}};
    }
    const std::size_t items = items_to_fill(session);
    Plan plan;
    for (const HashLayout layout : layouts) {
        plan.shapes.push_back({formatted("{} chains of width {}", layout.chains, layout.width),
                               [=, &session] { return search_job(session.device, layout, items); }});
    }
    return plan;
}

}  // namespace odc::workloads
