#pragma once

// What a name that the user has typed means.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace odc {

/// Each choice has one or more names. Returns those with the name `wanted`, or else those with a name that
/// contains it, in any case.
std::vector<std::size_t> choices_matching(std::string_view wanted,
                                          const std::vector<std::vector<std::string>>& choices);

/// " Did you mean 'fp32'?", or empty where no name is within a slip or two of `typed`.
std::string suggestion(std::string_view typed, const std::vector<std::string>& names);

}  // namespace odc
