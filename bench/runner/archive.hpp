#pragma once

#include <filesystem>
#include <string>

#include "results-parser/record/result_file.hpp"
#include "runner/arguments.hpp"
#include "runner/out_folder.hpp"

namespace odc {

/// The result file and the page of a run, and the columns that earlier runs left in them.
class Archive {
public:
    /// Throws a Failure if the folder holds something that saving would replace or damage.
    explicit Archive(const OutFolder& folder);

    const ResultFile& earlier() const { return earlier_; }
    /// Throws a Failure if one of these has the label of an earlier column, or the file has no room for
    /// `run`.
    void require_room_for(const ResultFile& run, bool are_columns_new) const;

    /// The earlier columns and `run`'s, as a reader of the saved file gets them.
    ResultFile with(const ResultFile& run) const;
    /// Throws a Failure, with the files intact, if it can't.
    void save(const ResultFile& run, const Arguments& arguments) const;
    /// Keeps what a failed trial printed, in a file that is no part of an upload. Returns its path.
    std::filesystem::path keep_log(std::string_view metric, const std::string& label,
                                   std::string_view text) const;

    const std::filesystem::path& results_path() const { return results_path_; }
    const std::filesystem::path& page_path() const { return page_path_; }

private:
    std::filesystem::path results_path_;
    std::filesystem::path page_path_;
    std::string earlier_xml_;
    ResultFile earlier_;
};

}  // namespace odc
