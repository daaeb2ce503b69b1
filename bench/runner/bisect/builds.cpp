#include "runner/bisect/builds.hpp"

#include <cmath>

#include "core/system_files.hpp"
#include "results-parser/pts/files.hpp"
#include "runner/configurations.hpp"

namespace odc::bisect {

namespace fs = std::filesystem;

Builds::Builds(fs::path folder, const Arguments& arguments, const Worktree& worktree)
    : folder_(std::move(folder)), arguments_(arguments), worktree_(worktree) {}

bool Builds::has(const Commit& commit) const {
    return fs::exists(folder_ / commit / "built");
}

fs::path Builds::log_of(const Commit& commit) const {
    return folder_ / commit / "build.log";
}

bool Builds::build(const Commit& commit, const std::function<void()>& while_waiting) const {
    if (has(commit)) {
        return true;
    }
    fs::remove_all(folder_ / commit);
    fs::create_directories(prefix_of(commit));
    worktree_.check_out(commit);
    const Invocation command{{"/bin/sh", "-c", R"(cd "$1" && exec /bin/sh -c "$2" >"$3" 2>&1)", "sh",
                              worktree_.folder(), arguments_.build, log_of(commit)},
                             {{"ODC_PREFIX", prefix_of(commit)}}};
    const Ending ending =
        run_processes({command}, HUGE_VAL, [&](std::string_view /*errors*/) { while_waiting(); })
            .front()
            .ending;
    if (ending.exit_code != 0 || ending.signal != 0 ||
        !fs::exists(prefix_of(commit) / arguments_.drivers.front())) {
        return false;
    }
    replace_file(folder_ / commit / "built", "");
    return true;
}

/// Two builds may give a kernel the same key, and a shared cache would then hide a change in the compiler.
Settings Builds::settings_of(const Commit& commit) const {
    Settings settings;
    for (const char* variable : {"XDG_CACHE_HOME", "POCL_CACHE_DIR", "MESA_SHADER_CACHE_DIR", "NEO_CACHE_DIR",
                                 "CUDA_CACHE_PATH", "AMD_COMGR_CACHE_DIR"}) {
        fs::create_directories(settings[variable] = folder_ / commit / "cache" / variable);
    }
    // An .icd file may name its library without a path, and that library may need its neighbours.
    std::string folders;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(prefix_of(commit))) {
        if (entry.path().filename().string().contains(".so")) {
            append_once(folders, entry.path().parent_path().string() + '/', ":");
        }
    }
    append_once(folders, environment("LD_LIBRARY_PATH"), ":");
    settings["LD_LIBRARY_PATH"] = folders;
    return settings;
}

Configuration Builds::configuration_of(const Commit& commit, const Binaries& binaries) const {
    const Settings settings = settings_of(commit);
    const Arguments own{
        .drivers = {brief(commit) + '=' + (prefix_of(commit) / arguments_.drivers.front()).string()},
        .devices = arguments_.devices};
    Configuration configuration =
        choose_configurations(own, [&](const std::string& driver, const Settings& /*none*/) {
            return binaries.discover(driver, settings);
        }).at(0);
    if (!configuration.driver.library.starts_with(prefix_of(commit).string())) {
        throw ForeignDriver(
            formatted("{} names {}, which is not of that build. Give the library itself with --driver.",
                      arguments_.drivers.front(), configuration.driver.library));
    }
    configuration.settings = settings;
    return configuration;
}

}  // namespace odc::bisect
