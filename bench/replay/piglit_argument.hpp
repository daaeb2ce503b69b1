#pragma once

#include <string>
#include <vector>

#include "replay/kernel_file.hpp"

namespace odc::replay {

/// Enters the words of one arg_in or arg_out into a launch, and takes the bytes of its data from `room`.
/// Throws a Failure with the cause.
void add_piglit_argument(Launch& launch, const std::vector<std::string>& words, bool is_output,
                         std::size_t& room);

}  // namespace odc::replay
