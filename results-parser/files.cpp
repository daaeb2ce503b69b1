#include "results-parser/files.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "core/failure.hpp"
#include "core/text.hpp"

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

}  // namespace

std::string read_file(const fs::path& path) {
    constexpr std::size_t most_bytes = 64'000'000;
    const auto refusal = [&](std::string_view cause) {
        return Failure(Exit::usage, formatted("{}: {}", path.string(), cause));
    };
    const File file(std::fopen(path.c_str(), "rbe"));
    if (!file) {
        throw refusal(std::strerror(errno));
    }
    const std::size_t known_size = fs::is_regular_file(path) ? fs::file_size(path) : 0;
    std::string content;
    content.reserve(std::min(known_size, most_bytes));
    std::array<char, 65536> block{};
    while (std::feof(file.get()) == 0) {
        content.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (std::ferror(file.get()) != 0) {
            throw refusal(std::strerror(errno));
        }
        if (known_size > most_bytes || content.size() > most_bytes) {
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
