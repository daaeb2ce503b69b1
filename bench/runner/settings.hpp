#pragma once

#include <map>
#include <string>
#include <vector>

namespace odc {

/// Environment variables that one column has and others may not.
using Settings = std::map<std::string, std::string>;

/// The settings of each label, from arguments "LABEL:NAME=VALUE". Throws a Failure for any other form.
std::map<std::string, Settings> parse_settings(const std::vector<std::string>& arguments);

/// What may be published of `own` and of the inherited variables that tune drivers. Those known to be
/// harmless are "NAME=VALUE". Any other of `own` is "NAME=#3fa1", with a fingerprint of its value, and all
/// other inherited ones together are "others=#91c2".
std::string describe_settings(const Settings& own);

/// Whether two such descriptions agree, apart from "others": a CI job's tokens change from run to run.
bool are_same_settings(const std::string& first, const std::string& second);

}  // namespace odc
