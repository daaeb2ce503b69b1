#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "support/scratch.hpp"

namespace odc::test {

/// A temporary folder in which shell commands run under the script `sandbox`: as an ordinary user, with PTS
/// set up to run unattended and loopback as the only network.
class PtsSandbox {
public:
    /// Ends the program with 77, CTest's skip, where there is no PTS or no network namespace.
    PtsSandbox();

    /// The commands' working directory. They may be unable to read anything that is not copied here.
    const std::filesystem::path& folder() const { return scratch_.folder(); }
    /// The composite.xml of the result that PTS saved under `name`.
    std::filesystem::path result(std::string_view name) const;

    /// Runs bash commands and returns all that they print. Throws, with that output, if one of them fails.
    /// Each call has a namespace of its own, so a server and its client belong in one call.
    std::string run(std::string_view commands) const;

    /// Lets PTS use the network, through a proxy at this port on loopback.
    void use_proxy(int port) const;

private:
    Ran run_inside(std::string_view commands) const;

    Scratch scratch_{"odc-pts"};
};

}  // namespace odc::test
