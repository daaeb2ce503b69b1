#pragma once

#include <string>
#include <vector>

#include "results-parser/record/result_file.hpp"
#include "runner/arguments.hpp"
#include "runner/binaries.hpp"

namespace odc {

/// What a run set out to do, as a column keeps it until the run ends: "fp32 md5 --trials 8".
std::string plan_text(const Arguments& arguments, const std::vector<const Metric*>& chosen);

/// The columns of `earlier` that --resume goes on with: those of the run that the first configuration with a
/// label of the file belongs to, or else of the last run. Gives the configurations those columns' order and
/// labels. Throws a Failure unless each column has a configuration with its driver's build, device and
/// settings.
std::vector<Column> columns_to_resume(const ResultFile& earlier, const Arguments& arguments,
                                      std::vector<Configuration>& configurations);

/// `arguments`, with what they leave open taken from the run that `column` belongs to.
Arguments resumed_arguments(Arguments arguments, const ResultFile& earlier, const Column& column);

/// A result file has no paths. So this throws a Failure unless `chosen` has the users' kernels that the run
/// of `column` has yet to finish, or if it is empty and that run had any.
void require_kernels_of(const ResultFile& earlier, const Column& column,
                        const std::vector<const Metric*>& chosen);

}  // namespace odc
