#include "binaries/invocation.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "core/text.hpp"

namespace odc::tests {
namespace {

std::string contents(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

}  // namespace

Scratch::Scratch() {
    std::string pattern = std::filesystem::temp_directory_path() / "odc-test-XXXXXX";
    path = mkdtemp(pattern.data());
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& text) const {
    std::filesystem::create_directories((path / name).parent_path());
    std::ofstream(path / name) << text;
    return path / name;
}

Outcome invoke(const std::string& metric, const std::string& arguments, const std::string& settings) {
    const Scratch scratch;
    const std::string command = formatted(
        "env -u ODC_DRIVER -u ODC_DEVICE -u ODC_TIMEOUT -u OCL_ICD_FILENAMES OCL_ICD_VENDORS='{0}' {1} "
        "'{2}/odc-{3}' "
        ">'{5}/output' 2>'{5}/errors' {4}",
        pocl_library(), settings, ODC_BIN_DIR, metric, arguments, scratch.path.string());
    const int status = std::system(command.c_str());
    return {WEXITSTATUS(status), contents(scratch.path / "output"), contents(scratch.path / "errors")};
}

std::string pocl_library() {
    const char* chosen = std::getenv("ODC_REAL_DRIVER");
    return chosen != nullptr ? chosen : one_line(contents("/etc/OpenCL/vendors/pocl.icd"));
}

std::string faulty_library() {
    return ODC_FAULTY_DRIVER;
}

std::string with_fault(const std::string& fault) {
    return formatted("OCL_ICD_VENDORS='{}' ODC_REAL_DRIVER='{}' ODC_FAULT={}", faulty_library(),
                     pocl_library(), fault);
}

}  // namespace odc::tests
