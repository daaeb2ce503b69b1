#pragma once

#include <string>
#include <vector>

#include "replay/kernel_file.hpp"
#include "results-parser/record/failure.hpp"

namespace odc::replay {

/// parse_piglit() adds the file and the line.
[[noreturn]] inline void refuse(const std::string& cause) {
    throw Failure(Exit::usage, cause);
}

/// Enters the words of one arg_in or arg_out into a launch, and takes the bytes of its data from `room`.
/// Throws a Failure with the cause.
void add_piglit_argument(Launch& launch, const std::vector<std::string>& words, bool is_output,
                         std::size_t& room);

}  // namespace odc::replay
