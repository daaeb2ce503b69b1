#include "workloads/matrix/routes.hpp"

#include <algorithm>
#include <array>

#include "results-parser/record/text.hpp"
#include "workloads/common/routes.hpp"

namespace odc::matrix {
namespace {

/// In the order of Type.
template <typename Value>
const Value& pick(Type type, const std::array<Value, 5>& values) {
    return values.at(static_cast<std::size_t>(type));
}

using Names = std::array<std::string_view, 5>;
constexpr Names sum_scalars{"float", "float", "float", "double", "int"};

/// Each group of 32 lanes has 16 rows of A and of the sums. Four neighbours share a row, or a column of B.
Route ptx_route(Type type, unsigned warps, unsigned columns, unsigned b_parts) {
    const bool is_double = type == Type::fp64;
    const unsigned per_part = is_double ? 1 : static_cast<unsigned>(4 / bytes_of(type));
    const char* const part = is_double ? "double" : "uint";
    const auto row = [](unsigned lane, unsigned half) {
        return lane / 32 * 16 + half % 2 * 8 + lane % 32 / 4;
    };
    const auto term = [=](unsigned lane, unsigned stretch, unsigned element) {
        return (stretch * 4 + lane % 4) * per_part + element % per_part;
    };
    return {.sharers = 32 * warps,
            .rows = 16 * warps,
            .columns = columns,
            .terms = 4 * b_parts * per_part,
            .a = {part, 2 * b_parts, 2 * b_parts * per_part,
                  [=](unsigned lane, unsigned element) {
                      return Place{row(lane, element / per_part),
                                   term(lane, element / per_part / 2, element)};
                  }},
            .b = {part, b_parts, b_parts * per_part,
                  [=](unsigned lane, unsigned element) {
                      return Place{lane / 4, term(lane, element / per_part, element)};
                  }},
            .sums = {std::string(pick(type, sum_scalars)), columns / 2, columns / 2,
                     [=](unsigned lane, unsigned element) {
                         return Place{row(lane, element / 2), element / 4 * 8 + lane % 4 * 2 + element % 2};
                     }},
            .defines = {{"INLINE_PTX", 1}}};
}

constexpr Names ptx_factors{"f16.f16", "bf16.bf16", "tf32.tf32", "f64.f64", "s8.s8"};
constexpr Names ptx_sums{"f32", "f32", "f32", "f64", "s32"};
constexpr Names sum_constraints{"+f", "+f", "+f", "+d", "+r"};

Route mma_sync(Type type, unsigned b_parts) {
    Route route = ptx_route(type, 1, 8, b_parts);
    route.name = formatted("mma.sync m16n8k{}", route.terms);
    const char* const constraint = type == Type::fp64 ? "d" : "r";
    route.multiply_add = formatted(
        R"(__asm__ volatile("mma.sync.aligned.m16n8k{0}.row.col.{1}.{2}.{1} {3}, {4}, {5}, {3};" : {6} : {7}, {8}))",
        route.terms, pick(type, ptx_sums), pick(type, ptx_factors), placeholders(0, 4),
        placeholders(4, 2 * b_parts), placeholders(4 + 2 * b_parts, b_parts),
        operands(pick(type, sum_constraints), "d", 4), operands(constraint, "a", 2 * b_parts),
        operands(constraint, "b", b_parts));
    return route;
}

/// From before mma.sync, and all that PoCL's target has unless POCL_CUDA_GPU_ARCH raises it. PTX does not
/// tell its layout. Since Turing it is that of two mma.sync side by side, and halves come with unused copies.
Route wmma(Type type) {
    const bool is_half = type == Type::fp16;
    const unsigned parts = is_half ? 4 : 2;
    Route route = ptx_route(type, 1, 16, parts / 2);
    route.name = "wmma m16n16k16";
    route.b = {"uint", parts, 8, [narrow = route.b.place_of](unsigned lane, unsigned element) {
                   const Place place = narrow(lane, element % 4);
                   return Place{place.first + element / 4 * 8, place.second};
               }};
    const auto listed = [=](std::size_t first) {
        const std::string once = placeholders(first, parts);
        return is_half ? formatted("{}, {}", once.substr(0, once.size() - 1), once.substr(1)) : once;
    };
    route.multiply_add = formatted(
        R"(__asm__ volatile("wmma.mma.sync.aligned.row.col.m16n16k16.{0} {1}, {2}, {3}, {1};" : {4} : {5}, {6}))",
        is_half ? "f32.f32" : "s32.s8.s8.s32", placeholders(0, 8), listed(8), listed(8 + parts),
        operands(pick(type, sum_constraints), "d", 8), operands("r", "a", parts), operands("r", "b", parts));
    return route;
}

/// B goes to local memory as the lanes hold it: in blocks of 8 columns by 16 bytes, two blocks deep.
Route wgmma(Type type) {
    Route route = ptx_route(type, 4, 256, 2);
    route.name = formatted("wgmma m64n256k{}", route.terms);
    const unsigned half = route.terms / 2;
    route.b = {"uint", 16, 4 * half, [=](unsigned lane, unsigned element) {
                   const unsigned line = 4 * lane + element / half;
                   return Place{line / 16 * 8 + line % 8, line / 8 % 2 * half + element % half};
               }};
    route.products = 16;
    route.chains = 1;
    // The last operands scale the sums and the factors, and say that B is not transposed.
    const std::string product =
        formatted(R"(HOPPER("wgmma.mma_async.sync.aligned.m64n256k{}.{}.{} {}, {}, %132, {};"))", route.terms,
                  pick(type, ptx_sums), pick(type, ptx_factors), placeholders(0, 128), placeholders(128, 4),
                  pick(type, Names{"1, 1, 1, 0", "1, 1, 1, 0", "1, 1, 1", "", "1"}));
    route.multiply_add =
        formatted(R"(__asm__ volatile(HOPPER("wgmma.fence.sync.aligned;") FOUR_TIMES(FOUR_TIMES({})))"
                  R"( HOPPER("wgmma.commit_group.sync.aligned;") HOPPER("wgmma.wait_group.sync.aligned 0;"))"
                  R"( : {} : {}, "l"(descriptor) : "memory"))",
                  product, operands(pick(type, sum_constraints), "d", 128), operands("r", "a", 4));
    route.defines.emplace_back("B_IS_LOCAL", 1);
    route.needs_hopper = true;
    return route;
}

std::vector<Route> nvidia_routes(Type type) {
    if (type == Type::fp64) {
        return {mma_sync(type, 1)};
    }
    std::vector routes{wgmma(type), mma_sync(type, 2)};
    if (type == Type::fp16 || type == Type::int8) {
        routes.push_back(wmma(type));
    }
    return routes;
}

struct AmdBuiltin {
    Type type;
    std::string_view name;
    std::string_view factor;  // its type
    unsigned terms;
};

/// All make 16 by 16 sums. A lane has a row of A, and a column of B and of the sums.
Route amd_route(const AmdBuiltin& builtin) {
    const bool is_mfma = builtin.name.starts_with("mfma");
    const bool is_rdna3 = builtin.name.ends_with("w32");
    const unsigned stretches = is_mfma ? 4 : 2;  // of 16 lanes
    const unsigned sums = 16 / stretches;
    // On RDNA 3, both stretches hold all terms.
    const unsigned terms = is_rdna3 ? builtin.terms : builtin.terms / stretches;
    const Fragment factor{std::string(builtin.factor), 1, terms, [=](unsigned lane, unsigned element) {
                              return Place{lane % 16, (lane / 16 * terms + element) % builtin.terms};
                          }};
    const bool rows_alternate = is_rdna3 || builtin.type == Type::fp64;
    const char* const wmma_arguments =
        builtin.type == Type::int8 ? "true, a[0], true, b[0], d[0], false" : "a[0], b[0], d[0]";
    return {.name = std::string(builtin.name),
            .sharers = 16 * stretches,
            .rows = 16,
            .columns = 16,
            .terms = builtin.terms,
            .a = factor,
            .b = factor,
            .sums = {vector_of(pick(builtin.type, sum_scalars), sums), 1, sums,
                     [=](unsigned lane, unsigned element) {
                         return Place{
                             rows_alternate ? element * stretches + lane / 16 : lane / 16 * sums + element,
                             lane % 16};
                     }},
            .multiply_add = formatted("d[0] = __builtin_amdgcn_{}({})", builtin.name,
                                      is_mfma ? "a[0], b[0], d[0], 0, 0, 0" : wmma_arguments),
            .defines = {{"AMD_BUILTIN", 1}, Define::extension("cl_khr_fp16")}};
}

constexpr std::array amd_builtins{
    AmdBuiltin{.type = Type::fp16, .name = "wmma_f32_16x16x16_f16_w32", .factor = "half16", .terms = 16},
    AmdBuiltin{.type = Type::fp16, .name = "wmma_f32_16x16x16_f16_w32_gfx12", .factor = "half8", .terms = 16},
    AmdBuiltin{.type = Type::fp16, .name = "mfma_f32_16x16x16f16", .factor = "half4", .terms = 16},
    AmdBuiltin{.type = Type::bf16, .name = "wmma_f32_16x16x16_bf16_w32", .factor = "short16", .terms = 16},
    AmdBuiltin{
        .type = Type::bf16, .name = "wmma_f32_16x16x16_bf16_w32_gfx12", .factor = "short8", .terms = 16},
    AmdBuiltin{.type = Type::bf16, .name = "mfma_f32_16x16x16bf16_1k", .factor = "short4", .terms = 16},
    AmdBuiltin{.type = Type::tf32, .name = "mfma_f32_16x16x8_xf32", .factor = "float2", .terms = 8},
    AmdBuiltin{.type = Type::fp64, .name = "mfma_f64_16x16x4f64", .factor = "double", .terms = 4},
    AmdBuiltin{.type = Type::int8, .name = "wmma_i32_16x16x16_iu8_w32", .factor = "int4", .terms = 16},
    AmdBuiltin{.type = Type::int8, .name = "wmma_i32_16x16x16_iu8_w32_gfx12", .factor = "int2", .terms = 16},
    AmdBuiltin{.type = Type::int8, .name = "mfma_i32_16x16x16i8", .factor = "int", .terms = 16},
    AmdBuiltin{.type = Type::int8, .name = "mfma_i32_16x16x32_i8", .factor = "long", .terms = 32},
};

}  // namespace

/// A lane has a column of B and of the sums, and some terms of each of A's 8 rows.
Route intel_route(Type type, unsigned lanes) {
    const auto terms = static_cast<unsigned>(32 / bytes_of(type));
    const unsigned per_lane = terms / lanes;
    const std::string name = formatted("intel_sub_group_{0}_{0}_matrix_mad_k{1}",
                                       pick(type, Names{"f16", "bf16", "", "", "i8"}), terms);
    const char* const a_part = lanes == 8 ? "int8" : "short8";
    const std::string sums = vector_of(pick(type, sum_scalars), 8);
    return {.name = name,
            .sharers = lanes,
            .rows = 8,
            .columns = lanes,
            .terms = terms,
            .a = {a_part, 1, 8 * per_lane,
                  [=](unsigned lane, unsigned element) {
                      return Place{element / per_lane, lane * per_lane + element % per_lane};
                  }},
            .b = {"int8", 1, terms, [](unsigned lane, unsigned element) { return Place{lane, element}; }},
            .sums = {sums, 1, 8, [](unsigned lane, unsigned element) { return Place{element, lane}; }},
            .multiply_add = formatted("d[0] = {}(a[0], b[0], d[0])", name),
            // Older compilers have the function and lack its declaration.
            .defines = {{"SUB_GROUP_SIZE", lanes},
                        {"DECLARATION", formatted("{0} __attribute__((overloadable)) {1}({2}, int8, {0})",
                                                  sums, name, a_part)}},
            .is_advertised = true};
}

std::string vector_of(std::string_view scalar, unsigned width) {
    return width == 1 ? std::string(scalar) : formatted("{}{}", scalar, width);
}

std::size_t bytes_of(Type type) {
    return pick(type, std::array<std::size_t, 5>{2, 2, 4, 8, 1});
}

std::size_t sum_bytes_of(Type type) {
    return type == Type::fp64 ? 8 : 4;
}

Defines defines_of(const Route& route) {
    Defines defines{{"MULTIPLY_ADD(d, a, b)", route.multiply_add},
                    {"SHARERS", route.sharers},
                    {"A_PART", route.a.part},
                    {"A_PARTS", route.a.parts},
                    {"B_PART", route.b.part},
                    {"B_PARTS", route.b.parts},
                    {"SUM_PART", route.sums.part},
                    {"SUM_PARTS", route.sums.parts}};
    defines.append_range(route.defines);
    return defines;
}

std::vector<Route> unadvertised_routes(Type type) {
    std::vector<Route> routes = nvidia_routes(type);
    for (const AmdBuiltin& builtin : amd_builtins) {
        if (builtin.type == type) {
            routes.push_back(amd_route(builtin));
        }
    }
    return routes;
}

std::vector<Route> routes_for(const Device& device, Type type) {
    if (device.has_extension("cl_intel_subgroup_matrix_multiply_accumulate") && bytes_of(type) <= 2) {
        // The extension works at the smallest size of sub-group.
        constexpr cl_device_info sub_group_sizes_intel = 0x4108;
        std::vector<std::size_t> sizes;
        device.handle.getInfo(sub_group_sizes_intel, &sizes);
        return {intel_route(type, static_cast<unsigned>(std::ranges::min(sizes)))};
    }
    return device.is_cpu() ? std::vector<Route>() : unadvertised_routes(type);
}

}  // namespace odc::matrix
