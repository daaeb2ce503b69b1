#pragma once

#include <string_view>

namespace odc {

std::string_view version();
std::string_view compiler();
std::string_view compiler_options();

}  // namespace odc
