#include "results-parser/render/html/page.hpp"

#include <algorithm>
#include <page_style.hpp>

#include "results-parser/record/version.hpp"

namespace odc {

std::string escaped(std::string_view text) {
    std::string markup;
    while (true) {
        const auto* const special = std::ranges::find_if(text, [](char each) {
            return each == '<' || each == '>' || each == '&' || each == '"' || each == '\'';
        });
        markup.append(text.begin(), special);
        if (special == text.end()) {
            return markup;
        }
        markup += formatted("&#{};", int{*special});
        text = {special + 1, text.end()};
    }
}

std::string colour_class(std::size_t column) {
    constexpr std::size_t colours = 8;
    return "c" + std::to_string(column % colours);
}

Html column_name(std::size_t column, std::string_view label) {
    return html("<span class='name {}'>{}</span>", colour_class(column), label);
}

Html notice(const std::vector<std::string>& sentences) {
    Html items;
    for (const std::string& sentence : sentences) {
        items += html("<li>{}</li>", sentence);
    }
    return sentences.empty() ? Html() : html("<ul class='notice'>{}</ul>\n", items);
}

std::string page(std::string_view title, std::string_view subtitle, Html body) {
    const Html head = html(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="generator" content="opencl-driver-compare {0}">
<title>{1}</title>
<style>
{2}</style>
</head>
<body>
<header><h1>{1}</h1><p>{3}</p></header>
<main>
)",
                           version(), title, Html{page_style}, subtitle);
    // In place, since the body can have megabytes.
    body.markup.insert(0, head.markup);
    body += html("</main>\n<footer>Made by opencl-driver-compare {}</footer>\n</body>\n</html>\n", version());
    return std::move(body.markup);
}

}  // namespace odc
