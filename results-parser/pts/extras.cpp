#include "results-parser/pts/extras.hpp"

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>
#include <ranges>

#include "results-parser/pts/footnote.hpp"

namespace odc {
namespace {

using nlohmann::json;

/// Those without our prefix are PTS's own.
namespace key {
constexpr const char* error = "error";
constexpr const char* notes = "install-footnote";
constexpr const char* language = "compiler-options/compiler-type";
constexpr const char* command = "compiler-options/compiler";
constexpr const char* options = "compiler-options/compiler-options";
constexpr const char* earlier_trials = "odc-earlier-trials";
constexpr const char* limit = "odc-limit";
constexpr const char* limit_basis = "odc-limit-basis";
constexpr const char* shapes = "odc-shapes";
constexpr std::string_view shape_errors = "odc-shape-errors/";
constexpr const char* shape_facts = "odc-shape-facts";
constexpr const char* trials = "odc-trials";
constexpr const char* failed_trial = "odc-failed-trial";
}  // namespace key

/// Collects fields as the parser meets them, which is three times as fast as building the object first.
struct FieldReader : nlohmann::json_sax<json> {
    Fields fields;
    std::vector<std::string> keys;  // one for each object or array that is open
    std::size_t arrays = 0;

    bool add(std::string_view value) {
        if (arrays == 0 && (keys.size() == 1 || keys.size() == 2)) {
            fields[keys.size() == 1 ? keys[0] : keys[0] + "/" + keys[1]] = one_line(value);
        }
        return true;
    }
    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool number_integer(number_integer_t value) override { return add(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override { return add(text); }
    bool string(string_t& value) override { return add(value); }
    bool key(string_t& name) override { return keys.back() = one_line(name), true; }
    bool start_object(std::size_t /*size*/) override { return keys.emplace_back(), true; }
    bool end_object() override { return keys.pop_back(), true; }
    bool start_array(std::size_t /*size*/) override { return ++arrays, true; }
    bool end_array() override { return --arrays, true; }
    bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                     const json::exception& /*error*/) override {
        return false;
    }
};

std::string error_text(Outcome outcome, const std::string& cause) {
    return formatted("{}: {}", label(outcome), cause);
}

/// PTS says the same once for each trial that failed.
std::string without_repeats(std::string_view error) {
    std::string once;
    for (const std::string& sentence : split(error, ". ")) {
        append_once(once, sentence, ". ");
    }
    return once;
}

/// "TIME WINNER SAMPLES MIN MAX DEVIATION", then a value for each shape. A dash stands for none.
std::string record_of(const Trial& trial) {
    std::string record =
        formatted("{} {} {} {} {} {}", trial.time, trial.winner ? std::to_string(*trial.winner) : "-",
                  trial.spread.count, trial.spread.min, trial.spread.max, trial.spread.deviation);
    for (const std::optional<double>& value : trial.shape_values) {
        record += value ? formatted(" {}", *value) : " -";
    }
    return record;
}

/// "local_bytes=0 private_bytes=768", or a dash.
std::string facts_text(const ShapeRecord& shape) {
    std::string text;
    for (const auto& [name, value] : shape.facts) {
        text += formatted(" {}={}", name, value);
    }
    return text.empty() ? "-" : text.substr(1);
}

/// Reads up to the next comma. A damaged record leaves gaps, and no index that is out of range.
void read_record(std::string_view& text, std::size_t shapes, Trial& trial) {
    std::string_view record = text.substr(0, text.find(','));
    text.remove_prefix(std::min(record.size() + 1, text.size()));
    const auto next = [&record](auto& number) {
        const std::string_view word = record.substr(0, record.find(' '));
        record.remove_prefix(std::min(word.size() + 1, record.size()));
        return std::from_chars(word.data(), word.data() + word.size(), number).ec == std::errc();
    };
    next(trial.time);
    if (std::size_t winner = 0; next(winner) && winner < shapes) {
        trial.winner = winner;
    }
    next(trial.spread.count);
    for (double* const number : {&trial.spread.min, &trial.spread.max, &trial.spread.deviation}) {
        next(*number);
    }
    trial.shape_values.reserve(std::min(shapes, record.size()));
    for (double value = 0; !record.empty() && trial.shape_values.size() < shapes;) {
        trial.shape_values.push_back(next(value) ? std::optional(value) : std::nullopt);
    }
}

void apply_records(const Fields& extras, Entry& entry) {
    for (std::string& name : split(field(extras, key::shapes), "|")) {
        entry.shapes.push_back({std::move(name)});
    }
    for (auto error = extras.lower_bound(key::shape_errors);
         error != extras.end() && error->first.starts_with(key::shape_errors); ++error) {
        const std::optional<Footnote::Remark> remark = parse_remark(error->second);
        for (ShapeRecord& shape : entry.shapes) {
            if (remark && shape.name == error->first.substr(key::shape_errors.size())) {
                shape = {shape.name, remark->outcome, remark->text};
            }
        }
    }
    const std::vector<std::string> facts = split(field(extras, key::shape_facts), "|");
    for (std::size_t shape = 0; shape < std::min(facts.size(), entry.shapes.size()); ++shape) {
        for (const std::string& word : split(facts[shape], " ")) {
            const std::size_t sign = word.find('=');
            if (const std::optional<Number> number = parse_number(word.substr(sign + 1));
                number && sign != std::string::npos) {
                entry.shapes[shape].facts[word.substr(0, sign)] = number->value;
            }
        }
    }
    // If a tool has removed a trial, no record can be told from the next.
    const auto records = extras.find(key::trials);
    if (records != extras.end() && std::ranges::count(records->second, ',') + 1 == std::ssize(entry.trials)) {
        std::string_view rest = records->second;
        for (Trial& trial : entry.trials) {
            read_record(rest, entry.shapes.size(), trial);
        }
    }
    if (const auto failed = extras.find(key::failed_trial); failed != extras.end()) {
        std::string_view record = failed->second;
        read_record(record, entry.shapes.size(), entry.failed_trial.emplace());
    }
}

}  // namespace

Fields parse_fields(std::string_view text) {
    FieldReader reader;
    return !text.empty() && json::sax_parse(text, &reader) ? std::move(reader.fields) : Fields();
}

std::string to_json(const Fields& fields) {
    json object = json::object();
    for (const auto& [name, value] : fields) {
        const std::size_t slash = name.find('/');
        if (!value.empty()) {
            (slash == std::string::npos ? object[name]
                                        : object[name.substr(0, slash)][name.substr(slash + 1)]) = value;
        }
    }
    return object.dump(-1, ' ', false, json::error_handler_t::replace);
}

Fields extras_of(const Entry& entry) {
    Fields extras{{key::notes, entry.notes},
                  {key::language, entry.compiler.language},
                  {key::command, entry.compiler.command},
                  {key::options, entry.compiler.options},
                  {key::failed_trial, entry.failed_trial ? record_of(*entry.failed_trial) : ""}};
    if (entry.limit) {
        extras[key::limit] = decimal(entry.limit->value);
        extras[key::limit_basis] = entry.limit->basis;
    }
    if (entry.outcome != Outcome::measured) {
        extras[key::error] = error_text(entry.outcome, entry.cause);
        extras[key::earlier_trials] = raw_string(entry.trials);
    }
    for (const ShapeRecord& shape : entry.shapes) {
        extras[key::shapes] += (&shape == entry.shapes.data() ? "" : "|") + shape.name;
        if (shape.outcome != Outcome::measured) {
            extras[std::string(key::shape_errors) + shape.name] = error_text(shape.outcome, shape.cause);
        }
    }
    if (std::ranges::any_of(entry.shapes, [](const ShapeRecord& shape) { return !shape.facts.empty(); })) {
        extras[key::shape_facts] =
            joined({std::from_range, std::views::transform(entry.shapes, facts_text)}, "|");
    }
    for (const Trial& trial : entry.trials) {
        extras[key::trials] += (&trial == entry.trials.data() ? "" : ",") + record_of(trial);
    }
    return extras;
}

void apply_extras(const Fields& extras, Entry& entry) {
    if (entry.outcome == Outcome::absent) {
        const std::string error = field(extras, key::error);
        const std::optional<Footnote::Remark> remark = parse_remark(error);
        const bool is_ours = remark && remark->outcome != Outcome::measured;
        entry.outcome = is_ours ? remark->outcome : Outcome::failed;
        entry.cause = is_ours ? remark->text : without_repeats(error);
        entry.trials = parse_raw_string(field(extras, key::earlier_trials)).value_or(std::vector<Trial>());
    }
    entry.notes = field(extras, key::notes);
    entry.compiler = {field(extras, key::language), field(extras, key::command), field(extras, key::options)};
    if (const std::optional<Number> limit = parse_number(field(extras, key::limit))) {
        entry.limit = {limit->value, field(extras, key::limit_basis)};
    }
    apply_records(extras, entry);
}

std::string raw_string(const std::vector<Trial>& trials) {
    std::string text;
    for (const Trial& trial : trials) {
        text += (text.empty() ? "" : ":") + trial.value.text();
    }
    return text;
}

std::optional<std::vector<Trial>> parse_raw_string(std::string_view text) {
    const std::vector<std::string> parts = split(text, ":");
    std::vector<Trial> trials;
    trials.reserve(parts.size());
    for (const std::string& part : parts) {
        const std::optional<Number> value = parse_number(part);
        if (!value) {
            return std::nullopt;
        }
        trials.push_back({*value});
    }
    return trials;
}

}  // namespace odc
