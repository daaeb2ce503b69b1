#include "results-parser/render/table.hpp"
#include "runner/commands.hpp"
#include "runner/configurations.hpp"

namespace odc {

Exit devices_command(const Arguments& arguments) {
    const Binaries binaries(arguments.timeout, false);
    std::vector<DriverInfo> drivers =
        arguments.drivers.empty() ? binaries.discover("") : std::vector<DriverInfo>();
    for (const std::string& argument : arguments.drivers) {
        drivers.push_back(binaries.discover(label_and_driver(argument).second).at(0));
    }
    print((arguments.json ? to_json(drivers) : describe(drivers)) + '\n');
    return Exit::done;
}

Exit metrics_command(const Arguments& arguments) {
    Table table{{"Family", "Metric", "Unit", "Better", "Title"}};
    for (const Metric& metric : metrics()) {
        table.push_back({std::string(metric.family.id), std::string(metric.id),
                         std::string(metric.unit.symbol), metric.more_is_better() ? "more" : "less",
                         std::string(metric.title)});
    }
    print(arguments.json ? to_json(metrics()) + '\n' : aligned(table, "lllll"));
    return Exit::done;
}

}  // namespace odc
