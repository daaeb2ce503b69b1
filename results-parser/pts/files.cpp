#include "results-parser/pts/files.hpp"

#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <pugixml.hpp>
#include <vector>

#include "results-parser/pts/composite.hpp"
#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"

namespace odc {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

bool write_all(const File& file, std::string_view content) {
    return file && std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
           std::fflush(file.get()) == 0;
}

Failure cannot_write(const fs::path& path) {
    return {Exit::failed, formatted("can't write {}: {}", path.string(), std::strerror(errno))};
}

/// Where PTS saves results, for this user and for root. It goes by the password database, and not by $HOME.
std::vector<fs::path> result_folders() {
    const passwd* const user = getpwuid(getuid());
    const std::string home = user != nullptr ? user->pw_dir : "";
    const char* const chosen = std::getenv("PTS_USER_PATH_OVERRIDE");
    const fs::path own = chosen != nullptr ? chosen : home + "/.phoronix-test-suite";
    std::vector<fs::path> folders;
    for (const fs::path& file : {own / "user-config.xml", fs::path("/etc/phoronix-test-suite.xml")}) {
        pugi::xml_document settings;
        settings.load_file(file.c_str());
        const std::string folder =
            settings.first_element_by_path("PhoronixTestSuite/Options/Testing/ResultsDirectory")
                .child_value();
        if (!folder.empty()) {
            folders.emplace_back(folder.starts_with('~') ? home + folder.substr(1) : folder);
        }
    }
    folders.insert(folders.end(), {own / "test-results", "/var/lib/phoronix-test-suite/test-results"});
    return folders;
}

}  // namespace

fs::path result_file_at(const std::string& name) {
    std::error_code reported_by_reading;
    if (!fs::exists(name, reported_by_reading) && !name.contains('/')) {
        for (const fs::path& folder : result_folders()) {
            if (fs::exists(folder / name / result_file_name, reported_by_reading)) {
                return folder / name / result_file_name;
            }
        }
    }
    return fs::is_directory(name, reported_by_reading) ? fs::path(name) / result_file_name : fs::path(name);
}

std::string read_file(const fs::path& path) {
    const auto refusal = [&](std::string_view cause) {
        return Failure(Exit::usage, formatted("{}: {}", path.string(), cause));
    };
    const File file(std::fopen(path.c_str(), "rbe"));
    if (!file) {
        throw refusal(std::strerror(errno));
    }
    const std::size_t known_size = fs::is_regular_file(path) ? fs::file_size(path) : 0;
    std::string content;
    content.reserve(std::min(known_size, most_file_bytes));
    std::array<char, 65536> block{};
    while (std::feof(file.get()) == 0) {
        content.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (std::ferror(file.get()) != 0) {
            throw refusal(std::strerror(errno));
        }
        if (known_size > most_file_bytes || content.size() > most_file_bytes) {
            throw refusal("larger than 64 MB, the limit for a result file");
        }
    }
    return content;
}

void replace_file(const fs::path& path, std::string_view content) {
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) {  // a pipe or a device must not be renamed over
        if (!write_all(File(std::fopen(path.c_str(), "wbe")), content)) {
            throw cannot_write(path);
        }
        return;
    }
    if (fs::exists(old) && access(path.c_str(), W_OK) != 0) {
        throw cannot_write(path);
    }

    const fs::path target = fs::exists(old) ? fs::canonical(path) : path;
    const fs::path draft = target.parent_path() / formatted(".{}.{}", target.filename().string(), getpid());
    fs::remove(draft, ignored);
    const File file(std::fopen(draft.c_str(), "wbxe"));
    if (file && fs::exists(old)) {
        fs::permissions(draft, old.permissions(), ignored);
    }
    if (!write_all(file, content) || fsync(fileno(file.get())) != 0 ||
        std::rename(draft.c_str(), target.c_str()) != 0) {
        const int cause = errno;
        fs::remove(draft, ignored);
        errno = cause;
        throw cannot_write(path);
    }
}

}  // namespace odc
