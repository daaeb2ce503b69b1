#pragma once

#include <string>

#include "results-parser/render/table.hpp"
#include "results-parser/statistics/history.hpp"

namespace odc {

std::string to_text(const History& history);
std::string to_markdown(const History& history);
std::string to_json(const History& history);
/// One page that needs no other file. The title may be empty.
std::string to_html(const History& history, const std::string& title);

/// Throws a Failure that lists what the gate finds in the latest build, if it finds anything.
void require_no_regression(const History& history);

// What the formats share. None is escaped.

/// What a history opens with.
std::vector<std::string> conclusion(const History& history);
/// "5.2% worse", "now unsupported" or "measured again".
std::string step_text(const Trend& trend, const Step& step);

struct RowStep {
    const Trend* trend;
    const Step* step;
};

/// The latest first.
std::vector<RowStep> all_steps(const History& history);
/// A heading, and a line for each of those.
Table steps_table(const History& history);

}  // namespace odc
