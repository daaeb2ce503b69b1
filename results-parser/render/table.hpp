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

/// `text` broken into lines for a terminal, all but the first indented by `indent` spaces. It breaks at the
/// space that ends a `separator`.
std::string wrapped(std::string_view text, std::size_t indent, std::string_view separator = " ",
                    std::size_t width = 100);

/// Text that a Markdown page shows as it is.
std::string markdown_text(std::string_view text);
std::string markdown_table(const Table& table, std::string_view alignment);

/// The columns with an 'l' in `alignment` hold text, which a spreadsheet must not take for a formula.
std::string csv_table(const Table& table, std::string_view alignment);

}  // namespace odc
