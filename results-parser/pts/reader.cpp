#include <algorithm>
#include <unordered_map>

#include "results-parser/pts/composite.hpp"
#include "results-parser/pts/extras.hpp"
#include "results-parser/pts/identity.hpp"
#include "results-parser/pts/missing_rows.hpp"
#include "results-parser/pts/xml.hpp"

namespace odc {
namespace {

/// A series, such as a sensor's readings, is not compared. Its range is worth showing.
std::string summary_of(const std::string& display, const std::string& value) {
    std::vector<double> series;
    for (const std::string& part : split(value, ",")) {
        const std::optional<Number> number = parse_number(part);
        if (!number || display != "LINE_GRAPH") {
            return formatted("{} '{}'", display, shortened(value, 40));
        }
        series.push_back(number->value);
    }
    if (series.empty()) {
        return "an empty series";
    }
    const Spread spread = spread_of(series);
    return formatted("a series of {} with minimum {:g}, mean {} and maximum {:g}", spread.count, spread.min,
                     decimal(mean_of(series)), spread.max);
}

/// "PASS", "FAIL", or a list of them for a test with parts.
Entry pass_or_fail(const std::string& value) {
    Entry entry{.outcome = Outcome::passed};
    for (const std::string& part : split(value, ",")) {
        const Outcome outcome = part == "PASS" ? Outcome::measured : Outcome::failed;
        entry.shapes.push_back({formatted("part {}", entry.shapes.size() + 1), outcome});
        if (outcome == Outcome::failed) {
            withdraw(entry, outcome, formatted("its result is {}", shortened(value, 80)));
        }
    }
    return entry;
}

Direction direction_of(std::string_view proportion) {
    if (proportion == "HIB") {
        return Direction::more_is_better;
    }
    return proportion == "LIB" ? Direction::less_is_better : Direction::unknown;
}

class Reader {
public:
    Reader(std::string_view xml, std::string_view name, std::span<const Descriptor> known)
        : document_(xml, name), known_(known) {}

    ResultFile read() && {
        const pugi::xml_node root = document_.root();
        if (!root.child("Benchmark").empty()) {
            document_.refuse(root.child("Benchmark"),
                             "has the layout of PTS 2, which is older than odc reads");
        }
        if (root.child("Generated").empty() && root.child("Result").empty()) {
            document_.refuse(root, "holds no results; it may be a test profile or a suite");
        }
        file_.title = document_.text(root.child("Generated"), "Title");
        for (const pugi::xml_node system : root.children("System")) {
            read_system(system);
        }
        std::size_t results = 0;
        for (const pugi::xml_node result : root.children("Result")) {
            const auto entries = result.child("Data").children("Entry");
            entries_ += static_cast<std::size_t>(std::distance(entries.begin(), entries.end()));
            results += entries.begin() == entries.end() ? 0U : 1U;
        }
        file_.rows.reserve(results);
        rows_.reserve(results);
        for (const pugi::xml_node result : root.children("Result")) {
            read_result(result);
        }
        for (Row& row : file_.rows) {
            row.entries.resize(file_.columns.size());
        }
        apply_footnotes(file_, known_);
        spread_early_failures(file_);
        return std::move(file_);
    }

private:
    /// The rows of one key. There are several only where a column has a result twice.
    struct Twins {
        std::vector<std::size_t> rows;
        std::unordered_map<std::size_t, std::size_t> filled_by_column;
    };

    void require_room(pugi::xml_node node) const {
        try {
            require_manageable(file_.rows.size(), file_.columns.size(), entries_);
        } catch (const Failure& failure) {
            document_.refuse(node, failure.what());
        }
    }

    std::size_t column_of(pugi::xml_node node) {
        std::string label = document_.text(node, "Identifier");
        if (label.empty()) {
            label = "unnamed";
        }
        const auto place = columns_.try_emplace(label, file_.columns.size());
        if (place.second) {
            file_.columns.push_back({.label = label});
            require_room(node);
        }
        return place.first->second;
    }

    void read_system(pugi::xml_node system) {
        Column& column = file_.columns[column_of(system)];
        column.hardware = document_.text(system, "Hardware");
        column.software = document_.text(system, "Software");
        column.timestamp = document_.text(system, "TimeStamp");
        column.notes = document_.text(system, "Notes");
        column.details = parse_fields(document_.text(system, "JSON"));
        // A file without this key is in the first format. Only one that we would misread has a higher number.
        if (parse_number(field(column.details, "odc-format")).value_or(Number()).value > 1) {
            document_.refuse(system, "written in a later format than this odc reads; update odc");
        }
    }

    void read_result(pugi::xml_node result) {
        Row row{.identity = document_.identity(result)};
        row.metric = descriptor_of(row.identity, direction_of(document_.text(result, "Proportion")), known_);
        const std::string display = document_.text(result, "DisplayFormat");
        Twins& twins = rows_[line_up_key(row)];
        for (const pugi::xml_node node : result.child("Data").children("Entry")) {
            const std::size_t column = column_of(node);
            std::size_t& filled = twins.filled_by_column[column];
            if (filled == twins.rows.size()) {
                twins.rows.push_back(file_.rows.size());
                file_.rows.push_back(row);
                require_room(node);
            }
            std::vector<Entry>& entries = file_.rows[twins.rows[filled]].entries;
            entries.resize(file_.columns.size());
            entries[column] = read_entry(node, display);
            // As in PTS, a later entry takes the place of a failed one.
            filled += entries[column].outcome == Outcome::failed ? 0U : 1U;
        }
    }

    Entry read_entry(pugi::xml_node node, const std::string& display) const {
        const std::string value = document_.text(node, "Value");
        Entry entry;
        if (!value.empty() && (display.empty() || display == "BAR_GRAPH")) {
            entry = measured_entry(value, document_.text(node, "RawString"));
        } else if (!value.empty() && display.ends_with("PASS_FAIL")) {
            entry = pass_or_fail(value);
        } else if (!value.empty()) {
            entry = {.outcome = Outcome::not_a_number, .cause = summary_of(display, value)};
        }
        apply_extras(parse_fields(document_.text(node, "JSON")), entry);
        return entry;
    }

    static Entry measured_entry(const std::string& value, const std::string& raw_string) {
        const std::optional<Number> number = parse_number(value);
        std::optional<std::vector<Trial>> trials = parse_raw_string(raw_string);
        if (!number || !trials) {
            return {.outcome = Outcome::not_a_number,
                    .cause = formatted("'{}'", shortened(trials ? value : raw_string, 40))};
        }
        if (trials->empty()) {
            trials->push_back({*number});
        }
        return {.outcome = Outcome::measured, .value = *number, .trials = std::move(*trials)};
    }

    PtsDocument document_;
    std::span<const Descriptor> known_;
    ResultFile file_;
    std::size_t entries_ = 0;
    std::unordered_map<std::string, std::size_t> columns_;
    std::unordered_map<std::string, Twins> rows_;
};

}  // namespace

ResultFile parse_pts(std::string_view xml, std::string_view name, std::span<const Descriptor> known) {
    return Reader(xml, name, known).read();
}

}  // namespace odc
