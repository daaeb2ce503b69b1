#pragma once

#include <string_view>

#include "results-parser/record/failure.hpp"
#include "results-parser/record/names.hpp"
#include "results-parser/record/text.hpp"
#include "runner/arguments.hpp"

namespace odc {

Exit check_command(const Arguments& arguments);
Exit run_command(const Arguments& arguments);
Exit sweep_command(const Arguments& arguments);
Exit compare_command(const Arguments& arguments);
Exit report_command(const Arguments& arguments);
Exit history_command(const Arguments& arguments);
Exit bisect_command(const Arguments& arguments);
Exit devices_command(const Arguments& arguments);
Exit metrics_command(const Arguments& arguments);

/// The writer that --format means. Throws a Failure that lists the names if there is none.
template <typename Writer>
Writer format_named(const std::string& wanted, const std::vector<std::pair<std::string, Writer>>& formats) {
    std::vector<std::string> names;
    for (const auto& [name, writer] : formats) {
        if (names.emplace_back(name) == wanted) {
            return writer;
        }
    }
    throw Failure(Exit::usage, formatted("--format takes {} or {}, not '{}'.{}",
                                         joined({names.begin(), names.end() - 1}, ", "), names.back(),
                                         one_line(wanted), suggestion(wanted, names)));
}

/// To stdout. Throws a Failure if that is full or closed.
void print(std::string_view text);

}  // namespace odc
