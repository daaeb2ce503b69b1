#pragma once

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "results-parser/files.hpp"
#include "results-parser/pts_file.hpp"
#include "results/support.hpp"

namespace odc::test {

/// A temporary working directory with a copy of odc whose metric binaries are all fake_metric.cpp.
class Stage {
public:
    struct Ran {
        int exit;
        std::string output;
        std::string errors;
    };

    explicit Stage(std::string_view plan = "") {
        std::string name = std::filesystem::temp_directory_path() / "odc stage XXXXXX";
        REQUIRE(mkdtemp(name.data()) != nullptr);
        folder_ = name;
        std::filesystem::create_directory(folder_ / "bin");
        std::filesystem::copy(ODC_BIN_DIR "/odc", folder_ / "bin");
        for (const Metric& metric : metrics()) {
            std::filesystem::create_symlink(ODC_FAKE_METRIC,
                                            folder_ / "bin" / formatted("odc-{}", metric.id));
        }
        std::ofstream(folder_ / "plan") << plan;
    }
    ~Stage() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    const std::filesystem::path& folder() const { return folder_; }

    /// Runs bash commands there, with that odc on PATH.
    Ran run(std::string_view commands) const {
        std::ofstream(folder_ / ".commands")
            << "unset ODC_DRIVER ODC_DEVICE ODC_TIMEOUT; PATH=$PWD/bin:$PATH\n"
            << commands << '\n';
        setenv("STAGE", folder_.c_str(), 1);
        const int status = std::system(R"(cd "$STAGE" && bash .commands >.output 2>.errors </dev/null)");
        return {WEXITSTATUS(status), text(".output"), text(".errors")};
    }

    std::string text(std::string_view file) const { return read_file(folder_ / file); }
    bool has(std::string_view file) const { return std::filesystem::exists(folder_ / file); }
    ResultFile results(std::string_view file = "out/composite.xml") const {
        return parse_pts(text(file), file);
    }

private:
    std::filesystem::path folder_;
};

}  // namespace odc::test
