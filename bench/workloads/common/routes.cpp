#include "workloads/common/routes.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"

namespace odc {
namespace {

std::string retargeted_to_hopper(std::string ptx) {
    constexpr std::string_view target = "\n.target sm_90";
    const std::size_t place = ptx.find(target);
    if (place == std::string::npos) {
        throw Failure(Exit::unsupported, "the compiler does not offer wgmma",
                      "its binaries are not PTX for sm_90\n");
    }
    ptx.insert(place + target.size(), "a");
    return boost::replace_all_copy(ptx, "//sm_90a ", "");
}

}  // namespace

Shape speculative(Shape shape, const std::string& if_missing) {
    shape.is_speculative = true;
    shape.build = [build = shape.build, if_missing] {
        try {
            return build();
        } catch (const cl::BuildError& error) {
            const cl::BuildLogType logs = error.getBuildLog();
            throw Failure(Exit::unsupported, if_missing, (logs.empty() ? "" : logs.front().second) + '\n');
        }
    };
    return shape;
}

Shapes speculative(Shapes shapes, const std::string& if_missing) {
    for (Shape& shape : shapes) {
        shape = speculative(shape, if_missing);
    }
    return shapes;
}

std::string placeholders(std::size_t first, std::size_t count) {
    std::vector<std::string> each;
    while (each.size() < count) {
        each.push_back(formatted("%{}", first + each.size()));
    }
    return '{' + joined(each, ", ") + '}';
}

std::string operands(std::string_view constraint, std::string_view array, std::size_t count) {
    std::vector<std::string> each;
    while (each.size() < count) {
        each.push_back(formatted(R"("{}"({}[{}]))", constraint, array, each.size()));
    }
    return joined(each, ", ");
}

cl::Kernel hopper_kernel(Device& device, std::string_view source, const char* name, const Defines& defines) {
    return device.kernel(source, name, defines, "", retargeted_to_hopper);
}

}  // namespace odc
