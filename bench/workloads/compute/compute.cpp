#include <bit>

#include "workloads/common/limits.hpp"
#include "workloads/common/routes.hpp"
#include "workloads/compute/chains.hpp"

namespace odc::workloads {
namespace {

Plan with_limit(Session& session, Pipe pipe, const Shapes& shapes) {
    return {.shapes = shapes, .limit = [&session, pipe] { return arithmetic_limit(session.device, pipe); }};
}

void append(Shapes& shapes, const Shapes& more) {
    shapes.append_range(more);
}

Shapes float_shapes(Session& session, Recurrence recurrence, const Defines& defines) {
    Shapes shapes = chain_shapes(session, recurrence, {{"a*b+c", "a * a + addend", defines}});
    // fma() must round once. A half's may go through float, which is as good but for rare ties.
    if (recurrence.scalar != "half") {
        recurrence.replays.resize(1);
    }
    append(shapes, chain_shapes(session, recurrence,
                                {{"fma", "fma(a, a, addend)", defines, Spelling::Layouts::one_short}}));
    return shapes;
}

/// AMD's RDNA 3 and 4 reach their peak only by issuing two multiply-adds at once. Compilers pair them up when
/// the addend is a literal, and not when it takes a register.
Shapes literal_addend_shapes(Session& session, Recurrence recurrence) {
    constexpr float addend = -1.85F;
    recurrence.addend = [](double /*uniform*/) {
        return std::uint64_t{std::bit_cast<std::uint32_t>(float{addend})};
    };
    return chain_shapes(session, recurrence,
                        {{"a*b+literal", formatted("a * a + {}f", addend), {}, Spelling::Layouts::scalar}});
}

Shapes integer_shapes(Session& session, std::string_view scalar, std::size_t bytes) {
    return chain_shapes(session, product_ring(scalar, bytes), {{"a*b+c", "a + PRODUCT(b, c)"}});
}

/// The dot products that the driver's extensions promise.
std::vector<Spelling> advertised_dots(const Device& device) {
    constexpr auto scalar = Spelling::Layouts::scalar;
    std::vector<Spelling> spellings;
    if (device.has_extension("cl_khr_integer_dot_product")) {
        // Clang declares these functions only from OpenCL C 2.0 on, which a program has to ask for.
        const std::string& version = device.info.version;
        const char* const standard =
            version.starts_with("OpenCL 1.")
                ? ""
                : (version.starts_with("OpenCL 2.") ? "-cl-std=CL2.0" : "-cl-std=CL3.0");
        spellings.push_back({"packed dot", "a + dot_4x8packed_ss_int(b, c)", {}, scalar, standard});

        constexpr cl_device_info capabilities_khr = 0x1073;
        constexpr cl_bitfield takes_char4 = 1U << 1U;
        cl_bitfield capabilities = 0;
        device.handle.getInfo(capabilities_khr, &capabilities);
        if ((capabilities & takes_char4) != 0) {
            spellings.push_back({"dot", "a + dot(as_char4(b), as_char4(c))", {}, scalar, standard});
        }
    }
    if (constexpr const char* arm = "cl_arm_integer_dot_product_accumulate_int8"; device.has_extension(arm)) {
        spellings.push_back({"arm_dot_acc",
                             "arm_dot_acc(as_char4(b), as_char4(c), as_int(a))",
                             {Define::extension(arm)},
                             scalar});
    }
    return spellings;
}

}  // namespace

Plan fp64(Session& session) {
    if (!session.device.has_extension("cl_khr_fp64")) {
        throw Failure(Exit::unsupported, "the device has no double precision (cl_khr_fp64)");
    }
    return with_limit(session, Pipe::fp64,
                      float_shapes(session, quadratic_map_64(), {Define::extension("cl_khr_fp64")}));
}

Plan fp32(Session& session) {
    Recurrence map = quadratic_map_32();
    map.rounds_to_zero = session.device.float_rounds_to_zero();
    Shapes shapes = float_shapes(session, map, {});
    if (!session.device.is_cpu()) {
        append(shapes, literal_addend_shapes(session, map));
    }
    return with_limit(session, Pipe::fp32, shapes);
}

Plan fp16(Session& session) {
    Recurrence map = quadratic_map_16();
    map.rounds_to_zero = session.device.half_rounds_to_zero();
    Shapes shapes = float_shapes(session, map, {Define::extension("cl_khr_fp16")});
    if (!session.device.has_extension("cl_khr_fp16")) {
        session.note("half precision works although the driver does not advertise cl_khr_fp16");
        shapes = speculative(shapes, "the device has no half precision (cl_khr_fp16)");
    }
    return with_limit(session, Pipe::fp16, shapes);
}

Plan fp16_fp32(Session& session) {
    Recurrence map = quadratic_map_mixed();
    map.rounds_to_zero = session.device.float_rounds_to_zero();
    constexpr const char* step = "square_as_half(a, addend)";
    std::vector<Spelling> spellings{{"vstore_half", step, {{"HALF_BY_STORING", 1}}}};
    if (session.device.has_extension("cl_khr_fp16") && !session.device.half_rounds_to_zero()) {
        spellings.push_back(
            {"convert_half", step, {{"HALF_BY_CONVERTING", 1}, Define::extension("cl_khr_fp16")}});
    }
    return {chain_shapes(session, map, spellings)};
}

Plan int64(Session& session) {
    session.device.require_64_bit_integers();
    return {integer_shapes(session, "ulong", 8)};
}

Plan int32(Session& session) {
    return with_limit(session, Pipe::int32, integer_shapes(session, "uint", 4));
}

Plan int24(Session& session) {
    // OpenCL does not say what mad24 makes of wider factors, so each new value is masked. AMD's instruction
    // does that for free. Elsewhere it pays to have one mask serve two steps.
    const Defines mask{{"LOW(x)", "(x & 0xFFFFFFu)"}};
    Shapes shapes = chain_shapes(session, product_ring_24(), {{"mad24", "mad24(LOW(b), LOW(c), a)", mask}});
    append(shapes, chain_shapes(session, square_and_product_ring_24(),
                                {{"two mad24", "LOW(mad24(a, a, mad24(b, c, a)))", mask}}));
    return with_limit(session, Pipe::int32, shapes);
}

Plan int16(Session& session) {
    return {integer_shapes(session, "ushort", 2)};
}

Plan int8(Session& session) {
    return {integer_shapes(session, "uchar", 1)};
}

Plan int8_dot(Session& session) {
    const Recurrence ring = dot_product_ring();
    Shapes shapes;
    if (!session.device.is_cpu()) {
        // No extension tells whether a compiler takes these, so every GPU's gets to try.
        constexpr auto scalar = Spelling::Layouts::scalar;
        std::vector<Spelling> routes{{"dp4a", "dp4a(b, c, a)", {{"INLINE_PTX", 1}}, scalar},
                                     {"sdot4", "AMD_DOT(b, c, a)", {}, scalar}};
        // Intel's compilers from before cl_khr_integer_dot_product have the instruction too.
        constexpr std::uint32_t intel = 0x8086;
        if (session.device.info.vendor_id == intel &&
            !session.device.has_extension("cl_khr_integer_dot_product")) {
            routes.push_back({"IB_dp4a", "__builtin_IB_dp4a_ss(a, b, c)", {{"INTEL_BUILTIN", 1}}, scalar});
        }
        shapes =
            speculative(chain_shapes(session, ring, routes), "the compiler does not offer this instruction");
    }
    append(shapes, chain_shapes(session, ring, advertised_dots(session.device)));
    append(shapes, chain_shapes(session, ring, {{"portable", "a + PORTABLE_DOT(b, c)"}}));
    return with_limit(session, Pipe::int8_dot, shapes);
}

}  // namespace odc::workloads
