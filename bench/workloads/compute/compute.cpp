#include "opencl/errors.hpp"
#include "workloads/common/limits.hpp"
#include "workloads/compute/chains.hpp"

namespace odc::workloads {
namespace {

Plan with_limit(Session& session, Pipe pipe, const Shapes& shapes) {
    return {.shapes = shapes, .limit = [&session, pipe] { return arithmetic_limit(session.device, pipe); }};
}

Shapes float_shapes(Session& session, const Recurrence& recurrence, const Defines& defines) {
    return chain_shapes(session, recurrence,
                        {{"a*b+c", "a * a + addend", defines},
                         {"fma", "fma(a, a, addend)", defines, Spelling::Layouts::one_short}});
}

Shapes integer_shapes(Session& session, std::string_view scalar, std::size_t bytes) {
    return chain_shapes(session, product_ring(scalar, bytes), {{"a*b+c", "a + PRODUCT(b, c)"}});
}

/// For a feature that the driver does not advertise: if it does not build, it is missing and not broken.
Shapes on_trial(Shapes shapes, const std::string& reason) {
    for (Shape& shape : shapes) {
        shape.build = [build = shape.build, reason] {
            try {
                return build();
            } catch (const cl::BuildError&) {
                throw Failure(Exit::unsupported, reason);
            }
        };
    }
    return shapes;
}

}  // namespace

Plan fp64(Session& session) {
    if (!session.device.has_extension("cl_khr_fp64")) {
        throw Failure(Exit::unsupported, "the device has no double precision (cl_khr_fp64)");
    }
    return with_limit(session, Pipe::fp64,
                      float_shapes(session, quadratic_map_64(), {{"EXTENSION", "cl_khr_fp64"}}));
}

Plan fp32(Session& session) {
    return with_limit(session, Pipe::fp32, float_shapes(session, quadratic_map_32(), {}));
}

Plan fp16(Session& session) {
    Shapes shapes = float_shapes(session, quadratic_map_16(), {{"EXTENSION", "cl_khr_fp16"}});
    if (!session.device.has_extension("cl_khr_fp16")) {
        session.note("half precision works although the driver does not advertise cl_khr_fp16");
        shapes = on_trial(shapes, "the device has no half precision (cl_khr_fp16)");
    }
    return with_limit(session, Pipe::fp16, shapes);
}

Plan int64(Session& session) {
    return {integer_shapes(session, "ulong", 8)};
}

Plan int32(Session& session) {
    return with_limit(session, Pipe::int32, integer_shapes(session, "uint", 4));
}

Plan int16(Session& session) {
    return {integer_shapes(session, "ushort", 2)};
}

Plan int8(Session& session) {
    return {integer_shapes(session, "uchar", 1)};
}

Plan int8_dot(Session& session) {
    const Device& device = session.device;
    constexpr auto scalar = Spelling::Layouts::scalar;
    std::vector<Spelling> offered;
    if (device.has_extension("cl_nv_device_attribute_query")) {
        offered.push_back({"dp4a", "dp4a(b, c, a)", {{"INLINE_PTX", 1}}, scalar});
    }
    if (device.has_extension("cl_khr_integer_dot_product")) {
        offered.push_back({"dot", "a + dot(as_char4(b), as_char4(c))", {}, scalar, "-cl-std=CL3.0"});
    }
    if (device.has_extension("cl_amd_device_attribute_query")) {
        offered.push_back({"sdot4", "AMD_DOT(b, c, a)", {}, scalar});
    }
    if (constexpr const char* arm = "cl_arm_integer_dot_product_accumulate_int8"; device.has_extension(arm)) {
        offered.push_back({"arm_dot_acc",
                           "arm_dot_acc(as_char4(b), as_char4(c), as_int(a))",
                           {{"EXTENSION", arm}},
                           scalar});
    }
    Shapes shapes =
        on_trial(chain_shapes(session, dot_product_ring(), offered), "this chip lacks the instruction");
    const Shapes portable =
        chain_shapes(session, dot_product_ring(), {{"portable", "a + PORTABLE_DOT(b, c)"}});
    shapes.insert(shapes.end(), portable.begin(), portable.end());
    return with_limit(session, Pipe::int8_dot, shapes);
}

}  // namespace odc::workloads
