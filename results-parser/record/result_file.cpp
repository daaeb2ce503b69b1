#include "results-parser/record/result_file.hpp"

#include <algorithm>
#include <list>
#include <ranges>
#include <unordered_map>

namespace odc {
namespace {

/// Adds the shapes that are new to `shapes`.
Trial trial_of(const Measurement& measurement, std::int64_t time, std::vector<ShapeRecord>& shapes) {
    const Spread& spread = measurement.samples;
    Trial trial{.value = as_stored(measurement.value),
                .time = time,
                .spread = {spread.count, as_stored(spread.min).value, as_stored(spread.max).value,
                           as_stored(spread.deviation).value}};
    for (const ShapeOutcome& shape : measurement.shapes) {
        const auto is_it = [&](const ShapeRecord& record) { return record.name == shape.name; };
        const auto index = static_cast<std::size_t>(std::ranges::find_if(shapes, is_it) - shapes.begin());
        shapes.resize(std::max(shapes.size(), index + 1), {shape.name});
        trial.shape_values.resize(shapes.size());
        if (shape.value) {
            trial.shape_values[index] = as_stored(*shape.value).value;
        } else {
            shapes[index] = {shape.name, outcome_of(shape.outcome), shape.cause};
        }
        for (const auto& [name, value] : shape.facts) {
            shapes[index].facts[name] = as_stored(value).value;
        }
        trial.winner = shape.name == measurement.shape ? index : trial.winner;
    }
    return trial;
}

}  // namespace

std::string field(const Fields& fields, std::string_view key) {
    const auto found = fields.find(key);
    return found == fields.end() ? "" : found->second;
}

bool is_unfinished(const Column& column) {
    return !field(column.details, detail_key::unfinished).empty();
}

std::string_view label(Outcome outcome) {
    switch (outcome) {
        case Outcome::measured:
            return label(Exit::done);
        case Outcome::unsupported:
            return label(Exit::unsupported);
        case Outcome::failed:
            return label(Exit::failed);
        case Outcome::wrong:
            return label(Exit::wrong);
        case Outcome::not_a_number:
            return "not a number";
        case Outcome::passed:
            return "passed";
        default:
            return "not run";
    }
}

bool is_broken(Outcome outcome) {
    return outcome == Outcome::failed || outcome == Outcome::wrong;
}

Outcome outcome_of(Exit code) {
    switch (code) {
        case Exit::done:
            return Outcome::measured;
        case Exit::unsupported:
            return Outcome::unsupported;
        case Exit::wrong:
            return Outcome::wrong;
        default:
            return Outcome::failed;
    }
}

std::vector<double> values_of(const Entry& entry) {
    return {std::from_range,
            std::views::transform(entry.trials, [](const Trial& trial) { return trial.value.value; })};
}

int decimals_of(const Entry& entry) {
    int decimals = 0;
    for (const Trial& trial : entry.trials) {
        decimals = std::max(decimals, trial.value.decimals);
    }
    return decimals;
}

void add_trial(Entry& entry, const Measurement& measurement, std::int64_t time) {
    entry.outcome = Outcome::measured;
    entry.trials.push_back(trial_of(measurement, time, entry.shapes));
    entry.value = rounded(mean_of(values_of(entry)), decimals_of(entry));
}

void withdraw(Entry& entry, Outcome outcome, const std::string& cause) {
    const bool has_worked = !entry.trials.empty();
    entry.outcome = has_worked && outcome == Outcome::unsupported ? Outcome::failed : outcome;
    entry.cause = cause;
    entry.value = {};
}

void add_failed_trial(Entry& entry, const Failure& failure, const Measurement& measurement,
                      std::int64_t time) {
    const std::string round =
        entry.trials.empty() ? "" : formatted(" (in trial {})", entry.trials.size() + 1);
    withdraw(entry, outcome_of(failure.code()), failure.what() + round);
    entry.failed_trial = trial_of(measurement, time, entry.shapes);
    entry.failed_trial->value = {};
}

void add_note(Entry& entry, const std::string& sentence) {
    for (const std::string& part : split(sentence, "; ")) {
        const std::vector<std::string> notes = split(entry.notes, "; ");
        if (std::ranges::none_of(
                notes, [&](const std::string& note) { return differ_only_in_figures(note, part); })) {
            entry.notes += (notes.empty() ? "" : "; ") + part;
        }
    }
}

std::string line_up_key(const Row& row) {
    const Descriptor& metric = row.metric;
    const RowIdentity& identity = row.identity;
    return metric.is_ours
               ? formatted("{}\n{}\n{}", metric.id, metric.version, metric.is_smoke)
               : joined({metric.id, metric.version, identity.arguments, identity.description, metric.unit},
                        "\n");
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

void require_manageable(std::size_t rows, std::size_t columns, std::size_t entries) {
    constexpr std::size_t most_columns = 1000;
    constexpr std::size_t most_cells = 1'000'000;
    constexpr std::size_t most_empty_cells = 100'000;
    if (columns > most_columns || rows * columns > std::min(most_cells, entries + most_empty_cells)) {
        throw Failure(Exit::usage, formatted("too many results: the limits are {} columns, and {} rows times "
                                             "columns, of which {} may be empty",
                                             most_columns, most_cells, most_empty_cells));
    }
}

std::size_t entries_in(const ResultFile& file) {
    std::size_t entries = 0;
    for (const Row& row : file.rows) {
        entries += static_cast<std::size_t>(std::ranges::count_if(
            row.entries, [](const Entry& entry) { return entry.outcome != Outcome::absent; }));
    }
    return entries;
}

void merge(ResultFile& file, ResultFile other, std::string_view origin) {
    if (file.columns.empty()) {
        file = std::move(other);
        return;
    }
    const std::size_t own_columns = file.columns.size();
    const std::size_t all_columns = own_columns + other.columns.size();
    const std::size_t entries = entries_in(file) + entries_in(other);
    require_manageable(file.rows.size(), all_columns, entries);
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
        unmatched[line_up_key(file.rows[index])].push_back(index);
    }
    for (Row& row : other.rows) {
        std::size_t index = file.rows.size();
        const auto match = unmatched.find(line_up_key(row));
        if (match == unmatched.end() || match->second.empty()) {
            require_manageable(index + 1, all_columns, entries);
            file.rows.push_back({row.metric, row.identity, std::vector<Entry>(all_columns)});
        } else {
            index = match->second.front();
            match->second.pop_front();
        }
        Row& target = file.rows[index];
        if (target.metric.direction == Direction::unknown) {
            target.metric = row.metric;
        }
        std::ranges::move(row.entries, target.entries.data() + own_columns);
    }
}

}  // namespace odc
