#include "workloads/inference/fragments.hpp"

#include "results-parser/record/text.hpp"

namespace odc::inference {
namespace {

/// How many of a lane's factors lie side by side, up to the eight that one load can take.
unsigned run_of(const matrix::Fragment& fragment) {
    unsigned run = 1;
    while (run < 8 && run < fragment.elements && fragment.place_of(0, run).first == 0 &&
           fragment.place_of(0, run).second == run) {
        ++run;
    }
    return run;
}

void describe(Defines& defines, const std::string& name, const matrix::Fragment& fragment, unsigned sharers,
              std::string_view scalar, unsigned run) {
    const auto listed = [&](unsigned count, unsigned lane_step, unsigned element_step) {
        std::vector<std::string> places;
        for (unsigned index = 0; index < count; ++index) {
            const matrix::Place place = fragment.place_of(index * lane_step, index * element_step);
            places.push_back(formatted("(uchar2)({}, {})", place.first, place.second));
        }
        return joined(places, ", ");
    };
    defines.emplace_back(name + "_RUN", matrix::vector_of(scalar, run));
    defines.emplace_back(name + "_LANES", listed(sharers, 1, 0));
    defines.emplace_back(name + "_RUNS", listed(fragment.elements / run, 0, run));
}

}  // namespace

Defines fragment_defines(const matrix::Route& unit) {
    Defines defines = matrix::defines_of(unit);
    defines.insert(defines.end(),
                   {{"BLOCK_ROWS", unit.rows}, {"BLOCK_COLUMNS", unit.columns}, {"BLOCK_TERMS", unit.terms}});
    describe(defines, "A", unit.a, unit.sharers, "ushort", run_of(unit.a));
    describe(defines, "B", unit.b, unit.sharers, "ushort", run_of(unit.b));
    describe(defines, "SUM", unit.sums, unit.sharers, "float", 1);
    return defines;
}

}  // namespace odc::inference
