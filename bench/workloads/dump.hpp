#pragma once

#include <map>
#include <memory>

#include "core/catalogue.hpp"
#include "core/job.hpp"
#include "opencl/recorder.hpp"

namespace odc {

/// --dump: saves every program, and one run of one shape.
class Dump {
public:
    explicit Dump(const std::string& folder) : recorder_(folder) {}

    /// The same shapes, which now keep their last runs. A single one has its first run saved too, in case
    /// that crashes or hangs.
    Shapes watched(Shapes shapes);

    /// Repeats and saves the last run of the shape that computed wrongly, or else of the winner. Returns a
    /// note.
    std::string save(const Metric& metric, const Measurement& measurement);

private:
    struct LastRun {
        std::shared_ptr<const Job> job;  // shared, so that no timed launch copies it
        Run run;
    };

    Recorder recorder_;
    std::map<std::string, LastRun> last_runs_;
};

}  // namespace odc
