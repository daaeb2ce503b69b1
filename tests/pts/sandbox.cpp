#include "pts/sandbox.hpp"

#include <stdexcept>

#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"

namespace odc::test {

PtsSandbox::PtsSandbox() {
    if (const Ran trial = run_inside("true"); trial.exit == static_cast<int>(Exit::unsupported)) {
        scratch_.skip(trial.output);
    }
}

std::filesystem::path PtsSandbox::result(std::string_view name) const {
    return folder() / "pts" / "test-results" / name / "composite.xml";
}

Ran PtsSandbox::run_inside(std::string_view commands) const {
    scratch_.write(".inside", commands);
    return scratch_.run("'" ODC_SOURCE_DIR "/tests/pts/sandbox' . bash -e -o pipefail .inside 2>&1");
}

std::string PtsSandbox::run(std::string_view commands) const {
    const Ran ran = run_inside(commands);
    if (ran.exit != 0) {
        throw std::runtime_error(formatted("status {} from:\n{}\n{}", ran.exit, commands, ran.output));
    }
    return ran.output;
}

void PtsSandbox::use_proxy(int port) const {
    run(
        formatted("phoronix-test-suite user-config-set NoNetworkCommunication=FALSE ProxyAddress=127.0.0.1 "
                  "ProxyPort={}",
                  port));
}

}  // namespace odc::test
