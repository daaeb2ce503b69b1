#include <algorithm>
#include <filesystem>
#include <map>

#include "core/catalogue.hpp"
#include "results-parser/pts/composite.hpp"
#include "results-parser/pts/files.hpp"
#include "results-parser/pts/missing_rows.hpp"
#include "results-parser/record/names.hpp"
#include "results-parser/render/formats.hpp"
#include "results-parser/render/gate_message.hpp"
#include "results-parser/render/json.hpp"
#include "results-parser/render/svg.hpp"
#include "runner/commands.hpp"
#include "runner/selection.hpp"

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

/// The folder, where the results are those of one that `odc run` could go on with.
std::optional<Resumable> resumable_among(const std::vector<std::string>& paths) {
    const fs::path file = result_file_at(paths.front());
    if (paths.size() > 1 || file.filename() != result_file_name) {
        return std::nullopt;
    }
    return Resumable{file.has_parent_path() ? file.parent_path().string() : "."};
}

void write_charts(const Comparison& comparison, const fs::path& folder) {
    std::error_code reported_by_writing;
    fs::create_directories(folder, reported_by_writing);
    for (const ChartFile& chart : to_svgs(comparison)) {
        replace_file(folder / chart.name, chart.svg);
    }
}

}  // namespace

Exit compare_command(const Arguments& arguments) {
    const std::map<std::string, std::string (*)(const Comparison&)> formats{
        {"text", to_text}, {"markdown", to_markdown}, {"csv", to_csv}, {"json", to_json}};
    if (!formats.contains(arguments.format)) {
        throw Failure(
            Exit::usage,
            formatted("--format takes text, markdown, csv or json, not '{}'.{}", one_line(arguments.format),
                      suggestion(arguments.format, {"text", "markdown", "csv", "json"})));
    }
    ResultFile file = load_all(arguments.operands);
    const Comparison comparison = chosen_comparison(file, arguments);
    print(formats.at(arguments.format)(comparison));
    if (arguments.fail_on_regression) {
        require_no_regression(comparison, resumable_among(arguments.operands));
    }
    return Exit::done;
}

Exit report_command(const Arguments& arguments) {
    const bool names_results =
        std::any_of(arguments.operands.begin(), arguments.operands.end(), [&](const std::string& path) {
            std::error_code ignored;
            return fs::equivalent(result_file_at(path), arguments.out, ignored);
        });
    if (names_results) {
        throw Failure(Exit::usage,
                      formatted("--out {} would put the page in the place of results", arguments.out));
    }
    ResultFile file = load_all(arguments.operands);
    const Comparison comparison = chosen_comparison(file, arguments);
    const std::string page = arguments.out.empty() ? "" : to_html(comparison);
    try {
        if (!arguments.charts.empty()) {
            write_charts(comparison, arguments.charts);
        }
        if (!arguments.out.empty()) {
            replace_file(arguments.out, page);
        }
    } catch (const Failure& failure) {
        throw Failure(Exit::usage, failure.what());
    }
    return Exit::done;
}

}  // namespace odc
