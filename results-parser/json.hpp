#pragma once

#include <span>
#include <string>
#include <string_view>

#include "results-parser/comparison.hpp"

namespace odc {

/// The texts and numbers of a JSON object, those of an inner object under "outer/inner". PTS's extras are
/// optional, so anything that is not an object gives no fields.
Fields parse_fields(std::string_view text);
/// The reverse, without empty fields.
std::string to_json(const Fields& fields);

std::string to_json(const Comparison& comparison);
std::string to_json(std::span<const Metric> catalogue);

}  // namespace odc
