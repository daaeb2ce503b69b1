#include "results-parser/render/json.hpp"

#include <nlohmann/json.hpp>

#include "results-parser/record/facts.hpp"
#include "results-parser/render/caveats.hpp"
#include "results-parser/render/conclusion.hpp"
#include "results-parser/render/phrases.hpp"
#include "results-parser/statistics/shapes.hpp"

namespace odc {
namespace {

using json = nlohmann::ordered_json;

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

json record_of(const Entry& entry, const Trial& trial, std::size_t round, Outcome outcome) {
    json shapes = json::array();
    for (std::size_t index = 0; index < trial.shape_values.size(); ++index) {
        const ShapeRecord& shape = entry.shapes[index];
        const std::optional<double>& value = trial.shape_values[index];
        const Outcome otherwise = shape.outcome == Outcome::measured ? Outcome::absent : shape.outcome;
        shapes.push_back({{"name", shape.name},
                          {"outcome", label(value ? Outcome::measured : otherwise)},
                          {"value", or_null(value.has_value(), value.value_or(0))},
                          {"cause", value ? "" : shape.cause},
                          {"facts", shape.facts}});
    }
    const Spread& spread = trial.spread;
    return {{"round", round},
            {"time", or_null(trial.time != 0, trial.time)},
            {"outcome", label(outcome)},
            {"value", or_null(outcome == Outcome::measured, trial.value.value)},
            {"samples", or_null(spread.count > 0, {{"count", spread.count},
                                                   {"min", spread.min},
                                                   {"max", spread.max},
                                                   {"deviation", spread.deviation}})},
            {"shape", trial.winner ? json(entry.shapes[*trial.winner].name) : json()},
            {"shapes", std::move(shapes)}};
}

json records_of(const Entry& entry) {
    json records = json::array();
    for (const Trial& trial : entry.trials) {
        records.push_back(record_of(entry, trial, records.size() + 1, Outcome::measured));
    }
    if (entry.failed_trial) {
        records.push_back(record_of(entry, *entry.failed_trial, records.size() + 1, entry.outcome));
    }
    return records;
}

json cell_object(const Cell& cell, const std::string& column) {
    const Change change = cell.change.value_or(Change());
    const double margin = change.margin.value_or(0);
    const std::optional<double> share = share_of_limit(cell);
    json disturbed = json::array();
    for (const std::size_t trial : cell.sample.disturbed) {
        disturbed.push_back(trial + 1);
    }
    return {{"column", column},
            {"outcome", label(cell.entry->outcome)},
            {"reason", cell.entry->cause},
            {"notes", cell.entry->notes},
            {"mean", or_null(cell.is_measured(), cell.sample.mean)},
            {"se", or_null(cell.sample.trials.size() > 1, cell.sample.standard_error)},
            {"n", cell.sample.trials.size()},
            {"trials", cell.sample.trials},
            {"records", records_of(*cell.entry)},
            {"share_of_limit", or_null(share.has_value(), share.value_or(0))},
            {"change_percent", or_null(cell.change.has_value(), percent(change.estimate))},
            {"low_percent", or_null(is_bounded(change), percent(change.estimate - margin))},
            {"high_percent", or_null(is_bounded(change), percent(change.estimate + margin))},
            {"verdict", or_null(cell.verdict() != Verdict::none, label(cell.verdict()))},
            {"disturbed_rounds", std::move(disturbed)}};
}

json row_object(const Comparison& comparison, const ComparedRow& row) {
    const Direction direction = row.metric().direction;
    json cells = json::array();
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        cells.push_back(cell_object(row.cells[column], comparison.label(column)));
        json& slower = cells.back()["slower_shapes"] = json::object();
        for (const auto& [name, factor] :
             slower_shapes(row.metric(), row.cells[comparison.criteria.baseline], row.cells[column])) {
            slower[name] = factor;
        }
    }
    return {
        {"name", row.name},
        {"family", row.metric().family},
        {"metric", or_null(row.metric().is_ours, row.metric().id)},
        {"version", row.metric().version},
        {"profile", row.row->identity.profile},
        {"description", row.row->identity.description},
        {"unit", row.metric().unit},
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

std::string to_json(const Comparison& comparison) {
    json document{{"conclusion", joined(conclusion(comparison), " ")},
                  {"title", or_null(!comparison.title.empty(), comparison.title)},
                  {"baseline", comparison.label(comparison.criteria.baseline)},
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
    return document.dump(2, ' ', false, json::error_handler_t::replace) + '\n';
}

}  // namespace odc
