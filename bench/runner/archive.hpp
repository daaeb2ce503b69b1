#pragma once

#include <filesystem>
#include <string>

#include "results-parser/result_file.hpp"
#include "runner/out_folder.hpp"

namespace odc {

/// The result file and the page of a run, and the columns that earlier runs left in them.
class Archive {
public:
    /// Throws a Failure if the folder holds something that saving `columns` would replace or damage.
    Archive(const OutFolder& folder, const std::vector<Column>& columns, double threshold_percent);

    /// The earlier columns and `run`'s, as a reader of the saved file gets them.
    ResultFile with(const ResultFile& run) const;
    /// Throws a Failure, with the files intact, if it can't.
    void save(const ResultFile& run) const;

    const std::filesystem::path& results_path() const { return results_path_; }
    const std::filesystem::path& page_path() const { return page_path_; }

private:
    std::filesystem::path results_path_;
    std::filesystem::path page_path_;
    double threshold_percent_;
    std::string earlier_xml_;
};

}  // namespace odc
