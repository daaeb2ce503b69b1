#pragma once

#include <initializer_list>

#include "pts/sandbox.hpp"

namespace odc::test {

/// Copies these files and folders of `from` into the sandbox's checkout/.
void copy_to_checkout(const PtsSandbox& sandbox, const std::filesystem::path& from,
                      std::initializer_list<const char*> parts);

/// Makes checkout/: the real profiles, in a project whose binaries all run the bash `script` with $metric
/// set.
void make_stand_in(const PtsSandbox& sandbox, std::string_view script);

/// The same, made known to PTS.
void register_stand_in(const PtsSandbox& sandbox, std::string_view script);

}  // namespace odc::test
