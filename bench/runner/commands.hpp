#pragma once

#include <string_view>

#include "results-parser/record/failure.hpp"
#include "runner/arguments.hpp"

namespace odc {

Exit check_command(const Arguments& arguments);
Exit run_command(const Arguments& arguments);
Exit sweep_command(const Arguments& arguments);
Exit compare_command(const Arguments& arguments);
Exit report_command(const Arguments& arguments);
Exit devices_command(const Arguments& arguments);
Exit metrics_command(const Arguments& arguments);

/// To stdout. Throws a Failure if that is full or closed.
void print(std::string_view text);

}  // namespace odc
