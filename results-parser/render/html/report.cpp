#include <algorithm>
#include <map>
#include <ranges>

#include "results-parser/record/facts.hpp"
#include "results-parser/render/caveats.hpp"
#include "results-parser/render/conclusion.hpp"
#include "results-parser/render/formats.hpp"
#include "results-parser/render/html/sections.hpp"
#include "results-parser/render/phrases.hpp"

namespace odc {

std::string page_title(const Comparison& comparison) {
    const ResultFile& file = *comparison.file;
    if (!comparison.title.empty()) {
        return comparison.title;
    }
    if (file.columns.size() > 3) {
        return file.title.empty() ? "Comparison" : file.title;
    }
    return joined({std::from_range, std::views::transform(file.columns, &Column::label)}, " vs. ");
}

std::string page_subtitle(const Comparison& comparison) {
    const ResultFile& file = *comparison.file;
    std::string subtitle = counted(comparison.rows.size(), "result");
    const std::string device = device_of(file.columns.front());
    bool is_one_device = !device.empty();
    std::string last_day;
    for (const Column& column : file.columns) {
        is_one_device = is_one_device && device_of(column) == device;
        last_day = std::max(last_day, column.timestamp.substr(0, column.timestamp.find(' ')));
    }
    subtitle += file.columns.size() > 3 ? formatted(" in {} columns", file.columns.size()) : "";
    subtitle += is_one_device ? " on " + device : "";
    return last_day.empty() ? subtitle : subtitle + ", " + last_day;
}

std::string style_of(const Stretch& stretch) {
    return formatted("left:{:.2f}%;width:{:.2f}%", stretch.left, stretch.width);
}

std::string anchor_of(const Comparison& comparison, const ComparedRow& row) {
    return formatted("result-{}", &row - comparison.rows.data() + 1);
}

std::string_view class_of(std::string_view label) {
    return label.substr(0, label.find(' '));
}

Html sign_of(std::string_view word) {
    static const std::map<std::string_view, const char*> signs{{label(Verdict::better), "&#9650; "},
                                                               {label(Verdict::worse), "&#9660; "},
                                                               {label(Verdict::same), "= "},
                                                               {label(Verdict::inconclusive), "? "},
                                                               {label(Outcome::failed), "&#10005; "},
                                                               {label(Outcome::wrong), "! "},
                                                               {label(Outcome::unsupported), "&#8856; "}};
    const auto sign = signs.find(word);
    return {sign == signs.end() ? "" : sign->second};
}

std::string to_html(const Comparison& comparison) {
    Html sentences;
    for (const std::string& sentence : conclusion(comparison)) {
        sentences += html("<p>{}</p>", sentence);
    }
    Html body = html("<div class='conclusion'>{}</div>\n{}", sentences, notice(caveats(comparison)));
    body += answer_section(comparison);
    body += systems_section(comparison);
    add_results(comparison, body);
    return page(page_title(comparison), page_subtitle(comparison), std::move(body));
}

}  // namespace odc
