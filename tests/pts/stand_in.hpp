#pragma once

#include <initializer_list>

#include "pts/sandbox.hpp"

namespace odc::test {

/// Copies these files and folders of `from` into the sandbox's checkout/.
void copy_to_checkout(const PtsSandbox& sandbox, const std::filesystem::path& from,
                      std::initializer_list<const char*> parts);

/// Makes checkout/: the real profiles, in a project that builds at once. Its metrics follow `plan`: see
/// tests/runner/fake_metric.cpp.
void make_stand_in(const PtsSandbox& sandbox, std::string_view plan);

/// The same, made known to PTS.
void register_stand_in(const PtsSandbox& sandbox, std::string_view plan);

}  // namespace odc::test
