#include "results-parser/render/table.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "results-parser/record/text.hpp"

namespace odc {
namespace {

std::size_t characters_in(std::string_view utf8) {
    return static_cast<std::size_t>(std::ranges::count_if(
        utf8, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }));
}

std::string csv_text(std::string_view text) {
    std::string inert = text.find_first_of("=+-@") == 0 ? "'" : "";
    for (const char character : text) {
        inert.append(character == '"' ? 2 : 1, character);
    }
    return text.find_first_of(",;\"") == std::string_view::npos ? inert : '"' + inert + '"';
}

}  // namespace

std::string aligned(const Table& table, std::string_view alignment) {
    // One very long name must not push all other lines off the screen.
    constexpr std::size_t widest = 100;
    const auto runs_on = [&](const std::vector<std::string>& line, std::size_t column) {
        return column + 1 == line.size() && line.size() < alignment.size();
    };
    std::vector<std::size_t> widths(alignment.size());
    for (const std::vector<std::string>& line : table) {
        for (std::size_t column = 0; column < line.size() && !runs_on(line, column); ++column) {
            widths[column] = std::clamp(characters_in(line[column]), widths[column], widest);
        }
    }
    std::string text;
    for (const std::vector<std::string>& line : table) {
        std::string padded;
        for (std::size_t column = 0; column < line.size(); ++column) {
            const std::string gap(widths[column] - std::min(widths[column], characters_in(line[column])),
                                  ' ');
            const bool on_left = alignment[column] == 'l' || runs_on(line, column);
            padded += (on_left ? line[column] + gap : gap + line[column]) + "  ";
        }
        text += padded.substr(0, padded.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

std::string folded(const Table& table, std::string_view alignment) {
    constexpr std::size_t widest_name = 28;
    constexpr std::size_t widest_other = 16;
    constexpr std::size_t longest_unbroken = 10;
    std::vector<std::size_t> widths(alignment.size());
    for (std::size_t column = 0; column < widths.size(); ++column) {
        for (const std::string& word : split(table.front()[column], " ")) {
            widths[column] = std::clamp(characters_in(word), widths[column], longest_unbroken);
        }
        for (std::size_t line = 1; line < table.size(); ++line) {
            widths[column] = std::clamp(characters_in(table[line][column]), widths[column],
                                        column == 0 ? widest_name : widest_other);
        }
    }
    Table lines;
    for (const std::vector<std::string>& line : table) {
        // The fields of a line end together, so that figures stand beside the end of a long name.
        Table upwards(1, std::vector<std::string>(line.size()));
        for (std::size_t column = 0; column < line.size(); ++column) {
            const std::vector<std::string> pieces =
                characters_in(line[column]) <= widths[column]
                    ? std::vector{line[column]}
                    : split(wrapped(line[column], 0, widths[column]), "\n");
            upwards.resize(std::max(upwards.size(), pieces.size()), std::vector<std::string>(line.size()));
            for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
                upwards[piece][column] = pieces[pieces.size() - 1 - piece];
            }
        }
        lines.append_range(std::views::reverse(upwards));
    }
    return aligned(lines, alignment);
}

std::string in_parts(const Table& table, std::string_view alignment, std::size_t kept) {
    const auto part = [&](std::size_t first, std::size_t end) {
        Table lines;
        for (const std::vector<std::string>& line : table) {
            lines.emplace_back(line.data(), line.data() + kept);
            lines.back().insert(lines.back().end(), line.data() + first, line.data() + end);
        }
        return folded(lines,
                      formatted("{}{}", alignment.substr(0, kept), alignment.substr(first, end - first)));
    };
    std::vector<std::string> parts;
    for (std::size_t first = kept, end = first; first < alignment.size() || parts.empty(); first = end) {
        end = std::min(first + 1, alignment.size());
        while (end < alignment.size() && fits_terminal(part(first, end + 1))) {
            ++end;
        }
        parts.push_back(part(first, end));
    }
    return joined(parts, "\n");
}

bool fits_terminal(std::string_view text) {
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find('\n', start), text.size());
        if (characters_in(text.substr(start, end - start)) > terminal_width) {
            return false;
        }
    }
    return true;
}

std::string wrapped(std::string_view text, std::size_t indent, std::size_t width) {
    std::string lines(text.substr(0, text.find_first_not_of(' ')));
    std::size_t used = lines.size();
    const auto break_line = [&] {
        lines += '\n' + std::string(indent, ' ');
        used = indent;
    };
    bool is_first = true;
    for (const std::string& word : split(text, " ")) {
        if (!std::exchange(is_first, false) && used + 1 + characters_in(word) > width) {
            break_line();
        } else if (!lines.empty() && lines.back() != ' ') {
            lines += ' ';
            ++used;
        }
        for (const char byte : word) {
            const std::size_t characters = characters_in({&byte, 1});
            if (used + characters > width) {
                break_line();
            }
            lines += byte;
            used += characters;
        }
    }
    return lines + '\n';
}

std::string markdown_text(std::string_view text) {
    std::string inert;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char character = text[index];
        const bool starts_link = text.substr(index).starts_with("://") ||
                                 (character == '.' && text.substr(0, index).ends_with("www"));
        if (std::string_view("<>&").contains(character)) {
            inert += formatted("&#{};", int{character});
        } else if (character == '@' || character == '#') {
            inert +=
                formatted("{}&#8288;", character);  // a word joiner, so that a forge links nobody and nothing
        } else if (starts_link || std::string_view("\\`*_[]|~$").contains(character)) {
            inert += {'\\', character};
        } else {
            inert += character;
        }
    }
    return inert;
}

std::string markdown_table(const Table& table, std::string_view alignment) {
    std::string text;
    for (const std::vector<std::string>& line : table) {
        for (std::size_t column = 0; column < alignment.size(); ++column) {
            text += formatted("| {} ", column < line.size() ? markdown_text(line[column]) : "");
        }
        text += "|\n";
        if (&line == &table.front()) {
            for (const char side : alignment) {
                text += side == 'l' ? "|---" : "|--:";
            }
            text += "|\n";
        }
    }
    return text;
}

std::string csv_table(const Table& table, std::string_view alignment) {
    std::string text;
    for (std::vector<std::string> line : table) {
        line.resize(alignment.size());
        for (std::size_t column = 0; column < line.size(); ++column) {
            if (alignment[column] == 'l') {
                line[column] = csv_text(line[column]);
            }
        }
        text += joined(line, ",") + '\n';
    }
    return text;
}

}  // namespace odc
