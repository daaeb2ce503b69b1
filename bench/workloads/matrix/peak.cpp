// The matrix unit's peak in each type.

#include "workloads/matrix/peak.hpp"

#include <bit>
#include <cstring>
#include <workloads/matrix/peak.cl.hpp>

#include "workloads/common/half.hpp"
#include "workloads/common/kernel_job.hpp"
#include "workloads/common/limits.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/common/routes.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"

namespace odc::matrix {
namespace {

constexpr std::size_t group = 128;
constexpr unsigned products_per_round = 16;  // in each chain
/// Sums of so many products of factors up to 3 are exact in a float.
constexpr unsigned most_products = 65536;

/// An element of A, which is matrix 0, or of a chain's B.
using Factors = int (*)(Type, unsigned matrix, Place);

/// With these, every sum is the same wherever the elements are.
int equal_factors(Type /*type*/, unsigned matrix, Place /*place*/) {
    return matrix == 0 ? 2 : 3;
}

/// Floats are positive, since no vendor says how its unit rounds a sum whose terms cancel.
int varied_factors(Type type, unsigned matrix, Place place) {
    const std::uint32_t bits = scrambled(matrix << 16 | place.first << 8 | place.second) >> 8;
    return static_cast<int>(1 + bits / 2 % 3) * (type == Type::int8 && bits % 2 == 1 ? -1 : 1);
}

std::uint64_t encoded(Type type, std::int64_t value) {
    switch (type) {
        case Type::fp16:
            return Half::encode(static_cast<double>(value));
        case Type::bf16:
            return std::bit_cast<std::uint32_t>(static_cast<float>(value)) >> 16;
        case Type::tf32:
            return std::bit_cast<std::uint32_t>(static_cast<float>(value));
        case Type::fp64:
            return std::bit_cast<std::uint64_t>(static_cast<double>(value));
        default:
            return static_cast<std::uint64_t>(value);
    }
}

/// Some matrices, as a route's lanes hold them.
cl::Buffer upload_fragments(const Device& device, Type type, const Route& route, Factors factors,
                            unsigned first, unsigned count) {
    const Fragment& fragment = first == 0 ? route.a : route.b;
    std::vector<unsigned char> bytes;
    for (unsigned matrix = first; matrix < first + count; ++matrix) {
        for (unsigned index = 0; index < route.sharers * fragment.elements; ++index) {
            const Place place = fragment.place_of(index / fragment.elements, index % fragment.elements);
            const auto element =
                std::bit_cast<std::array<unsigned char, 8>>(encoded(type, factors(type, matrix, place)));
            std::copy_n(element.begin(), bytes_of(type), std::back_inserter(bytes));
        }
    }
    return device.upload(bytes);
}

/// For each lane, the elements of A * B that it holds, chain after chain.
std::vector<std::vector<int>> products_by_lane(Type type, const Route& route, Factors factors) {
    std::vector<std::vector<int>> lanes(route.sharers);
    for (unsigned lane = 0; lane < route.sharers; ++lane) {
        for (unsigned index = 0; index < route.chains * route.sums.elements; ++index) {
            const auto [row, column] = route.sums.place_of(lane, index % route.sums.elements);
            int& product = lanes[lane].emplace_back();
            for (unsigned term = 0; term < route.terms; ++term) {
                product += factors(type, 0, {row, term}) *
                           factors(type, 1 + index / route.sums.elements, {column, term});
            }
        }
    }
    return lanes;
}

cl_int start_of(Run run) {
    return static_cast<cl_int>(run.stamp % 4096);
}

cl_uint digest_of(Type type, const std::vector<int>& products, Run run) {
    cl_uint digest = 0;
    for (const int product : products) {
        const std::int64_t sum = start_of(run) + std::int64_t{product} * run.amount * products_per_round;
        const std::uint64_t bits = encoded(bytes_of(type) == 2 ? Type::tf32 : type, sum);
        for (std::size_t word = 0; word < sum_bytes_of(type) / sizeof(cl_uint); ++word) {
            digest = (digest ^ digest >> 15) * 0x9E3779B1U + static_cast<cl_uint>(bits >> (32 * word));
        }
    }
    return digest;
}

cl::Kernel build_kernel(Device& device, Type type, const Route& route) {
    if (device.handle.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>() < group) {
        throw Failure(Exit::unsupported, formatted("needs work-groups of {}", group));
    }
    Defines defines = defines_of(route);
    defines.insert(
        defines.end(),
        {{"GROUP", group}, {"CHAINS", route.chains}, {"UNROLL", products_per_round / route.products}});
    if (type == Type::fp64) {
        defines.push_back(Define::extension("cl_khr_fp64"));
    }
    return route.needs_hopper ? hopper_kernel(device, peak_cl, "multiply", defines)
                              : device.kernel(peak_cl, "multiply", defines);
}

Job product_job(Device& device, Type type, const Route& route, Factors factors, std::size_t items) {
    const cl::Kernel kernel = build_kernel(device, type, route);
    const cl::Buffer a = upload_fragments(device, type, route, factors, 0, 1);
    const cl::Buffer b = upload_fragments(device, type, route, factors, 1, route.chains);
    const cl::Buffer digests = device.buffer(items * sizeof(cl_uint));
    const auto check = [=, &device, products = products_by_lane(type, route, factors)](Run run) {
        const std::vector<cl_uint> found = folded_words(device, digests, items, products.size());
        for (std::size_t item = 0; item < found.size(); ++item) {
            if (found[item] != (item < products.size() ? digest_of(type, products[item], run)
                                                       : found[item - products.size()])) {
                throw Failure(Exit::wrong, "a work-item's sums differ from the host's product");
            }
        }
    };
    const std::size_t products = items / route.sharers * route.chains * products_per_round;
    return job_from(
        device,
        {.kernel = kernel,
         .items = items,
         .group = group,
         .work = 2.0 * route.rows * route.columns * route.terms * static_cast<double>(products),
         .max_amount = most_products / products_per_round,
         .prepare = [=](Run run) { set_own_arguments(kernel, a, b, digests, run.amount, start_of(run)); },
         .check_output = check});
}

Plan peak_plan(Session& session, Type type, Pipe pipe) {
    const std::string none = "the driver offers no matrix instruction for this type that we know of";
    Plan plan{.limit = [&session, pipe] { return arithmetic_limit(session.device, pipe, 1e12); }};
    for (const Route& route : routes_for(session.device, type)) {
        const Shape shape{route.name, [=, &session] {
                              require_known_layout(session.device, type, route);
                              return product_job(session.device, type, route, varied_factors,
                                                 items_to_fill(session));
                          }};
        plan.shapes.push_back(route.is_advertised ? shape : speculative(shape, none));
    }
    if (plan.shapes.empty()) {
        throw Failure(Exit::unsupported, none);
    }
    return plan;
}

}  // namespace

void require_known_layout(Device& device, Type type, const Route& route) {
    run_and_check(product_job(device, type, route, equal_factors, 2 * group));
    try {
        run_and_check(product_job(device, type, route, varied_factors, 2 * group));
    } catch (const Failure& failure) {
        if (failure.code() != Exit::wrong) {
            throw;
        }
        // A driver that has begun to botch all work fails this again.
        run_and_check(product_job(device, type, route, equal_factors, 2 * group));
        throw Failure(Exit::unsupported,
                      formatted("{} does not lay matrices out as we expect, so its products can't be checked",
                                route.name));
    }
}

}  // namespace odc::matrix

namespace odc::workloads {

Plan matrix_fp16(Session& session) {
    return matrix::peak_plan(session, matrix::Type::fp16, Pipe::matrix_fp16);
}

Plan matrix_bf16(Session& session) {
    return matrix::peak_plan(session, matrix::Type::bf16, Pipe::matrix_fp16);
}

Plan matrix_tf32(Session& session) {
    return matrix::peak_plan(session, matrix::Type::tf32, Pipe::matrix_tf32);
}

Plan matrix_fp64(Session& session) {
    return matrix::peak_plan(session, matrix::Type::fp64, Pipe::matrix_fp64);
}

Plan matrix_int8(Session& session) {
    return matrix::peak_plan(session, matrix::Type::int8, Pipe::matrix_int8);
}

}  // namespace odc::workloads
