#include <algorithm>
#include <filesystem>
#include <map>

#include "core/catalogue.hpp"
#include "results-parser/pts/composite.hpp"
#include "results-parser/pts/files.hpp"
#include "results-parser/pts/missing_rows.hpp"
#include "results-parser/render/formats.hpp"
#include "results-parser/render/json.hpp"
#include "results-parser/render/phrases.hpp"
#include "runner/commands.hpp"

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

Criteria criteria_for(const ResultFile& file, const Arguments& arguments) {
    const std::optional<std::size_t> baseline =
        arguments.baseline ? find_column(file, one_line(*arguments.baseline)) : 0;
    if (!baseline) {
        std::string choices;
        for (const Column& column : file.columns) {
            choices += "\n  " + column.label;
        }
        throw Failure(Exit::usage, formatted("no column has the label '{}'. Give --baseline one of these:{}",
                                             one_line(*arguments.baseline), choices));
    }
    return {*baseline, arguments.threshold};
}

}  // namespace

Exit compare_command(const Arguments& arguments) {
    const std::map<std::string, std::string (*)(const Comparison&)> formats{
        {"text", to_text}, {"markdown", to_markdown}, {"csv", to_csv}, {"json", to_json}};
    if (!formats.contains(arguments.format)) {
        throw Failure(Exit::usage, formatted("--format takes text, markdown, csv or json, not '{}'",
                                             one_line(arguments.format)));
    }
    const ResultFile file = load_all(arguments.operands);
    const Comparison comparison = compare(file, criteria_for(file, arguments));
    print(formats.at(arguments.format)(comparison));
    if (arguments.fail_on_regression) {
        require_no_regression(comparison);
    }
    return Exit::done;
}

Exit report_command(const Arguments& arguments) {
    // As in `odc report --out *.xml`, which would replace the first file.
    const bool names_results =
        fs::path(arguments.out).extension() == ".xml" ||
        std::any_of(arguments.operands.begin(), arguments.operands.end(), [&](const std::string& path) {
            std::error_code ignored;
            return fs::equivalent(result_file_at(path), arguments.out, ignored);
        });
    if (names_results) {
        throw Failure(Exit::usage,
                      formatted("--out {} would put the page in the place of results", arguments.out));
    }
    const ResultFile file = load_all(arguments.operands);
    const std::string page = to_html(compare(file, criteria_for(file, arguments)));
    try {
        replace_file(arguments.out, page);
    } catch (const Failure& failure) {
        throw Failure(Exit::usage, failure.what());
    }
    return Exit::done;
}

}  // namespace odc
