// Under "matrix-unit", PoCL gets NVIDIA's mma.sync, after the figures in the PTX manual. A CPU's work-items
// can't see each other's registers, so they read the factors where the kernel got them.

#include <regex>

#include "driver.hpp"

namespace faulty {
namespace {

constexpr const char* instruction = R"(
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
double f64_product(double a, double b) { return a * b; }
float tf32_product(uint a, uint b) { return as_float(a) * as_float(b); }
float bf16_product(uint a, uint b) { return tf32_product(a << 16, b << 16) + tf32_product(a >> 16 << 16, b >> 16 << 16); }
float f16_product(uint a, uint b) { return dot(vload_half2(0, (half*)&a), vload_half2(0, (half*)&b)); }
int s8_product(uint a, uint b) {
    const int4 products = convert_int4(as_char4(a)) * convert_int4(as_char4(b));
    return products.x + products.y + products.z + products.w;
}
__attribute__((noinline)) SUM sum_of(global const WORD* a, global const WORD* b, uint words, uint row, uint column) {
    SUM sum = 0;
    for (uint lane = 0; lane < QUAD; ++lane) {
        for (uint word = 0; word < words; ++word) {
            sum += PRODUCT(a[(row % 8 * 4 + lane) * 2 * words + 2 * word + row / 8], b[(column * 4 + lane) * words + word]);
        }
    }
    return sum;
}
#define MULTIPLY_ADD(d, a, b) UNROLLED(i, 4) d[i ^ SWAP] += sum_of(all_of_a, all_of_b + step % CHAINS * 32 * B_PARTS, \
    B_PARTS, LANE / 4 + i / 2 * 8, LANE % 4 * 2 + i % 2)
)";

}  // namespace

std::string with_matrix_unit(const std::string& source) {
    if (!has("matrix-unit") || !source.contains("#define MULTIPLY_ADD(d, a, b)")) {
        return source;
    }
    const std::size_t line_end = source.find('\n');
    const std::string definition = source.substr(0, std::min<std::size_t>(line_end, 200));
    std::smatch types;
    if (!std::regex_search(definition, types, std::regex(R"("mma\.sync\S*\.col\.(\w+)\.(\w+))"))) {
        return "#error another vendor's route";
    }
    std::string text = "#define PRODUCT " + types.str(2) + "_product\n";
    text += types[1] == "f64" ? "#define WORD double\n#define SUM double\n"
                              : (types[1] == "s32" ? "#define WORD uint\n#define SUM int\n"
                                                   : "#define WORD uint\n#define SUM float\n");
    text += strikes("other-layout") ? "#define SWAP 1\n" : "#define SWAP 0\n";
    text += strikes("lost-terms") ? "#define QUAD 3\n" : "#define QUAD 4\n";
    std::string rest = source.substr(line_end);
    return text + instruction + rest.replace(rest.find("#define INLINE_PTX"), 1, "//");
}

}  // namespace faulty
