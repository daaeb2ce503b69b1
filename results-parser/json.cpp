#include "results-parser/json.hpp"

#include <nlohmann/json.hpp>

#include "results-parser/facts.hpp"
#include "results-parser/parts.hpp"
#include "results-parser/phrases.hpp"

namespace odc {
namespace {

using nlohmann::json;

std::string dump(const json& document, int indent) {
    return document.dump(indent, ' ', false, json::error_handler_t::replace);
}

void add_field(Fields& fields, std::string key, const json& value) {
    if (value.is_string() || value.is_number()) {
        fields[tidied(std::move(key))] = tidied(value.is_string() ? value.get<std::string>() : value.dump());
    }
}

json or_null(bool is_known, json value) {
    return is_known ? std::move(value) : json();
}

json column_object(const Comparison& comparison, std::size_t index) {
    const Column& column = comparison.file->columns[index];
    const Column& baseline = comparison.file->columns[comparison.criteria.baseline];
    return {{"label", column.label},
            {"device", device_of(column)},
            {"hardware", column.hardware},
            {"software", column.software},
            {"timestamp", column.timestamp},
            {"details", column.details},
            {"interleaved_with_baseline", or_null(&column != &baseline, were_interleaved(baseline, column))}};
}

json cell_object(const Cell& cell, const std::string& column) {
    const Change change = cell.change.value_or(Change());
    const double margin = change.margin.value_or(0);
    const std::optional<double> share = share_of_limit(cell);
    return {{"column", column},
            {"outcome", label(cell.entry->outcome)},
            {"reason", cell.entry->reason},
            {"notes", cell.entry->footnote},
            {"mean", or_null(cell.is_measured(), cell.sample.mean)},
            {"se", or_null(cell.sample.trials.size() > 1, cell.sample.standard_error)},
            {"n", cell.sample.trials.size()},
            {"trials", cell.sample.trials},
            {"share_of_limit", or_null(share.has_value(), share.value_or(0))},
            {"change_percent", or_null(cell.change.has_value(), percent(change.estimate))},
            {"low_percent", or_null(change.margin.has_value(), percent(change.estimate - margin))},
            {"high_percent", or_null(change.margin.has_value(), percent(change.estimate + margin))},
            {"verdict", or_null(cell.verdict != Verdict::none, label(cell.verdict))}};
}

json row_object(const Comparison& comparison, const ComparedRow& row) {
    const Direction direction = row.row->direction;
    json cells = json::array();
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        cells.push_back(cell_object(row.cells[column], comparison.label(column)));
    }
    return {
        {"name", row.name},
        {"family", row.family},
        {"profile", row.row->identity.profile},
        {"description", row.row->identity.description},
        {"unit", row.row->identity.scale},
        {"more_is_better", or_null(direction != Direction::unknown, direction == Direction::more_is_better)},
        {"cells", std::move(cells)}};
}

json score_object(const Comparison& comparison, const Score& score) {
    json factors = json::object();
    for (std::size_t column = 0; column < score.columns.size(); ++column) {
        factors[comparison.label(column)] = score.columns[column];
    }
    return {{"family", or_null(&score != &comparison.scores.back(), score.family)},
            {"rows", score.rows},
            {"factors", std::move(factors)}};
}

}  // namespace

Fields parse_fields(std::string_view text) {
    const json object = json::parse(text, nullptr, false);
    Fields fields;
    for (auto outer = object.begin(); object.is_object() && outer != object.end(); ++outer) {
        add_field(fields, outer.key(), *outer);
        for (auto inner = outer->begin(); outer->is_object() && inner != outer->end(); ++inner) {
            add_field(fields, outer.key() + "/" + inner.key(), *inner);
        }
    }
    return fields;
}

std::string to_json(const Fields& fields) {
    json object = json::object();
    for (const auto& [key, value] : fields) {
        const std::size_t slash = key.find('/');
        if (!value.empty()) {
            (slash == std::string::npos ? object[key] : object[key.substr(0, slash)][key.substr(slash + 1)]) =
                value;
        }
    }
    return dump(object, -1);
}

std::string to_json(const Comparison& comparison) {
    json document{{"baseline", comparison.label(comparison.criteria.baseline)},
                  {"threshold_percent", comparison.criteria.threshold_percent},
                  {"confidence", 1 - false_alarm_rate},
                  {"comparisons", comparison.comparisons},
                  {"caveats", caveats(comparison)},
                  {"columns", json::array()},
                  {"rows", json::array()},
                  {"geometric_means", json::array()}};
    for (std::size_t column = 0; column < comparison.file->columns.size(); ++column) {
        document["columns"].push_back(column_object(comparison, column));
    }
    for (const ComparedRow& row : comparison.rows) {
        document["rows"].push_back(row_object(comparison, row));
    }
    for (const Score& score : comparison.scores) {
        document["geometric_means"].push_back(score_object(comparison, score));
    }
    return dump(document, 2) + '\n';
}

std::string to_json(std::span<const Metric> catalogue) {
    json list = json::array();
    for (const Metric& metric : catalogue) {
        list.push_back({{"id", metric.id},
                        {"family", metric.family.id},
                        {"family_version", metric.family.version},
                        {"title", metric.title},
                        {"unit", metric.unit.symbol},
                        {"more_is_better", metric.more_is_better()},
                        {"definition", metric.definition},
                        {"counterpart", metric.counterpart}});
    }
    return dump(list, 2) + '\n';
}

}  // namespace odc
