#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace odc {

/// Who and where we are.
struct PrivateNames {
    std::string user;
    std::string host;

    static PrivateNames of_this_process();
};

/// Text from a driver as it may stand in a file that gets published: one line of bounded length. Paths
/// outside the system's folders keep only their file's name, and the user's and the host's names are
/// replaced.
std::string publishable(std::string_view text, const PrivateNames& names = PrivateNames::of_this_process());

/// The same for all of a result's causes and notes.
Result publishable(Result result);

}  // namespace odc
