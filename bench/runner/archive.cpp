#include "runner/archive.hpp"

#include "results-parser/files.hpp"
#include "results-parser/formats.hpp"
#include "results-parser/pts_file.hpp"

namespace odc {

Archive::Archive(const OutFolder& folder, const std::vector<Column>& columns, double threshold_percent)
    : results_path_(folder.file(result_file_name)),
      page_path_(folder.file("index.html")),
      threshold_percent_(threshold_percent) {
    if (!std::filesystem::exists(results_path_)) {
        // A page of ours without its results can't be made again either.
        if (std::filesystem::exists(page_path_)) {
            throw Failure(
                Exit::usage,
                formatted("{} is there, without a {}, and would be replaced. Give another folder with --out.",
                          page_path_.string(), result_file_name));
        }
        return;
    }
    earlier_xml_ = read_file(results_path_);
    const ResultFile earlier = parse_pts(earlier_xml_, results_path_.string());
    for (const Column& column : columns) {
        if (find_column(earlier, column.label)) {
            throw Failure(Exit::usage,
                          formatted("{} has a column '{}' already. Name the new one with --label, or "
                                    "give another folder with --out.",
                                    results_path_.string(), column.label));
        }
    }
    require_manageable(earlier.rows.size() + metrics().size(), earlier.columns.size() + columns.size());
}

ResultFile Archive::with(const ResultFile& run) const {
    return parse_pts(with_columns(earlier_xml_, run), results_path_.string());
}

void Archive::save(const ResultFile& run) const {
    // Reading it first makes sure that no file is ever replaced by one that does not open.
    const std::string xml = with_columns(earlier_xml_, run);
    const ResultFile all = parse_pts(xml, results_path_.string());
    replace_file(results_path_, xml);
    replace_file(page_path_, to_html(compare(all, {0, threshold_percent_})));
}

}  // namespace odc
