#include "runner/result_files.hpp"

#include <algorithm>

#include "core/catalogue.hpp"
#include "results-parser/pts/composite.hpp"
#include "results-parser/pts/files.hpp"
#include "results-parser/pts/missing_rows.hpp"

namespace odc {
namespace {

namespace fs = std::filesystem;

/// What tells a file from others that have the same labels: its name, or its folder's.
std::string origin_of(const fs::path& file) {
    return (file.filename() == result_file_name
                ? fs::weakly_canonical(fs::absolute(file).parent_path()).filename()
                : file.stem())
        .string();
}

}  // namespace

ResultFile load_all(const std::vector<std::string>& paths) {
    ResultFile all;
    for (const std::string& path : paths) {
        const fs::path file = result_file_at(path);
        ResultFile results = parse_pts(read_file(file), file.string(), descriptors());
        if (results.rows.empty()) {
            throw Failure(Exit::usage, formatted("{}: holds no results", file.string()));
        }
        merge(all, std::move(results), origin_of(file));
    }
    if (paths.size() > 1) {
        spread_early_failures(all);
    }
    return all;
}

void require_apart(const std::vector<std::string>& paths, const std::string& out) {
    const bool names_results = std::ranges::any_of(paths, [&](const std::string& path) {
        std::error_code ignored;
        return fs::equivalent(result_file_at(path), out, ignored);
    });
    if (names_results) {
        throw Failure(Exit::usage, formatted("--out {} would put the page in the place of results", out));
    }
}

void write_output(const fs::path& path, std::string_view content) {
    try {
        replace_file(path, content);
    } catch (const Failure& failure) {
        throw Failure(Exit::usage, failure.what());
    }
}

}  // namespace odc
