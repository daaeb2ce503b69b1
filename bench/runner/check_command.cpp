#include <algorithm>
#include <map>

#include "results-parser/render/table.hpp"
#include "runner/commands.hpp"
#include "runner/configurations.hpp"
#include "runner/machine.hpp"

namespace odc {
namespace {

class Checkup {
public:
    explicit Checkup(const Arguments& arguments) : binaries_(arguments.timeout, true) {}

    const Binaries& binaries() const { return binaries_; }

    void add_line(const std::string& line, Exit outcome = Exit::done) {
        progress_.clear();
        print(wrapped(line, 2));
        // A wrong result outranks a failure.
        exit_ = std::max(exit_, outcome);
    }

    void check(const Configuration& configuration) {
        // A driver that hangs in everything would take the whole timeout for each metric.
        constexpr int most_hangs = 2;
        int hangs = 0;
        std::map<Outcome, std::size_t> counts;
        for (const Metric& metric : metrics()) {
            if (hangs == most_hangs) {
                ++counts[Outcome::absent];
                continue;
            }
            progress_.update(formatted("{} on {}", metric.id, configuration.label));
            const Result result = binaries_.measure(metric, {configuration}).front().result;
            hangs += result.has_hung ? 1 : 0;
            ++counts[outcome_of(result.outcome)];
            if (result.outcome != Exit::done && result.outcome != Exit::unsupported) {
                faults_ += wrapped(formatted("{}, {}: {}: {}", configuration.label, metric.id,
                                             label(result.outcome), result.cause),
                                   2);
            }
        }
        std::vector<std::string> parts;
        for (const Outcome outcome :
             {Outcome::wrong, Outcome::failed, Outcome::measured, Outcome::unsupported, Outcome::absent}) {
            if (counts.contains(outcome)) {
                const std::string_view word = outcome == Outcome::wrong ? "wrong" : label(outcome);
                parts.push_back(
                    formatted("{} {}", counts.at(outcome), outcome == Outcome::measured ? "right" : word));
            }
        }
        const Exit failure = counts.contains(Outcome::failed) ? Exit::failed : Exit::done;
        const Exit outcome = counts.contains(Outcome::wrong) ? Exit::wrong : failure;
        const std::string verdict = formatted("{}: {}, {}", configuration.label,
                                              outcome == Exit::done ? "OK" : "BROKEN", joined(parts, ", "));
        constexpr std::size_t shortest_device = 20;
        const std::size_t room = std::max(terminal_width, verdict.size() + shortest_device) - verdict.size();
        add_line(verdict + shortened(", on " + model_of(configuration.match.device), room), outcome);
    }

    Exit finish() const {
        print(faults_.empty() ? "" : '\n' + faults_);
        return exit_;
    }

private:
    Binaries binaries_;
    Progress progress_;
    std::string faults_;
    Exit exit_ = Exit::done;
};

}  // namespace

Exit check_command(const Arguments& arguments) {
    Checkup checkup(arguments);
    if (!arguments.drivers.empty()) {
        for (const Configuration& configuration :
             find_configurations(arguments, checkup.binaries()).configurations) {
            checkup.check(configuration);
        }
        return checkup.finish();
    }
    // Unlike a comparison, this takes in the drivers of all hardware.
    const Lineup lineup = configurations_for_all(arguments, checkup.binaries());
    for (const Configuration& configuration : lineup.configurations) {
        checkup.check(configuration);
    }
    for (const DriverInfo& driver : lineup.left_out) {
        checkup.add_line(
            formatted("{}: {}, {}", one_line(driver.name), driver.is_broken ? "BROKEN" : "not checked",
                      driver.problem.empty() ? "has no such device" : driver.problem),
            driver.is_broken ? Exit::failed : Exit::done);
    }
    return checkup.finish();
}

}  // namespace odc
