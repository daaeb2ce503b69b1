#include <filesystem>

#include "results-parser/pts/composite.hpp"
#include "results-parser/pts/files.hpp"
#include "results-parser/render/formats.hpp"
#include "results-parser/render/gate_message.hpp"
#include "results-parser/render/json.hpp"
#include "results-parser/render/svg.hpp"
#include "runner/commands.hpp"
#include "runner/result_files.hpp"
#include "runner/selection.hpp"

namespace odc {
namespace {

namespace fs = std::filesystem;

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
        write_output(folder / chart.name, chart.svg);
    }
}

}  // namespace

Exit compare_command(const Arguments& arguments) {
    const auto format = format_named<std::string (*)(const Comparison&)>(
        arguments.format, {{"text", to_text}, {"markdown", to_markdown}, {"csv", to_csv}, {"json", to_json}});
    ResultFile file = load_all(arguments.operands);
    const Comparison comparison = chosen_comparison(file, arguments);
    print(format(comparison));
    if (arguments.fail_on_regression) {
        require_no_regression(comparison, resumable_among(arguments.operands));
    }
    return Exit::done;
}

Exit report_command(const Arguments& arguments) {
    require_apart(arguments.operands, arguments.out);
    ResultFile file = load_all(arguments.operands);
    const Comparison comparison = chosen_comparison(file, arguments);
    if (!arguments.charts.empty()) {
        write_charts(comparison, arguments.charts);
    }
    if (!arguments.out.empty()) {
        write_output(arguments.out, to_html(comparison));
    }
    return Exit::done;
}

}  // namespace odc
