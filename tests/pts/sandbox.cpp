#include "pts/sandbox.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "core/failure.hpp"
#include "core/text.hpp"

namespace odc::test {
namespace {

namespace fs = std::filesystem;

/// The paths travel in the environment, which spares quoting them.
int run_in_sandbox(const fs::path& folder, const char* command) {
    setenv("SANDBOX", ODC_SOURCE_DIR "/tests/pts/sandbox", 1);
    setenv("SANDBOX_FOLDER", folder.c_str(), 1);
    const int status = std::system(formatted(R"("$SANDBOX" "$SANDBOX_FOLDER" {})", command).c_str());
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

}  // namespace

PtsSandbox::PtsSandbox() {
    std::string name = fs::temp_directory_path() / "odc-pts-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::runtime_error("can't make " + name);
    }
    folder_ = name;
    constexpr int skip = static_cast<int>(Exit::unsupported);
    if (run_in_sandbox(folder_, "true") == skip) {
        fs::remove_all(folder_);
        std::exit(skip);
    }
}

PtsSandbox::~PtsSandbox() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

fs::path PtsSandbox::result(std::string_view name) const {
    return folder_ / "pts" / "test-results" / name / "composite.xml";
}

std::string PtsSandbox::run(std::string_view commands) const {
    std::ofstream(folder_ / ".commands") << "exec >.output 2>&1\n" << commands << '\n';
    const int status = run_in_sandbox(folder_, "bash -e -o pipefail .commands");
    std::ostringstream output;
    output << std::ifstream(folder_ / ".output").rdbuf();
    if (status != 0) {
        throw std::runtime_error(formatted("status {} from:\n{}\n{}", status, commands, output.str()));
    }
    return output.str();
}

void PtsSandbox::use_proxy(int port) const {
    run(
        formatted("phoronix-test-suite user-config-set NoNetworkCommunication=FALSE ProxyAddress=127.0.0.1 "
                  "ProxyPort={}",
                  port));
}

}  // namespace odc::test
