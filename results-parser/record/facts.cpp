#include "results-parser/record/facts.hpp"

#include <algorithm>

#include "results-parser/record/text.hpp"

namespace odc {

std::string to_components(const std::vector<Fact>& facts) {
    std::vector<std::string> components;
    for (const Fact& fact : facts) {
        // PTS takes both of these for separators.
        const std::string value = joined(split(joined(split(fact.value, ", "), " "), ": "), " ");
        if (!value.empty()) {
            components.push_back(formatted("{}: {}", fact.name, value));
        }
    }
    return joined(components, ", ");
}

std::vector<Fact> components_of(const Column& column) {
    std::vector<Fact> facts;
    for (const std::string& part : split(column.hardware + ", " + column.software, ", ")) {
        if (const std::size_t colon = part.find(": "); colon != std::string::npos) {
            facts.push_back({part.substr(0, colon), part.substr(colon + 2)});
        } else if (facts.empty()) {
            facts.push_back({"System", part});
        } else {
            facts.back().value += ", " + part;
        }
    }
    return facts;
}

std::vector<Fact> details_of(const Column& column) {
    std::vector<Fact> facts{{"time", column.timestamp}, {"notes", column.notes}};
    for (const auto& [key, value] : column.details) {
        facts.push_back({joined(split(key, "-"), " "), value});
    }
    std::erase_if(facts, [](const Fact& fact) { return fact.value.empty(); });
    return facts;
}

std::string driver_of(const Column& column) {
    const std::vector<Fact> facts = components_of(column);
    const auto driver = std::ranges::find(facts, driver_component, &Fact::name);
    return driver == facts.end() ? "" : driver->value;
}

std::string device_of(const Column& column) {
    std::string device = field(column.details, detail_key::device);
    if (device.empty()) {
        for (const Fact& fact : components_of(column)) {
            if (fact.name == "Processor" || fact.name == "Graphics") {
                append_once(device, fact.value, " with ");
            }
        }
    }
    return device;
}

}  // namespace odc
