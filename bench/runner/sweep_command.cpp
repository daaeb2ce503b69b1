#include "results-parser/files.hpp"
#include "results-parser/result_file.hpp"
#include "results-parser/sweep.hpp"
#include "runner/commands.hpp"
#include "runner/contenders.hpp"
#include "runner/out_folder.hpp"

namespace odc {

Exit sweep_command(const Arguments& arguments) {
    const Metric* const metric = find_metric(arguments.operands.front());
    if (metric == nullptr) {
        throw Failure(Exit::usage, formatted("there is no metric '{}'. `odc metrics` lists them.",
                                             one_line(arguments.operands.front())));
    }
    Progress progress;
    const Binaries binaries(arguments.timeout, arguments.smoke);
    const std::vector<Contender> contenders = find_contenders(arguments, binaries, progress);
    const OutFolder folder(arguments.out, progress);
    const std::filesystem::path csv = folder.file(formatted("sweep-{}.csv", metric->id));
    const std::filesystem::path page = folder.file(formatted("sweep-{}.html", metric->id));
    if (std::filesystem::exists(csv)) {
        throw Failure(
            Exit::usage,
            formatted("{} is there already. Remove it, or give another folder with --out.", csv.string()));
    }

    std::vector<Sweep> sweeps;
    bool has_curves = false;
    bool has_failure = false;
    for (const Contender& contender : contenders) {
        progress.begin_step(formatted("{} on {}, sweep {} of {}", metric->id, contender.label,
                                      sweeps.size() + 1, contenders.size()));
        Sweep& sweep = sweeps.emplace_back(Sweep{contender.label, contender.device.name});
        try {
            const Result result = binaries.sweep(*metric, contender);
            sweep.curves = result.curves;
            sweep.notes = result.notes;
            if (arguments.smoke) {
                sweep.notes.emplace_back("a smoke test on tiny sizes");
            }
            has_curves = true;
        } catch (const Failure& failure) {
            if (failure.code() == Exit::usage) {  // the metric has no sweep
                throw;
            }
            sweep.notes = {formatted("{}: {}", label(failure.code()), one_line(failure.what()))};
            has_failure = has_failure || failure.code() != Exit::unsupported;
        }
        if (has_curves) {
            replace_file(csv, to_csv(sweeps));
            replace_file(page, to_html(*metric, sweeps));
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
