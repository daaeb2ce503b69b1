#include "pts/stand_in.hpp"

#include <cstdlib>
#include <fstream>

#include "core/catalogue.hpp"

namespace odc::test {

namespace fs = std::filesystem;

void copy_to_checkout(const PtsSandbox& sandbox, const fs::path& from,
                      std::initializer_list<const char*> parts) {
    fs::create_directories(sandbox.folder() / "checkout" / "results-parser");
    for (const char* part : parts) {
        fs::copy(from / part, sandbox.folder() / "checkout" / part, fs::copy_options::recursive);
    }
}

void make_stand_in(const PtsSandbox& sandbox, std::string_view script) {
    copy_to_checkout(sandbox, ODC_SOURCE_DIR, {"profiles", "scripts"});
    copy_to_checkout(sandbox, ODC_SOURCE_DIR "/tests/pts/stand-in", {"CMakeLists.txt", "bench"});
    std::ofstream list(sandbox.folder() / "checkout/bench/metrics.txt");
    for (const Metric& metric : metrics()) {
        list << metric.id << std::endl;
    }
    std::ofstream(sandbox.folder() / "metric.sh") << script;
    setenv("METRIC_SCRIPT", (sandbox.folder() / "metric.sh").c_str(), 1);
}

void register_stand_in(const PtsSandbox& sandbox, std::string_view script) {
    make_stand_in(sandbox, script);
    sandbox.run("checkout/scripts/install-profiles");
}

}  // namespace odc::test
