#include "workloads/compute/chains.hpp"

#include <algorithm>
#include <bit>
#include <cfenv>
#include <cstring>
#include <workloads/compute/chains.cl.hpp>

#include "workloads/common/noise.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"

namespace odc {
namespace {

struct Layout {
    std::size_t width;
    std::size_t chains;
    std::size_t unroll;
};

std::vector<Layout> layouts_for(const Device& device, const Recurrence& recurrence) {
    if (device.wants_vectors()) {
        // Enough chains to cover the pipes' latency, but no more than there are registers.
        const std::size_t register_bytes = 4 * device.handle.getInfo<CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT>();
        const std::size_t full = std::min<std::size_t>(std::bit_floor(register_bytes / recurrence.bytes), 64);
        const std::size_t width = std::min<std::size_t>(full, 16);
        if (recurrence.scalar == "half") {
            // Where halves are computed as floats, the end of each round is costly.
            return {{.width = width, .chains = 20, .unroll = 2},
                    {.width = width, .chains = 12, .unroll = 24},
                    {.width = 1, .chains = 12, .unroll = 4}};
        }
        if (full > width) {
            return {{.width = width, .chains = 20, .unroll = 2},
                    {.width = full, .chains = 12, .unroll = 4},
                    {.width = full, .chains = 20, .unroll = 2},
                    {.width = 1, .chains = 12, .unroll = 4}};
        }
        return {{.width = width, .chains = 12, .unroll = 4},
                {.width = width, .chains = 20, .unroll = 2},
                {.width = 1, .chains = 12, .unroll = 4}};
    }
    if (device.is_cpu()) {
        // llvmpipe's integers are fastest in long rounds of chains that fit AVX2's 16 registers.
        return {{.width = 2, .chains = 8, .unroll = 16},
                {.width = 1, .chains = 20, .unroll = 4},
                {.width = 1, .chains = 12, .unroll = 32},
                {.width = 4, .chains = 4, .unroll = 8}};
    }
    const std::size_t unroll = recurrence.unroll;
    std::vector<Layout> layouts{{.width = 1, .chains = 8, .unroll = unroll},
                                {.width = 2, .chains = 8, .unroll = unroll},
                                {.width = 4, .chains = 4, .unroll = unroll / 2}};
    if (recurrence.few_chains > 0) {
        layouts.push_back({.width = 1, .chains = recurrence.few_chains, .unroll = 8 * unroll});
    }
    return layouts;
}

constexpr std::size_t seeds_per_row = seed_classes + 64;

ChainState first_state(const Recurrence& recurrence, const Layout& layout) {
    ChainState state(layout.chains + 1);
    for (std::size_t row = 0; row < state.size(); ++row) {
        for (std::size_t start = 0; start < seed_classes; ++start) {
            const auto generate = row < layout.chains ? recurrence.seed : recurrence.addend;
            state[row][start] = generate(uniform(row * seed_classes + start));
        }
    }
    return state;
}

/// Each row is repeated so that a vector can be loaded from any class on.
cl::Buffer upload_seeds(const Device& device, const ChainState& state, std::size_t bytes) {
    static_assert(std::endian::native == std::endian::little);
    std::vector<unsigned char> seeds(state.size() * seeds_per_row * bytes);
    for (std::size_t index = 0; index * bytes < seeds.size(); ++index) {
        std::memcpy(&seeds[index * bytes],
                    &state[index / seeds_per_row][index % seeds_per_row % seed_classes], bytes);
    }
    return device.upload(seeds);
}

cl::Kernel build_kernel(Device& device, const Recurrence& recurrence, const Spelling& spelling,
                        const Layout& layout) {
    std::string each_chain;
    for (std::size_t chain = 0; chain < layout.chains; ++chain) {
        each_chain +=
            formatted("DO(x{}, x{}, x{}) ", chain, (chain + 1) % layout.chains, (chain + 2) % layout.chains);
    }
    constexpr std::array bit_types{"uchar", "ushort", "uint", "ulong"};
    Defines defines{{"SCALAR", recurrence.scalar},
                    {"BITS", bit_types.at(static_cast<std::size_t>(std::countr_zero(recurrence.bytes)))},
                    {"DIGEST", recurrence.bytes == 8 ? "ulong" : "uint"},
                    {"WIDTH", layout.width},
                    {"CLASSES", seed_classes},
                    {"SEEDS_PER_ROW", seeds_per_row},
                    {"STEP(a, b, c)", spelling.step},
                    {"EACH_CHAIN(DO)", each_chain},
                    {"REPEATED(body)", joined(std::vector<std::string>(layout.unroll, "body"), " ")}};
    defines.append_range(spelling.defines);
    return device.kernel(chains_cl, "chains", defines, spelling.options);
}

/// Holds every work-item's digest to the host's replay.
class DigestCheck {
public:
    DigestCheck(const Recurrence& recurrence, const Layout& layout)
        : recurrence_(recurrence),
          layout_(layout),
          replays_(recurrence.replays.size(), {first_state(recurrence, layout), 0}) {}

    void check(const std::vector<cl_uint>& digests, Run run) {
        for (std::size_t model = 0; model < replays_.size(); ++model) {
            // The amount never falls, so each replay goes on from where it was.
            Replay& replay = replays_[model];
            std::fesetround(recurrence_.rounds_to_zero ? FE_TOWARDZERO : FE_TONEAREST);
            recurrence_.replays[model](replay.state, (run.amount - replay.rounds) * layout_.unroll);
            std::fesetround(FE_TONEAREST);
            replay.rounds = run.amount;
            if (all_match(digests, replay.state, run.stamp)) {
                return;
            }
        }
        throw Failure(Exit::wrong, formatted("a work-item differs from the host's replay of its {} steps",
                                             run.amount * layout_.unroll));
    }

private:
    struct Replay {
        ChainState state;
        std::uint32_t rounds;
    };

    cl_uint digest_of(const ChainState& state, std::size_t item) const {
        std::uint64_t digest = 0;
        for (std::size_t lane = 0; lane < layout_.width; ++lane) {
            std::uint64_t folded = 0;
            for (std::size_t chain = 0; chain < layout_.chains; ++chain) {
                folded = 3 * folded + state[chain][(item + lane) % seed_classes];
            }
            digest = 31 * digest + (folded & (UINT64_MAX >> (64 - 8 * recurrence_.bytes)));
        }
        return static_cast<cl_uint>((recurrence_.bytes == 8 ? digest >> 32 : 0) + digest);
    }

    bool all_match(const std::vector<cl_uint>& digests, const ChainState& state, cl_uint stamp) const {
        for (std::size_t item = 0; item < digests.size(); ++item) {
            const cl_uint expected =
                item < seed_classes ? digest_of(state, item) + stamp : digests[item - seed_classes];
            if (digests[item] != expected) {
                return false;
            }
        }
        return true;
    }

    Recurrence recurrence_;
    Layout layout_;
    std::vector<Replay> replays_;
};

Job chain_job(Device& device, const Recurrence& recurrence, const Spelling& spelling, const Layout& layout,
              std::size_t items) {
    const cl::Kernel kernel = build_kernel(device, recurrence, spelling, layout);
    const std::size_t group = device.group_size(kernel, arithmetic_group(device, layout.width));
    const cl::Buffer seeds = upload_seeds(device, first_state(recurrence, layout), recurrence.bytes);
    const cl::Buffer digests = device.buffer(items * sizeof(cl_uint));
    return {.work = recurrence.operations *
                    static_cast<double>(items * layout.width * layout.chains * layout.unroll),
            .max_amount = longest_loop,
            .counts_rounds = true,
            .prepare = [=](Run run) { set_arguments(kernel, seeds, digests, run.amount, run.stamp); },
            .launch = [=, &device](Run) { device.launch(kernel, items, group); },
            .touch_output = device.toucher_of(digests),
            .check =
                [=, &device, digest_check = DigestCheck(recurrence, layout)](Run run) mutable {
                    digest_check.check(folded_words(device, digests, items, seed_classes), run);
                },
            .facts = device.facts_of({kernel})};
}

}  // namespace

Shapes chain_shapes(Session& session, const Recurrence& recurrence, const std::vector<Spelling>& spellings) {
    const std::size_t items = items_to_fill(session);
    Shapes shapes;
    for (const Spelling& spelling : spellings) {
        std::vector<Layout> layouts = layouts_for(session.device, recurrence);
        if (spelling.layouts == Spelling::Layouts::scalar) {
            std::erase_if(layouts, [](const Layout& layout) { return layout.width > 1; });
        } else if (spelling.layouts == Spelling::Layouts::one_short) {
            // Where fma() is a library routine, a long run of them takes minutes to compile.
            layouts = {{layouts[0].width, layouts[0].chains, std::min<std::size_t>(layouts[0].unroll, 16)}};
        }
        for (const Layout& layout : layouts) {
            shapes.push_back(
                {formatted("{}, {} chains of width {}", spelling.name, layout.chains, layout.width),
                 [=, &session] { return chain_job(session.device, recurrence, spelling, layout, items); }});
        }
    }
    return shapes;
}

}  // namespace odc
