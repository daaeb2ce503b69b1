#include "binaries/invocation.hpp"

#include "core/system_files.hpp"
#include "results-parser/record/text.hpp"

namespace odc::test {

Ran invoke(const std::string& metric, const std::string& arguments, const std::string& settings) {
    return Scratch().run(formatted("env -u OCL_ICD_FILENAMES OCL_ICD_VENDORS='{}' {} '{}/odc-{}' {}",
                                   pocl_library(), settings, ODC_BIN_DIR, metric, arguments));
}

std::string pocl_library() {
    return environment("ODC_REAL_DRIVER", value_in("/etc/OpenCL/vendors/pocl.icd"));
}

std::string faulty_library() {
    return ODC_FAULTY_DRIVER;
}

std::string with_fault(const std::string& fault) {
    return formatted("OCL_ICD_VENDORS='{}' ODC_REAL_DRIVER='{}' ODC_FAULT={}", faulty_library(),
                     pocl_library(), fault);
}

void fill_cache(const std::string& metric, const std::string& arguments, const std::string& pose) {
    invoke(metric, arguments, with_fault(pose));
}

}  // namespace odc::test
