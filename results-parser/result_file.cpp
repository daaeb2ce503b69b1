#include "results-parser/result_file.hpp"

#include <algorithm>
#include <list>
#include <unordered_map>

namespace odc {

std::string field(const Fields& fields, std::string_view key) {
    const auto found = fields.find(key);
    return found == fields.end() ? "" : found->second;
}

std::string_view label(Outcome outcome) {
    switch (outcome) {
        case Outcome::measured:
            return "measured";
        case Outcome::unsupported:
            return label(Exit::unsupported);
        case Outcome::failed:
            return label(Exit::failed);
        case Outcome::wrong:
            return label(Exit::wrong);
        case Outcome::not_a_number:
            return "not a number";
        default:
            return "not run";
    }
}

Outcome outcome_of(Exit code) {
    if (code == Exit::unsupported) {
        return Outcome::unsupported;
    }
    return code == Exit::wrong ? Outcome::wrong : Outcome::failed;
}

std::optional<Entry> explained_entry(std::string_view text) {
    for (const Exit code : {Exit::unsupported, Exit::failed, Exit::wrong, Exit::usage}) {
        const std::string start = formatted("{}:", label(code));
        if (text.starts_with(start)) {
            return Entry{.outcome = outcome_of(code), .reason = one_line(text.substr(start.size()))};
        }
    }
    return std::nullopt;
}

void withdraw(Entry& entry, Outcome outcome, const std::string& reason) {
    const bool has_worked = !entry.trials.empty();
    entry.outcome = has_worked && outcome == Outcome::unsupported ? Outcome::failed : outcome;
    entry.reason = reason;
    entry.value.clear();
}

Row empty_row(const Metric& metric, bool smoke, std::size_t columns) {
    return {row_identity(metric, smoke),
            metric.more_is_better() ? Direction::more_is_better : Direction::less_is_better,
            std::vector<Entry>(columns)};
}

std::string line_up_key(const RowIdentity& identity) {
    const std::string& profile = identity.profile;
    return joined({profile.empty() ? identity.title : profile.substr(0, profile.rfind('.')),
                   identity.arguments, identity.description, identity.app_version, identity.scale},
                  "\n");
}

std::string_view without_version(std::string_view profile) {
    const std::size_t dash = profile.find_last_not_of("0123456789.");
    return dash != std::string_view::npos && profile[dash] == '-' ? profile.substr(0, dash) : profile;
}

bool is_our_profile(std::string_view profile) {
    return profile.substr(profile.rfind('/') + 1).starts_with(profile_prefix);
}

std::string metric_id(const RowIdentity& identity) {
    constexpr std::string_view marker = " - Metric: ";
    const std::size_t found = identity.description.find(marker);
    if (!is_our_profile(identity.profile) || found == std::string::npos) {
        return "";
    }
    const std::string rest = identity.description.substr(found + marker.size());
    return rest.substr(0, rest.find(' '));
}

std::optional<std::size_t> find_column(const ResultFile& file, std::string_view label) {
    for (std::size_t index = 0; index < file.columns.size(); ++index) {
        if (file.columns[index].label == label) {
            return index;
        }
    }
    return std::nullopt;
}

std::string unused_label(const ResultFile& file, const std::string& wanted) {
    std::string label = wanted;
    for (int number = 2; find_column(file, label); ++number) {
        label = formatted("{} #{}", wanted, number);
    }
    return label;
}

void require_manageable(std::size_t rows, std::size_t columns) {
    constexpr std::size_t most_columns = 1000;
    constexpr std::size_t most_cells = 1'000'000;
    if (columns > most_columns || rows * columns > most_cells) {
        throw Failure(Exit::usage,
                      formatted("too many results: the limits are {} columns, and {} rows times columns",
                                most_columns, most_cells));
    }
}

void merge(ResultFile& file, ResultFile other, std::string_view origin) {
    if (file.columns.empty()) {
        file = std::move(other);
        return;
    }
    const std::size_t own_columns = file.columns.size();
    const std::size_t all_columns = own_columns + other.columns.size();
    require_manageable(file.rows.size(), all_columns);
    if (file.title != other.title) {
        file.title.clear();
    }
    for (Column& column : other.columns) {
        if (find_column(file, column.label)) {
            column.label = unused_label(file, formatted("{} ({})", column.label, one_line(origin)));
        }
        file.columns.push_back(std::move(column));
    }

    // A file can hold a row twice. The first then meets the other file's first, and so on.
    std::unordered_map<std::string, std::list<std::size_t>> unmatched;
    for (std::size_t index = 0; index < file.rows.size(); ++index) {
        file.rows[index].entries.resize(all_columns);
        unmatched[line_up_key(file.rows[index].identity)].push_back(index);
    }
    for (Row& row : other.rows) {
        std::size_t index = file.rows.size();
        const auto match = unmatched.find(line_up_key(row.identity));
        if (match == unmatched.end() || match->second.empty()) {
            require_manageable(index + 1, all_columns);
            file.rows.push_back({row.identity, row.direction, std::vector<Entry>(all_columns)});
        } else {
            index = match->second.front();
            match->second.pop_front();
        }
        Row& target = file.rows[index];
        if (target.direction == Direction::unknown) {
            target.direction = row.direction;
        }
        std::move(row.entries.begin(), row.entries.end(), target.entries.data() + own_columns);
    }
}

}  // namespace odc
