#include "runner/archive.hpp"

#include "core/catalogue.hpp"
#include "results-parser/pts/composite.hpp"
#include "results-parser/pts/files.hpp"
#include "results-parser/render/formats.hpp"
#include "runner/selection.hpp"

namespace odc {

Archive::Archive(const OutFolder& folder)
    : results_path_(folder.file(result_file_name)), page_path_(folder.file("index.html")) {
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
    earlier_ = parse_pts(earlier_xml_, results_path_.string(), descriptors());
}

void Archive::require_room_for(const ResultFile& run, bool are_columns_new) const {
    for (const Column& column : run.columns) {
        if (are_columns_new && find_column(earlier_, column.label)) {
            throw Failure(Exit::usage, formatted("{} has a column '{}' already. Go on with it by --resume, "
                                                 "name the new one with --label, or "
                                                 "give another folder with --out.",
                                                 results_path_.string(), column.label));
        }
    }
    require_manageable(earlier_.rows.size() + run.rows.size(), earlier_.columns.size() + run.columns.size(),
                       entries_in(earlier_));
    try {
        with_results(earlier_xml_, run);
    } catch (const Failure& failure) {
        throw Failure(Exit::usage, formatted("{}. Give another folder with --out.", failure.what()));
    }
}

ResultFile Archive::with(const ResultFile& run) const {
    return parse_pts(with_results(earlier_xml_, run), results_path_.string(), descriptors());
}

void Archive::save(const ResultFile& run, const Arguments& arguments) const {
    // Reading it first makes sure that no file is ever replaced by one that does not open.
    const std::string xml = with_results(earlier_xml_, run);
    ResultFile all = parse_pts(xml, results_path_.string(), descriptors());
    replace_file(results_path_, xml);
    replace_file(page_path_, to_html(chosen_comparison(all, arguments)));
}

std::filesystem::path Archive::keep_log(std::string_view metric, const std::string& label,
                                        std::string_view text) const {
    std::filesystem::path path =
        results_path_.parent_path() / "logs" / (file_name_from(formatted("{}-{}", metric, label)) + ".log");
    std::error_code reported_by_writing;
    std::filesystem::create_directory(path.parent_path(), reported_by_writing);
    replace_file(path, text);
    return path;
}

}  // namespace odc
