#include "results-parser/pts/files.hpp"
#include "results-parser/record/result_file.hpp"
#include "results-parser/render/sweep.hpp"
#include "runner/commands.hpp"
#include "runner/configurations.hpp"
#include "runner/out_folder.hpp"
#include "runner/privacy.hpp"

namespace odc {

Exit sweep_command(const Arguments& arguments) {
    const std::vector<const Metric*> chosen = chosen_metrics(arguments.operands);
    if (chosen.size() != 1) {
        throw Failure(Exit::usage, "give one metric, not a family");
    }
    const Metric* const metric = chosen.front();
    require_sweep(*metric);
    Progress progress;
    const Binaries binaries(arguments.timeout, arguments.smoke);
    const Lineup lineup = find_configurations(arguments, binaries);
    const std::vector<Configuration>& configurations = lineup.configurations;
    const OutFolder folder(arguments.out, progress);
    const std::filesystem::path csv = folder.file(formatted("sweep-{}.csv", metric->id));
    const std::filesystem::path page = folder.file(formatted("sweep-{}.html", metric->id));
    if (std::filesystem::exists(csv)) {
        throw Failure(
            Exit::usage,
            formatted("{} is there already. Remove it, or give another folder with --out.", csv.string()));
    }

    announce(lineup, progress);
    std::vector<Sweep> sweeps;
    bool has_curves = false;
    bool has_failure = false;
    for (const Configuration& configuration : configurations) {
        progress.begin_step(formatted("{} on {}, sweep {} of {}", metric->id, configuration.label,
                                      sweeps.size() + 1, configurations.size()));
        Sweep& sweep = sweeps.emplace_back(Sweep{configuration.label, configuration.match.device.name});
        const Result result = binaries.measure(*metric, {configuration}, {"--sweep"}).front().result;
        sweep.curves = result.curves;
        sweep.notes = publishable(result).notes;
        if (result.outcome != Exit::done) {
            sweep.notes = {formatted("{}: {}", label(result.outcome), publishable(result.cause))};
        } else if (arguments.smoke) {
            sweep.notes.emplace_back("a smoke test on tiny sizes");
        }
        has_curves = has_curves || result.outcome == Exit::done;
        has_failure = has_failure || result.outcome == Exit::failed || result.outcome == Exit::wrong;
        if (has_curves) {
            replace_file(csv, to_csv(sweeps));
            replace_file(page, to_html(descriptor_of(*metric), sweeps));
        }
    }
    progress.clear();
    print(to_text(sweeps) +
          (has_curves ? formatted("\nCurves: {}\nPage:   {}\n", csv.string(), page.string()) : ""));
    if (has_failure) {
        return Exit::failed;
    }
    return has_curves ? Exit::done : Exit::unsupported;
}

}  // namespace odc
