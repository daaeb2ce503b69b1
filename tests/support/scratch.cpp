#include "support/scratch.hpp"

#include <sys/wait.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"

namespace odc::test {

namespace fs = std::filesystem;

Scratch::Scratch(std::string_view name) {
    std::string pattern = fs::temp_directory_path() / formatted("{}-XXXXXX", name);
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("can't make " + pattern);
    }
    folder_ = pattern;
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

std::string Scratch::write(const fs::path& file, std::string_view text) const {
    fs::create_directories((folder_ / file).parent_path());
    std::ofstream(folder_ / file) << text;
    return folder_ / file;
}

std::string Scratch::text(const fs::path& file) const {
    std::ostringstream content;
    content << std::ifstream(folder_ / file).rdbuf();
    return content.str();
}

Ran Scratch::run(std::string_view commands) const {
    write(".commands",
          formatted("unset ODC_DRIVER ODC_DEVICE ODC_TIMEOUT; PATH=$PWD/bin:$PATH\n{}\n", commands));
    // The path travels in the environment, which spares quoting it.
    setenv("SCRATCH", folder_.c_str(), 1);
    const int status = std::system(R"(cd "$SCRATCH" && bash .commands >.output 2>.errors </dev/null)");
    return {WEXITSTATUS(status), text(".output"), text(".errors")};
}

void Scratch::skip(std::string_view reason) const {
    std::fputs(formatted("skipped: {}\n", reason).c_str(), stderr);
    fs::remove_all(folder_);
    std::exit(static_cast<int>(Exit::unsupported));
}

}  // namespace odc::test
