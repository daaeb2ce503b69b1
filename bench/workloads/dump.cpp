#include "workloads/dump.hpp"

#include <algorithm>

#include "results-parser/record/text.hpp"

namespace odc {

Shapes Dump::watched(Shapes shapes) {
    for (Shape& shape : shapes) {
        shape.build = [this, build = shape.build, name = shape.name, is_alone = shapes.size() == 1] {
            recorder_.set_mode(Recorder::Mode::preparing);
            const auto inner = std::make_shared<const Job>(build());
            Job job = *inner;
            job.launch = [this, inner, name, is_alone](Run run) {
                const bool is_first = last_runs_.insert_or_assign(name, LastRun{inner, run}).second;
                const bool is_saved =
                    is_alone && is_first && !inner->is_cold;  // the sampler throws that run away
                recorder_.set_mode(is_saved ? Recorder::Mode::recording : Recorder::Mode::timing);
                inner->launch(run);
                if (is_saved) {
                    recorder_.finish_run(false);
                }
                recorder_.set_mode(Recorder::Mode::preparing);
            };
            return job;
        };
    }
    return shapes;
}

std::string Dump::save(const Metric& metric, const Measurement& measurement) {
    const auto wrong = std::ranges::find_if(measurement.shapes, [](const ShapeOutcome& shape) {
        return shape.outcome == Exit::wrong && !shape.is_speculative;
    });
    const bool is_right = wrong == measurement.shapes.end();
    const auto last = last_runs_.find(is_right ? measurement.shape : wrong->name);
    if (last == last_runs_.end() || (is_right && failure_of(measurement))) {
        return "the dump has every program, and with --shape also the first launch of a shape that fails";
    }
    const Job& job = *last->second.job;
    const Run run{last->second.run.amount, last->second.run.stamp + 1};
    recorder_.set_mode(Recorder::Mode::preparing);  // a launch that threw has left it timing
    if (job.prepare) {
        job.prepare(run);
    }
    recorder_.set_mode(Recorder::Mode::recording);
    job.launch(run);
    const std::string obstacle = recorder_.finish_run(is_right);
    std::string about = formatted("Metric: {}\nShape: {}\n", metric.id, last->first);
    if (is_right) {
        job.check(run);
        about += formatted("Figure: {} {}\n", decimal(measurement.value), metric.unit.symbol);
    }
    if (is_right && obstacle.empty() && metric.unit.quantity == Quantity::rate) {
        const double work = job.work * run.amount / static_cast<double>(recorder_.launches());
        about += formatted("A launch at that speed: {} us\n",
                           decimal(work / (measurement.value * metric.unit.scale) * 1e6));
    }
    recorder_.write("about.txt", about);
    return formatted("the dump has the shape '{}', {}", last->first,
                     obstacle.empty() ? "and odc run can replay it" : "which can't be replayed: " + obstacle);
}

}  // namespace odc
