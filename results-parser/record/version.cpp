#include "results-parser/record/version.hpp"

#include <build_facts.hpp>

namespace odc {

std::string_view version() {
    return ODC_VERSION;
}

std::string_view compiler() {
    return ODC_COMPILER;
}

std::string_view compiler_options() {
    return ODC_COMPILER_OPTIONS;
}

}  // namespace odc
