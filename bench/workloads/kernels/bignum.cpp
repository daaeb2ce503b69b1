#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <ranges>
#include <workloads/kernels/bignum.cl.hpp>

#include "workloads/common/kernel_job.hpp"
#include "workloads/common/noise.hpp"
#include "workloads/common/sizes.hpp"
#include "workloads/common/spot_check.hpp"

namespace odc::workloads {
namespace {

namespace mp = boost::multiprecision;

constexpr unsigned limbs = 64;
constexpr unsigned bits = 32 * limbs;

/// Wide enough for a sum of two products.
using Integer = mp::number<
    mp::cpp_int_backend<2 * bits + 64, 2 * bits + 64, mp::unsigned_magnitude, mp::unchecked, void>>;

Integer integer_of(const std::vector<cl_uint>& words) {
    Integer number = 0;
    for (const cl_uint word : std::views::reverse(words)) {
        number = number << 32 | word;
    }
    return number;
}

std::vector<cl_uint> noise_words(std::size_t first) {
    std::vector<cl_uint> words(limbs);
    std::ranges::generate(words, [&] { return noise(first++); });
    return words;
}

/// Montgomery's multiplication on whole numbers, and so by another way than the kernel's.
struct Reference {
    std::vector<cl_uint> modulus_words = noise_words(0x5EED);
    Integer low_bits = (Integer(1) << bits) - 1;
    Integer modulus;
    Integer inverse = 1;  // times the modulus, -1 in the low bits

    Reference() {
        modulus_words.front() |= 1U;
        modulus_words.back() |= 0xC000'0000U;
        modulus = integer_of(modulus_words);
        // Each of Newton's steps doubles the bits that are right.
        for (unsigned right = 1; right < bits; right *= 2) {
            inverse = inverse * ((modulus * inverse + 2) & low_bits) & low_bits;
        }
    }

    cl_uint digest(std::size_t item, Run run) const {
        Integer number = integer_of(noise_words((run.stamp + item) * limbs));
        for (std::uint32_t round = 0; round < run.amount; ++round) {
            const Integer square = number * number;
            number = (square + ((square & low_bits) * inverse & low_bits) * modulus) >> bits;
            number -= number > low_bits ? modulus : 0;
        }
        cl_uint sum = 0;
        for (unsigned limb = 0; limb < limbs; ++limb, number >>= 32) {
            sum = sum * 0x9E3779B1U + static_cast<cl_uint>(number & 0xFFFF'FFFFU);
        }
        return sum;
    }
};

Job square_job(Session& session) {
    Device& device = session.device;
    const cl::Kernel kernel = device.kernel(bignum_cl, "square_repeatedly", {{"LIMBS", limbs}});
    // One round is long, so fewer work-items than usual keep a small GPU's launch short.
    const std::size_t items = session.smoke ? 8 : items_to_fill(session) / 4;
    const Reference reference;
    const cl::Buffer modulus = device.upload(reference.modulus_words);
    const cl::Buffer digests = device.buffer(items * sizeof(cl_uint));
    const auto inverse = static_cast<cl_uint>(reference.inverse & 0xFFFF'FFFFU);
    return job_from(
        device,
        {.kernel = kernel,
         .items = items,
         .group = device.group_size(kernel, std::min<std::size_t>(items / 2, 64)),
         .work = static_cast<double>(items),
         .max_amount = session.smoke ? 2 : longest_loop / (limbs + 1),
         .prepare =
             [=](Run run) { set_own_arguments(kernel, modulus, digests, inverse, run.amount, run.stamp); },
         .check_output =
             [=, &device](Run run) {
                 sparse_check(device, digests, items, 8, run.stamp, [&](std::size_t item, cl_uint digest) {
                     return digest == reference.digest(item, run);
                 });
             }});
}

}  // namespace

Plan bignum(Session& session) {
    session.device.require_64_bit_integers();
    return {{{"fixed kernel", [&session] { return square_job(session); }}}};
}

}  // namespace odc::workloads
