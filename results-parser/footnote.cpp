#include "results-parser/footnote.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/hardware.hpp"
#include "results-parser/facts.hpp"
#include "results-parser/parts.hpp"

namespace odc {
namespace {

constexpr std::string_view device_start = "device: ";
constexpr std::string_view driver_start = ", driver ";
constexpr std::string_view note_start = "note: ";
constexpr std::string_view error_start = "E: error: ";

/// "fp16, fp64: unsupported: REASON". A part that names no metrics is all text.
struct Part {
    std::vector<const Metric*> metrics;
    std::string text;
};

Part parse_part(const std::string& part) {
    const std::size_t colon = part.find(": ");
    std::vector<const Metric*> named;
    for (const std::string& id : split(part.substr(0, colon), ", ")) {
        named.push_back(find_metric(id));
    }
    const bool are_metrics =
        colon != std::string::npos && std::count(named.begin(), named.end(), nullptr) == 0;
    return are_metrics ? Part{named, part.substr(colon + 2)} : Part{{}, part};
}

const Family* family_of(std::string_view profile) {
    const std::string_view name = without_version(profile.substr(profile.rfind('/') + 1));
    return name.starts_with(profile_prefix) ? find_family(name.substr(profile_prefix.size())) : nullptr;
}

class Footnotes {
public:
    explicit Footnotes(ResultFile& file) : file_(file) {
        for (std::size_t row = 0; row < file.rows.size(); ++row) {
            rows_.try_emplace(line_up_key(file.rows[row].identity), row);
        }
    }

    void apply(std::size_t row, std::size_t column) {
        const Family* const family = family_of(file_.rows[row].identity.profile);
        if (family == nullptr) {
            return;
        }
        // Copies, because rows are added meanwhile.
        const RowIdentity identity = file_.rows[row].identity;
        const Entry entry = file_.rows[row].entries[column];
        const std::string own_metric = metric_id(identity);
        std::string footnote = entry.footnote;
        // Where a family gave no result at all, PTS leaves one failed row, with the footnote in its error.
        if (own_metric.empty() && entry.outcome == Outcome::failed) {
            file_.rows[row].entries[column] = {};
            for (const Metric* const metric : metrics_of(*family)) {
                mark(identity, *metric, column, entry);
            }
            const std::size_t start = entry.reason.find(error_start);
            footnote =
                start == std::string::npos ? footnote : entry.reason.substr(start + error_start.size());
        }

        std::vector<std::string> notes;
        for (const std::string& text : split(footnote, "; ")) {
            const Part part = parse_part(text);
            const std::optional<Entry> missing = explained_entry(part.text);
            if (text.starts_with(device_start)) {
                name_device(file_.columns[column], text.substr(device_start.size()));
            } else if (part.metrics.empty()) {
                notes.push_back(text);
            }
            for (const Metric* const metric : part.metrics) {
                if (missing) {
                    mark(identity, *metric, column, *missing);
                } else if (metric->id == own_metric) {
                    notes.push_back(
                        part.text.substr(part.text.starts_with(note_start) ? note_start.size() : 0));
                }
            }
        }
        file_.rows[row].entries[column].footnote = own_metric.empty() ? "" : joined(notes, "; ");
    }

private:
    static void name_device(Column& column, const std::string& device_and_driver) {
        const std::size_t middle = device_and_driver.rfind(driver_start);
        const std::string device = device_and_driver.substr(0, middle);
        const std::string driver =
            middle == std::string::npos ? "" : device_and_driver.substr(middle + driver_start.size());
        if (column.details.try_emplace(detail_key::device, model_in(device)).second) {
            append_once(column.hardware, to_components({{"OpenCL Device", device}}), ", ");
            append_once(column.software, to_components({{"OpenCL Driver", driver}}), ", ");
        }
    }

    /// Puts `missing` into the row that `metric` has in the same run of a profile as `sibling`.
    void mark(const RowIdentity& sibling, const Metric& metric, std::size_t column, const Entry& missing) {
        Row row = empty_row(metric, sibling.arguments == smoke_arguments, 0);
        row.identity.profile = sibling.profile;
        row.identity.app_version = sibling.app_version;
        const auto place = rows_.try_emplace(line_up_key(row.identity), file_.rows.size());
        if (place.second) {
            require_manageable(file_.rows.size() + 1, file_.columns.size());
            row.entries.resize(file_.columns.size());
            file_.rows.push_back(std::move(row));
        }
        Entry& entry = file_.rows[place.first->second].entries[column];
        if (entry.outcome != Outcome::wrong) {
            withdraw(entry, missing.outcome, missing.reason);
        }
    }

    ResultFile& file_;
    std::unordered_map<std::string, std::size_t> rows_;
};

}  // namespace

void apply_footnotes(ResultFile& file) {
    Footnotes footnotes(file);
    const std::size_t rows_in_file = file.rows.size();
    for (std::size_t column = 0; column < file.columns.size(); ++column) {
        const bool was_run_by_pts = !file.columns[column].details.contains(detail_key::format);
        for (std::size_t row = 0; was_run_by_pts && row < rows_in_file; ++row) {
            footnotes.apply(row, column);
        }
    }
    std::erase_if(file.rows, [](const Row& row) {
        return std::all_of(row.entries.begin(), row.entries.end(),
                           [](const Entry& entry) { return entry.outcome == Outcome::absent; });
    });
}

}  // namespace odc
