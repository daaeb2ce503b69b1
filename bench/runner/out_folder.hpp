#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "runner/progress.hpp"

namespace odc {

/// The folder of --out, for this process alone until it ends.
class OutFolder {
public:
    /// Makes the folder, or a new one under odc-results for an empty path, and waits for any other odc that
    /// has it. Throws a Failure if it can't be written.
    OutFolder(const std::string& path, Progress& progress);
    /// Removes the folders that it has made again if nothing was written.
    ~OutFolder();
    OutFolder(const OutFolder&) = delete;
    OutFolder& operator=(const OutFolder&) = delete;

    /// The path of a file in it. Throws a Failure if that file is there and can't be replaced.
    std::filesystem::path file(const std::string& name) const;

private:
    std::filesystem::path path_;
    std::vector<std::filesystem::path> made_;
    int lock_ = -1;
};

}  // namespace odc
