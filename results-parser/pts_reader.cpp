#include <algorithm>
#include <unordered_map>

#include "results-parser/footnote.hpp"
#include "results-parser/json.hpp"
#include "results-parser/parts.hpp"
#include "results-parser/pts_file.hpp"
#include "results-parser/pts_xml.hpp"
#include "results-parser/sample.hpp"

namespace odc {
namespace {

Direction direction_of(std::string_view proportion) {
    if (proportion == "HIB") {
        return Direction::more_is_better;
    }
    return proportion == "LIB" ? Direction::less_is_better : Direction::unknown;
}

class Reader {
public:
    Reader(std::string_view xml, std::string_view name) : document_(xml, name) {}

    ResultFile read() && {
        const pugi::xml_node root = document_.root();
        if (root.child("Generated").empty() && root.child("Result").empty()) {
            document_.refuse(root, "holds no results; it may be a test profile or a suite");
        }
        file_.title = document_.text(root.child("Generated"), "Title");
        for (const pugi::xml_node system : root.children("System")) {
            read_system(system);
        }
        for (const pugi::xml_node result : root.children("Result")) {
            read_result(result);
        }
        for (Row& row : file_.rows) {
            row.entries.resize(file_.columns.size());
        }
        apply_footnotes(file_);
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
            require_manageable(file_.rows.size(), file_.columns.size());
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
        if (parse_number(field(column.details, detail_key::format)).value_or(0) > format_version) {
            document_.refuse(system, "written in a later format than this odc reads; update odc");
        }
    }

    void read_result(pugi::xml_node result) {
        const RowIdentity identity = document_.identity(result);
        const Direction direction = direction_of(document_.text(result, "Proportion"));
        const std::string display = document_.text(result, "DisplayFormat");
        Twins& twins = rows_[line_up_key(identity)];
        for (const pugi::xml_node node : result.child("Data").children("Entry")) {
            const std::size_t column = column_of(node);
            std::size_t& filled = twins.filled_by_column[column];
            if (filled == twins.rows.size()) {
                twins.rows.push_back(file_.rows.size());
                file_.rows.push_back({identity, direction});
                require_room(node);
            }
            std::vector<Entry>& entries = file_.rows[twins.rows[filled]].entries;
            entries.resize(file_.columns.size());
            entries[column] = read_entry(node, display);
            // As in PTS, a later entry takes the place of a failed one.
            filled += entries[column].outcome == Outcome::failed ? 0U : 1U;
        }
    }

    /// Parsing them is a third of the work, and in our files most are the same as the one before.
    const Fields& extras_of(pugi::xml_node entry) {
        if (std::string json = document_.text(entry, "JSON"); json != last_json_) {
            last_extras_ = parse_fields(json);
            last_json_ = std::move(json);
        }
        return last_extras_;
    }

    Entry read_entry(pugi::xml_node node, const std::string& display) {
        const Fields& extras = extras_of(node);
        const std::string value = document_.text(node, "Value");
        Entry entry;
        if (value.empty()) {
            const std::string error = field(extras, entry_key::error);
            entry = explained_entry(error).value_or(Entry{.outcome = Outcome::failed, .reason = error});
            entry.trials = split(field(extras, entry_key::earlier_trials), ":");
        } else if (display.empty() || display == "BAR_GRAPH") {
            entry = measured_entry(value, split(document_.text(node, "RawString"), ":"));
        } else {
            entry = {.outcome = Outcome::not_a_number, .reason = formatted("{} '{:.40}'", display, value)};
        }
        entry.footnote = field(extras, entry_key::footnote);
        entry.compiler = {field(extras, entry_key::language), field(extras, entry_key::command),
                          field(extras, entry_key::options)};
        entry.limit = field(extras, entry_key::limit);
        entry.limit_basis = field(extras, entry_key::limit_basis);
        return entry;
    }

    static Entry measured_entry(const std::string& value, std::vector<std::string> trials) {
        if (trials.empty()) {
            trials = {value};
        }
        const auto odd = std::find_if(trials.begin(), trials.end(),
                                      [](const auto& trial) { return !parse_number(trial); });
        if (odd != trials.end() || !parse_number(value)) {
            return {.outcome = Outcome::not_a_number,
                    .reason = formatted("'{:.40}'", odd == trials.end() ? value : *odd)};
        }
        return {.outcome = Outcome::measured, .value = value, .trials = std::move(trials)};
    }

    PtsDocument document_;
    ResultFile file_;
    std::unordered_map<std::string, std::size_t> columns_;
    std::unordered_map<std::string, Twins> rows_;
    std::string last_json_;
    Fields last_extras_;
};

}  // namespace

ResultFile parse_pts(std::string_view xml, std::string_view name) {
    return Reader(xml, name).read();
}

std::filesystem::path result_file_at(const std::filesystem::path& path) {
    std::error_code reported_by_reading;
    return std::filesystem::is_directory(path, reported_by_reading) ? path / result_file_name : path;
}

}  // namespace odc
