#pragma once

// What the XML has no element for goes into the JSON that PTS keeps with each column and each entry.

#include <string>
#include <string_view>

#include "results-parser/record/result_file.hpp"

namespace odc {

/// The texts and numbers of a JSON object, those of an inner object under "outer/inner". PTS's extras are
/// optional, so anything that is not an object gives no fields.
Fields parse_fields(std::string_view text);
/// The reverse, without empty fields.
std::string to_json(const Fields& fields);

/// All of an entry but its value and those of its trials.
Fields extras_of(const Entry& entry);
/// The reverse. An entry that is `absent` so far has no value, and gets its outcome from the extras.
void apply_extras(const Fields& extras, Entry& entry);

/// The values of trials, joined by colons.
std::string raw_string(const std::vector<Trial>& trials);
/// The reverse. Nothing if one of them is no number.
std::optional<std::vector<Trial>> parse_raw_string(std::string_view text);

}  // namespace odc
