#pragma once

#include <string>
#include <vector>

#include "results-parser/record/result_file.hpp"
#include "runner/binaries.hpp"

namespace odc {

/// The processor's name or the card's, whatever the driver calls it.
std::string model_of(const DeviceInfo& device);

/// A column for each, with what a reader needs to repeat the run.
std::vector<Column> describe_columns(const std::vector<Configuration>& configurations);

/// Enters a trial's result, a failure too.
void record(Entry& entry, const Result& result);

/// How the binaries were compiled.
CompilerUse our_compiler();

/// The local time, in strftime's `format`.
std::string time_now(const char* format);

}  // namespace odc
