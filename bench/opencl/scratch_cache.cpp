#include "opencl/scratch_cache.hpp"

#include <cstdlib>

#include "core/system_files.hpp"

namespace odc {

ScratchCache::ScratchCache() {
    // Beside the usual one, for the same disk. /tmp may also forbid loading the code that PoCL puts there.
    const std::filesystem::path usual =
        environment("POCL_CACHE_DIR", environment("XDG_CACHE_HOME", environment("HOME", "/tmp") + "/.cache"));
    std::error_code left_to_the_driver;
    std::filesystem::create_directories(usual, left_to_the_driver);
    if (std::string name = usual / "odc-XXXXXX"; mkdtemp(name.data()) != nullptr) {
        folder_ = name;
        setenv("POCL_CACHE_DIR", name.c_str(), 1);
    }
}

ScratchCache::~ScratchCache() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

}  // namespace odc
