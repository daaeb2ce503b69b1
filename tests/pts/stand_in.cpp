#include "pts/stand_in.hpp"

#include <cstdlib>
#include <fstream>

#include "core/catalogue.hpp"
#include "results-parser/record/text.hpp"

namespace odc::test {

namespace fs = std::filesystem;

void copy_to_checkout(const PtsSandbox& sandbox, const fs::path& from,
                      std::initializer_list<const char*> parts) {
    fs::create_directories(sandbox.folder() / "checkout" / "results-parser");
    for (const char* part : parts) {
        fs::copy(from / part, sandbox.folder() / "checkout" / part, fs::copy_options::recursive);
    }
}

void make_stand_in(const PtsSandbox& sandbox, std::string_view plan) {
    copy_to_checkout(sandbox, ODC_SOURCE_DIR, {"profiles", "scripts"});
    copy_to_checkout(sandbox, ODC_SOURCE_DIR "/tests/pts/stand-in", {"CMakeLists.txt", "bench"});
    std::ofstream list(sandbox.folder() / "checkout/bench/metrics.txt");
    for (const Metric& metric : metrics()) {
        list << metric.id << '\n';
    }
    list.close();
    fs::create_directory(sandbox.folder() / "stand-ins");
    fs::copy(ODC_BIN_DIR "/odc-pts-trial", sandbox.folder() / "stand-ins");
    fs::copy(ODC_FAKE_METRIC, sandbox.folder() / "stand-ins/fake");
    for (const Metric& metric : metrics()) {
        fs::create_symlink("fake", sandbox.folder() / "stand-ins" / formatted("odc-{}", metric.id));
    }
    std::ofstream(sandbox.folder() / "plan") << plan;
    setenv("FAKE_PLAN_FOLDER", sandbox.folder().c_str(), 1);
}

void register_stand_in(const PtsSandbox& sandbox, std::string_view plan) {
    make_stand_in(sandbox, plan);
    sandbox.run("checkout/scripts/install-profiles");
}

}  // namespace odc::test
