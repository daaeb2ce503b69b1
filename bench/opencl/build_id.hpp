#pragma once

#include <link.h>

#include <string>

namespace odc {

/// What tells one build of a loaded library from another, wherever it lies: the linker's build id in
/// hexadecimal, or for a library without one, a hash of its code.
std::string build_id_of(const link_map& library);

}  // namespace odc
