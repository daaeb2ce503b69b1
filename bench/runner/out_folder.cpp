#include "runner/out_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <ranges>

#include "results-parser/pts/files.hpp"
#include "runner/machine.hpp"

namespace odc {

namespace fs = std::filesystem;

OutFolder::OutFolder(const std::string& path, Progress& progress) : path_(path) {
    try {
        if (path.empty()) {
            const std::string stem = "odc-results/" + time_now("%Y-%m-%d-%H%M%S");
            made_.emplace_back(fs::create_directory("odc-results") ? "odc-results" : "");
            path_ = stem;
            for (int number = 2; !fs::create_directories(path_); ++number) {
                path_ = formatted("{}-{}", stem, number);
            }
            made_.push_back(path_);
        } else if (fs::create_directories(path_)) {
            made_.push_back(path_);
        }
        // Only writing finds a full disk or a quota.
        const fs::path probe = path_ / formatted(".odc-probe-{}", getpid());
        replace_file(probe, "odc");
        fs::remove(probe);
    } catch (const fs::filesystem_error& error) {
        throw Failure(Exit::usage, formatted("can't write to {}: {}. Give another folder with --out.",
                                             path_.string(), error.code().message()));
    } catch (const Failure& failure) {
        throw Failure(Exit::usage, formatted("{}. Give another folder with --out.", failure.what()));
    }

    // Waiting also keeps the two runs out of each other's measurements.
    lock_ = open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (flock(lock_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        progress.tell(formatted("Waiting for the other odc that writes to {}", path_.string()));
        flock(lock_, LOCK_EX);
    }
}

OutFolder::~OutFolder() {
    std::ranges::for_each(std::views::reverse(made_), [](const fs::path& folder) { rmdir(folder.c_str()); });
    close(lock_);
}

fs::path OutFolder::file(const std::string& name) const {
    fs::path file = path_ / name;
    if (fs::exists(file) && (!fs::is_regular_file(file) || access(file.c_str(), W_OK) != 0)) {
        throw Failure(Exit::usage,
                      formatted("can't write {}. Give another folder with --out.", file.string()));
    }
    return file;
}

}  // namespace odc
