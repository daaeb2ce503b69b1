#include <nlohmann/json.hpp>

#include "core/failure.hpp"
#include "core/result.hpp"
#include "core/text.hpp"
#include "core/version.hpp"

namespace odc {

using nlohmann::json;

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DeviceInfo, index, name, type, vendor, version, driver_version,
                                   pci_address, vendor_id, compute_units, clock_mhz, memory_bytes,
                                   shares_host_memory)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(DriverInfo, name, library, platform, platform_version,
                                                problem, devices)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Spread, count, min, max, deviation)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Limit, value, basis)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CurvePoint, x, value, seconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Curve, title, x_unit, unit, work_per_x, work_unit, points)

void to_json(json& object, const ShapeOutcome& shape) {
    object = {{"name", shape.name},
              shape.value ? json{"value", *shape.value} : json{"dropped", shape.dropped}};
}

void from_json(const json& object, ShapeOutcome& shape) {
    object.at("name").get_to(shape.name);
    shape.dropped = object.value("dropped", "");
    if (object.contains("value")) {
        shape.value = object.at("value").get<double>();
    }
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Measurement, value, samples, shape, shapes)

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
    const Metric& metric = *find_metric(result.metric);
    json object = result.curves.empty() ? json(result.measurement) : json{{"curves", result.curves}};
    object["metric"] = result.metric;
    object["unit"] = metric.unit.symbol;
    object["more_is_better"] = metric.more_is_better();
    object["family"] = metric.family.id;
    object["family_version"] = metric.family.version;
    object["version"] = version();
    object["smoke"] = result.smoke;
    object["driver"] = result.driver;
    object["driver"].erase("devices");
    object["driver"].erase("problem");
    object["device"] = result.device;
    object["notes"] = result.notes;
    if (result.limit) {
        object["limit"] = *result.limit;
        object["limit"]["share"] = result.measurement.value / result.limit->value;
    }
    return dump(object);
}

std::string to_json(const std::vector<DriverInfo>& drivers) {
    return dump(drivers);
}

Result parse_result(std::string_view text) {
    return parse(text, [](const json& object) {
        Result result;
        object.at("metric").get_to(result.metric);
        object.at("smoke").get_to(result.smoke);
        object.at("driver").get_to(result.driver);
        object.at("device").get_to(result.device);
        object.at("notes").get_to(result.notes);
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
