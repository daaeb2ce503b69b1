#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/failure.hpp"
#include "core/result.hpp"
#include "results-parser/row_identity.hpp"

namespace odc {

using Fields = std::map<std::string, std::string, std::less<>>;

/// Empty where there is no such field.
std::string field(const Fields& fields, std::string_view key);

/// Keys of Column::details. docs/result-files.md says what each holds.
namespace detail_key {
constexpr const char* format = "odc-format";
constexpr const char* run = "odc-run";
constexpr const char* device = "odc-device";
constexpr const char* device_match = "odc-device-match";
}  // namespace detail_key

/// Goes up only when an older release would misread a newer file.
constexpr int format_version = 1;

/// One driver on one machine: what PTS calls a system.
struct Column {
    std::string label;
    std::string hardware;  // "Processor: ..., Memory: ..."
    std::string software;
    std::string timestamp;
    std::string notes;
    Fields details;

    bool operator==(const Column&) const = default;
};

enum class Outcome {
    absent,
    measured,
    unsupported,
    failed,
    wrong,
    not_a_number,  // a series, a picture, PASS or FAIL
};

std::string_view label(Outcome outcome);
/// What a metric binary's exit code, other than 0, means for its entry.
Outcome outcome_of(Exit code);

struct CompilerUse {
    std::string language;  // "CXX"
    std::string command;   // "g++"
    std::string options;

    bool operator==(const CompilerUse&) const = default;
};

/// What one column has for one row. Numbers stay text, because their last digit tells their precision.
struct Entry {
    Outcome outcome = Outcome::absent;
    std::string value;                // empty unless measured
    std::vector<std::string> trials;  // where a trial failed, those before it
    std::string reason;               // why there is no value
    std::string footnote;
    CompilerUse compiler;
    std::string limit;  // the hardware's, in the row's unit
    std::string limit_basis;

    bool operator==(const Entry&) const = default;
};

/// An entry without a value, from "unsupported: REASON" and the like. Nothing if `text` is not of that form.
std::optional<Entry> explained_entry(std::string_view text);

/// Takes away the entry's value: a driver that fails or computes wrongly in one trial gets no score from the
/// others.
void withdraw(Entry& entry, Outcome outcome, const std::string& reason);

enum class Direction { unknown, more_is_better, less_is_better };

struct Row {
    RowIdentity identity;
    Direction direction = Direction::unknown;
    std::vector<Entry> entries;  // one for each column

    bool operator==(const Row&) const = default;
};

/// A metric's row, with `columns` absent entries.
Row empty_row(const Metric& metric, bool smoke, std::size_t columns);

/// Equal for rows that PTS lines up.
std::string line_up_key(const RowIdentity& identity);

/// "pts/stream" for "pts/stream-1.3.5".
std::string_view without_version(std::string_view profile);
bool is_our_profile(std::string_view profile);
/// The metric that one of our rows holds, which a later release may have added. Empty for other rows.
std::string metric_id(const RowIdentity& identity);

struct ResultFile {
    std::string title;
    std::vector<Column> columns;
    std::vector<Row> rows;

    bool operator==(const ResultFile&) const = default;
};

std::optional<std::size_t> find_column(const ResultFile& file, std::string_view label);

/// `wanted`, or where a column has that label already, "`wanted` #2" and so on.
std::string unused_label(const ResultFile& file, const std::string& wanted);

/// Throws a Failure where a table of that size would take too much memory.
void require_manageable(std::size_t rows, std::size_t columns);

/// Adds all of `other`'s columns after `file`'s own. One whose label is taken gets `origin` added to it.
void merge(ResultFile& file, ResultFile other, std::string_view origin);

}  // namespace odc
