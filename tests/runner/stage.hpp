#pragma once

#include "results/support.hpp"
#include "support/scratch.hpp"

namespace odc::test {

/// A temporary working directory with a copy of odc whose metric binaries are all fake_metric.cpp.
class Stage : public Scratch {
public:
    explicit Stage(std::string_view plan = "") : Scratch("odc stage") {
        std::filesystem::create_directory(folder() / "bin");
        std::filesystem::copy(ODC_BIN_DIR "/odc", folder() / "bin");
        for (const Metric& metric : metrics()) {
            std::filesystem::create_symlink(ODC_FAKE_METRIC,
                                            folder() / "bin" / formatted("odc-{}", metric.id));
        }
        write("plan", plan);
    }

    ResultFile results(std::string_view file = "out/composite.xml") const { return parsed(text(file), file); }
};

}  // namespace odc::test
