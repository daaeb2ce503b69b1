// No CPU has a GPU's matrix unit, so these tests have the work-items trade their fragments through local
// memory.

#include "catch.hpp"
#include "inference/rig.hpp"

using namespace odc;
using namespace odc::inference;

namespace {

std::string table_of(const matrix::Fragment& fragment, unsigned sharers) {
    std::string table;
    for (unsigned index = 0; index < sharers * fragment.elements; ++index) {
        const matrix::Place place = fragment.place_of(index / fragment.elements, index % fragment.elements);
        table += formatted("{}, ", 16 * place.first + place.second);
    }
    return table;
}

/// The same layout, with an instruction that is written in OpenCL C.
matrix::Route emulated(matrix::Route unit) {
    for (matrix::Fragment* factor : {&unit.a, &unit.b}) {
        factor->part = "ushort";
        factor->parts = factor->elements;
    }
    unit.sums.part = "float";
    unit.sums.parts = unit.sums.elements;
    unit.defines = {{"DECLARATION", formatted("local ushort blocks[GROUP / SHARERS][2][256]; constant uchar "
                                              "of_a[] = {{{}}}, of_b[] = {{{}}}, of_sums[] = {{{}}}",
                                              table_of(unit.a, unit.sharers), table_of(unit.b, unit.sharers),
                                              table_of(unit.sums, unit.sharers))},
                    {"HALF_OF(block, index)", "vload_half(index, (local half*)blocks[SUB_GROUP][block])"}};
    unit.multiply_add =
        "for (int i = 0; i < A_PARTS; ++i) blocks[SUB_GROUP][0][of_a[LANE * A_PARTS + i]] = a[i];"
        "for (int i = 0; i < B_PARTS; ++i) blocks[SUB_GROUP][1][of_b[LANE * B_PARTS + i]] = b[i];"
        "barrier(CLK_LOCAL_MEM_FENCE);"
        "for (int i = 0; i < SUM_PARTS * 16; ++i) {"
        "    const int place = of_sums[LANE * SUM_PARTS + i / 16];"
        "    d[i / 16] += HALF_OF(0, place / 16 * 16 + i % 16) * HALF_OF(1, place % 16 * 16 + i % 16);"
        "}"
        "barrier(CLK_LOCAL_MEM_FENCE)";
    return unit;
}

}  // namespace

TEST_CASE("a convolution is right in the layout of every vendor's matrix unit") {
    std::vector<matrix::Route> units = matrix::unadvertised_routes(matrix::Type::fp16);
    std::erase_if(units, [](const matrix::Route& unit) { return unit.needs_hopper; });
    units.push_back(matrix::intel_route(matrix::Type::fp16, 8));
    units.push_back(matrix::intel_route(matrix::Type::fp16, 16));
    for (const matrix::Route& unit : units) {
        CAPTURE(unit.name, unit.sharers);
        CHECK_NOTHROW(check_every_output(pocl().session, odd_convolutions(Precision::half), 3,
                                         fragment_tile(emulated(unit), 64)));
    }
    CHECK_NOTHROW(check_every_output(pocl().session, paired_convolutions(same(7, 7, 2)), 3,
                                     fragment_tile(emulated(units.back()), 64)));
}
