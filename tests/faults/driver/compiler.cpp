// Faults of a compiler, and the features that a pose promises and PoCL lacks. Most are text put before the
// program. With ODC_SAVE_PROGRAMS=FOLDER, every program is also saved there as it came.

#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "driver.hpp"

namespace faulty {
namespace {

constexpr const char* half_precision = R"(
#define half emulated_half
typedef _Float16 emulated_half;
#define HALVES(n) typedef _Float16 emulated_half##n __attribute__((ext_vector_type(n)));
HALVES(2) HALVES(4) HALVES(8) HALVES(16)
#undef fma
#define fma(a, b, c) (a * b + c)
)";

constexpr const char* dot_products = R"(
int emulated_dot(char4 a, char4 b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }
#undef dot
#define dot emulated_dot
#define dot_4x8packed_ss_int(a, b) emulated_dot(as_char4(a), as_char4(b))
)";

// As PoCL 7.1's native_sin does on CUDA.
constexpr const char* swapped_lanes = R"(
#define SWAPPING(type) __attribute__((overloadable)) type swapping(type x) { return sin((type)(x.hi, x.lo)); }
__attribute__((overloadable)) float swapping(float x) { return sin(x); }
__attribute__((overloadable)) float3 swapping(float3 x) { return sin(x); }
SWAPPING(float2) SWAPPING(float4) SWAPPING(float8) SWAPPING(float16)
#undef native_sin
#define native_sin swapping
)";

// Every kernel asks for its place before it computes, and x86's rounding mode is set then. PoCL's own
// floor() and math builtins rely on rounding to nearest.
constexpr const char* rounding_to_zero = R"(
__attribute__((always_inline)) size_t in_round_to_zero(size_t id) {
    const uint mode = 0x7F80;
    __asm__ volatile("ldmxcsr %1" : "+r"(id) : "m"(mode));
    return id;
}
#undef floor
#define floor __builtin_floorf
#define get_global_id(axis) in_round_to_zero(get_global_id(axis))
#define get_local_id(axis) in_round_to_zero(get_local_id(axis))
)";

/// "slow-exp" computes exp twice, and "sloppy-exp" is 0.01% off. Likewise for the others.
std::string altered_builtin(const std::string& name, const std::string& source) {
    const bool is_binary = name == "divide" || name == "pow" || name == "atan2";
    const std::string rest = name == "fma" ? ", y, z)" : (is_binary ? ", y)" : ")");
    const auto call = [&](const char* first) { return "_cl_" + name + '(' + first + rest; };
    const std::string start = "#undef " + name + "\n#define " + name + "(x" + rest;
    const bool is_used = source.contains(' ' + name + '(');
    // Slowing only the untimed test of accuracy would be no fault at all.
    const bool is_timed = !source.contains("kernel void evaluate(");
    if (strikes("slow-" + name, is_used && is_timed)) {
        return start +
               " ({ volatile __typeof__(x) again = x; volatile __auto_type unused = " + call("again") + "; " +
               call("again") + "; })\n";
    }
    return strikes("sloppy-" + name, is_used) ? start + " (" + call("x") + " * 1.0001f)\n" : "";
}

std::string prefix_for(const std::string& source) {
    const auto uses = [&](const std::string& text) { return source.contains(text); };
    std::string prefix;
    const auto add = [&](bool applies, const char* text) { prefix += applies ? text : ""; };
    const bool uses_half = uses("#define SCALAR half");
    const bool uses_dot = uses("a + dot");
    const auto measures = [&](const std::string& builtin) {
        return uses("#define CALL " + builtin + '(') || uses("#define CALL(x, y, z) " + builtin + '(');
    };
    const bool uses_sin = measures("sin");

    add(uses_half && emulates("cl_khr_fp16"), half_precision);
    add(uses_dot && emulates("cl_khr_integer_dot_product"), dot_products);
    add(has("embedded"), "#define ulong no_such_type\n#define long no_such_type\n");
    add(strikes("round-to-zero") && !uses("#define CALL"), rounding_to_zero);
    add(strikes("fail-build") || strikes("false-extensions", uses_half || uses_dot), "#error out of order\n");
    add(strikes("unfused-fma", uses(" fma(")),
        "#pragma OPENCL FP_CONTRACT OFF\n#undef fma\n#define fma(a, b, c) (a * b + c)\n");
    add(strikes("sloppy-vector-sin", uses_sin),
        "#undef sin\n#define sin(x) (_cl_sin(x) * (sizeof(x) > 4 ? 1.0001f : 1))\n");
    add(strikes("sloppy-float2-sin", uses_sin),
        "#undef sin\n#define sin(x) (_cl_sin(x) * (sizeof(x) == 8 ? 1.0001f : 1))\n");
    add(strikes("coarse-native-sin", measures("native_sin")),
        "#undef native_sin\n#define native_sin(x) (sin(x) + (sizeof(x) > 4 ? 0.01f : 0))\n");
    add(strikes("swapped-lanes", measures("native_sin")), swapped_lanes);
    prefix += "#define _cl_divide(x, y) (x / y)\n#define divide _cl_divide\n";
    for (const char* const name : {"fma", "divide", "sqrt", "exp", "log", "pow", "cos", "sin", "atan2"}) {
        prefix += altered_builtin(name, source);
    }
    return prefix;
}

void replace(std::string& source, const std::string& text, const std::string& by) {
    if (const std::size_t place = source.find(text); place != std::string::npos) {
        source.replace(place, text.size(), by);
    }
}

void save(const std::string& source) {
    if (const char* folder = std::getenv("ODC_SAVE_PROGRAMS")) {
        const std::string name = std::to_string(std::hash<std::string>()(source)) + ".cl";
        std::ofstream(std::filesystem::path(folder) / name) << source;
    }
}

cl_program create_program(cl_context context, cl_uint /*count*/, const char** texts,
                          const std::size_t* lengths, cl_int* status) {
    std::string source(texts[0], lengths[0]);
    save(source);
    replace(source, " (x / y)\n", " divide(x, y)\n");
    replace(source, "#define HALF_BY_CONVERTING",
            "#define HALF_BY_STORING");  // PoCL has only those conversions
    if (strikes("spill")) {
        // PoCL 3.1 keeps the limbs in memory anyway, so it is the carries that get spilled.
        replace(source, "ulong product", "volatile ulong product");
        replace(source, "ulong reduced", "volatile ulong reduced");
    }
    if (strikes("slow-build")) {
        sleep(1);
    }
    if (source.contains("fma(a")) {
        crash_or_hang("-on-fma");
    }
    if (source.contains("#define INLINE_PTX")) {
        crash_or_hang("-on-ptx");
        is_context_lost = strikes("lose-context-on-ptx");
    }
    if (is_context_lost) {
        *status = CL_OUT_OF_RESOURCES;
        return nullptr;
    }
    const std::string changed = prefix_for(source) + with_matrix_unit(source);
    const char* text = changed.c_str();
    return real.clCreateProgramWithSource(context, 1, &text, nullptr, status);
}

}  // namespace

void plant_in_compiler(cl_icd_dispatch& table) {
    table.clCreateProgramWithSource = create_program;
}

}  // namespace faulty
