#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace odc {

/// Lines of fields, the first of them the heading.
using Table = std::vector<std::vector<std::string>>;

/// For a terminal. `alignment` has an 'l' or an 'r' for each column. Where a line has fewer fields than that,
/// its last runs on without widening its column.
std::string aligned(const Table& table, std::string_view alignment);

/// The same, with headings that are wider than their figures, and very long fields, folded over several
/// lines.
std::string folded(const Table& table, std::string_view alignment);
/// That, in as many parts as a terminal needs. Each repeats the first `kept` columns.
std::string in_parts(const Table& table, std::string_view alignment, std::size_t kept);

constexpr std::size_t terminal_width = 80;
bool fits_terminal(std::string_view text);

/// `text` broken into lines, all but the first indented by `indent` spaces.
std::string wrapped(std::string_view text, std::size_t indent, std::size_t width = terminal_width);

/// Text that a Markdown page shows as it is.
std::string markdown_text(std::string_view text);
std::string markdown_table(const Table& table, std::string_view alignment);

/// The columns with an 'l' in `alignment` hold text, which a spreadsheet must not take for a formula.
std::string csv_table(const Table& table, std::string_view alignment);

}  // namespace odc
