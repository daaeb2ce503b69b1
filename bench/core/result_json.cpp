#include <nlohmann/json.hpp>

#include "core/result.hpp"
#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"
#include "results-parser/record/version.hpp"

namespace odc {

using nlohmann::json;

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DeviceInfo, index, name, type, vendor, version, driver_version,
                                   pci_address, vendor_id, compute_units, clock_mhz, memory_bytes,
                                   shares_host_memory, board_name, uuid)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(DriverInfo, name, library, platform, platform_version,
                                                problem, devices, is_broken, build_id)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Spread, count, min, max, deviation)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Limit, value, basis)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CurvePoint, x, value, seconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Curve, title, x_unit, unit, work_per_x, work_unit, points)

// The first is what an unknown word is read as.
NLOHMANN_JSON_SERIALIZE_ENUM(Exit, {{Exit::failed, label(Exit::failed)},
                                    {Exit::done, label(Exit::done)},
                                    {Exit::usage, label(Exit::usage)},
                                    {Exit::wrong, label(Exit::wrong)},
                                    {Exit::unsupported, label(Exit::unsupported)}})

void to_json(json& object, const ShapeOutcome& shape) {
    object = {{"name", shape.name},
              {"outcome", shape.outcome},
              {"speculative", shape.is_speculative},
              shape.value ? json{"value", *shape.value} : json{"dropped", shape.cause}};
    if (!shape.facts.empty()) {
        object["facts"] = shape.facts;
    }
}

void from_json(const json& object, ShapeOutcome& shape) {
    object.at("name").get_to(shape.name);
    object.at("outcome").get_to(shape.outcome);
    object.at("speculative").get_to(shape.is_speculative);
    shape.cause = object.value("dropped", "");
    shape.facts = object.value("facts", Facts());
    if (object.contains("value")) {
        shape.value = object.at("value").get<double>();
    }
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Measurement, value, samples, shape, shapes)

namespace {

std::string dump(const json& document) {
    return document.dump(-1, ' ', false, json::error_handler_t::replace);
}

template <typename Read>
auto parse(std::string_view text, Read read) {
    try {
        return read(json::parse(text));
    } catch (const json::exception& error) {
        throw Failure(Exit::failed, formatted("unreadable report from a child process: {}", error.what()));
    }
}

}  // namespace

std::string to_json(const Result& result) {
    json object = result.curves.empty() ? json(result.measurement) : json{{"curves", result.curves}};
    if (result.outcome != Exit::done) {
        object = {{"cause", result.cause},
                  {"hung", result.has_hung},
                  {"log", result.log},
                  {"shapes", result.measurement.shapes}};
    }
    object["outcome"] = result.outcome;
    object["metric"] = result.metric;
    if (result.metric.starts_with(user_kernel_prefix)) {
        object["unit"] = replay_metric().unit.symbol;
        object["more_is_better"] = false;
    } else if (const Metric* const metric = find_metric(result.metric)) {
        object["unit"] = metric->unit.symbol;
        object["more_is_better"] = metric->more_is_better();
        object["metric_version"] = metric->version;
        object["family"] = metric->family.id;
        object["family_version"] = metric->family.version;
    }
    object["version"] = version();
    object["smoke"] = result.smoke;
    object["driver"] = result.driver;
    for (const char* key : {"devices", "problem", "is_broken"}) {
        object["driver"].erase(key);
    }
    object["device"] = result.device;
    object["notes"] = result.notes;
    object["attempts"] = result.attempts;
    object["usable_cores"] = result.usable_cores;
    if (result.limit) {
        object["limit"] = *result.limit;
        object["limit"]["share"] = result.measurement.value / result.limit->value;
    }
    return dump(object);
}

std::string to_json(const std::vector<DriverInfo>& drivers) {
    return dump(drivers);
}

std::string to_json(std::span<const Metric> catalogue) {
    json list = json::array();
    for (const Metric& metric : catalogue) {
        list.push_back({{"id", metric.id},
                        {"version", metric.version},
                        {"family", metric.family.id},
                        {"family_version", metric.family.version},
                        {"title", metric.title},
                        {"unit", metric.unit.symbol},
                        {"more_is_better", metric.more_is_better()},
                        {"definition", metric.definition},
                        {"counterpart", metric.counterpart}});
    }
    return list.dump(2);
}

Result parse_result(std::string_view text) {
    return parse(text, [](const json& object) {
        Result result;
        object.at("metric").get_to(result.metric);
        object.at("smoke").get_to(result.smoke);
        object.at("driver").get_to(result.driver);
        object.at("device").get_to(result.device);
        object.at("notes").get_to(result.notes);
        object.at("attempts").get_to(result.attempts);
        object.at("usable_cores").get_to(result.usable_cores);
        object.at("outcome").get_to(result.outcome);
        result.cause = object.value("cause", "");
        result.has_hung = object.value("hung", false);
        result.log = object.value("log", "");
        if (object.contains("curves")) {
            object.at("curves").get_to(result.curves);
        } else {
            object.get_to(result.measurement);
        }
        if (object.contains("limit")) {
            result.limit = object.at("limit").get<Limit>();
        }
        return result;
    });
}

std::vector<DriverInfo> parse_drivers(std::string_view text) {
    return parse(text, [](const json& list) { return list.get<std::vector<DriverInfo>>(); });
}

}  // namespace odc
