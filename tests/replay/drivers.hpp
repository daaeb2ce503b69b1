#pragma once

#include "binaries/invocation.hpp"
#include "results-parser/record/text.hpp"

namespace odc::test {

/// Runs odc with PoCL under these labels. All but "sound" are the faulty driver, with the label as its fault.
inline Ran run_on(const Scratch& scratch, const std::vector<std::string>& labels,
                  const std::string& arguments) {
    std::string drivers;
    for (const std::string& label : labels) {
        drivers += label.starts_with("sound")
                       ? formatted(" --driver '{}={}'", label, faulty_library())
                       : formatted(" --driver '{0}={1}' --env {0}:ODC_FAULT={0}", label, faulty_library());
    }
    return scratch.run(formatted("ODC_REAL_DRIVER='{}' '{}/odc' run {} {}", pocl_library(), ODC_BIN_DIR,
                                 arguments, drivers));
}

}  // namespace odc::test
