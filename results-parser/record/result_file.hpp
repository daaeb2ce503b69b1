#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "results-parser/record/descriptor.hpp"
#include "results-parser/record/measurement.hpp"
#include "results-parser/record/number.hpp"
#include "results-parser/record/text.hpp"

namespace odc {

using Fields = std::map<std::string, std::string, std::less<>>;

/// Empty where there is no such field.
std::string field(const Fields& fields, std::string_view key);

/// Keys of Column::details. docs/result-files.md says what each holds.
namespace detail_key {
constexpr const char* run = "odc-run";
constexpr const char* device = "odc-device";
constexpr const char* device_match = "odc-device-match";
constexpr const char* usable_cores = "usable-cores";
constexpr const char* driver_build = "driver-build";
constexpr const char* settings = "environment-variables";
constexpr const char* unfinished = "odc-unfinished";
constexpr const char* peeked = "odc-trials-by-verdict";
constexpr const char* broken_drivers = "odc-broken-drivers";
}  // namespace detail_key

/// One build of a driver, with its settings, on one machine.
struct Column {
    std::string label;
    std::string hardware;  // "Processor: ..., Memory: ..."
    std::string software;
    std::string timestamp;
    std::string notes;
    Fields details;

    bool operator==(const Column&) const = default;
};

/// Whether its run was cut short, or is still going on.
bool is_unfinished(const Column& column);

enum class Outcome {
    absent,
    measured,
    unsupported,
    failed,
    wrong,
    not_a_number,  // a series or a picture
    passed,        // a test that only passes or fails
};

std::string_view label(Outcome outcome);
/// Failed or wrong.
bool is_broken(Outcome outcome);
Outcome outcome_of(Exit code);

/// One process that measured one metric for one column. Its place among the entry's trials is its round. A
/// file that another program wrote tells only the value.
struct Trial {
    Number value;
    std::int64_t time = 0;  // when it ended, in seconds since 1970
    Spread spread;          // of the samples within the process
    /// For each of the entry's shapes, in their order. A shape without a value has its outcome there,
    /// or was skipped.
    std::vector<std::optional<double>> shape_values;
    std::optional<std::size_t> winner;

    bool operator==(const Trial&) const = default;
};

/// A shape, and the last thing that went wrong with it, if anything did.
struct ShapeRecord {
    std::string name;
    Outcome outcome = Outcome::measured;
    std::string cause;
    Facts facts;

    bool operator==(const ShapeRecord&) const = default;
};

struct CompilerUse {
    std::string language;  // "CXX"
    std::string command;   // "g++"
    std::string options;

    bool operator==(const CompilerUse&) const = default;
};

/// What one column has for one row.
struct Entry {
    Outcome outcome = Outcome::absent;
    std::string cause;          // why there is no value
    Number value;               // as the file gives it: nearly always the trials' mean
    std::vector<Trial> trials;  // where a trial failed, those before it
    std::optional<Trial> failed_trial;
    std::vector<ShapeRecord> shapes;
    std::string notes;
    CompilerUse compiler;
    std::optional<Limit> limit;

    bool operator==(const Entry&) const = default;
};

/// The values of the trials, and the most decimals that one of them has.
std::vector<double> values_of(const Entry& entry);
int decimals_of(const Entry& entry);

/// Appends a trial, and makes the entry's value the new mean.
void add_trial(Entry& entry, const Measurement& measurement, std::int64_t time = 0);

/// Takes away the entry's value: a driver that fails or computes wrongly in one trial gets no score from the
/// others. The second also keeps what that trial's shapes did.
void withdraw(Entry& entry, Outcome outcome, const std::string& cause);
void add_failed_trial(Entry& entry, const Failure& failure, const Measurement& measurement,
                      std::int64_t time);

/// Adds a sentence to the notes, unless an earlier trial has said it.
void add_note(Entry& entry, const std::string& sentence);

/// How a file names a row.
struct RowIdentity {
    std::string profile;  // "local/odc-compute-1.0.0"
    std::string title;
    std::string app_version;
    std::string arguments;
    std::string description;
    std::string scale;

    bool operator==(const RowIdentity&) const = default;
};

struct Row {
    Descriptor metric;
    RowIdentity identity;
    std::vector<Entry> entries;  // one for each column

    bool operator==(const Row&) const = default;
};

/// Equal for rows whose figures mean the same.
std::string line_up_key(const Row& row);

struct ResultFile {
    std::string title;
    std::vector<Column> columns;
    std::vector<Row> rows;

    bool operator==(const ResultFile&) const = default;
};

std::optional<std::size_t> find_column(const ResultFile& file, std::string_view label);

/// `wanted`, or where a column has that label already, "`wanted` #2" and so on.
std::string unused_label(const ResultFile& file, const std::string& wanted);

/// Throws a Failure where a table of that size would take too much memory, or far more than the `entries` in
/// it warrant.
void require_manageable(std::size_t rows, std::size_t columns, std::size_t entries);

/// Those that are not absent.
std::size_t entries_in(const ResultFile& file);

/// Adds all of `other`'s columns after `file`'s own. One whose label is taken gets `origin` added to it.
void merge(ResultFile& file, ResultFile other, std::string_view origin);

}  // namespace odc
