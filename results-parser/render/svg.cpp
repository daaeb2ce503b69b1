#include "results-parser/render/svg.hpp"

#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <set>

#include "results-parser/render/caveats.hpp"
#include "results-parser/render/charts.hpp"
#include "results-parser/render/conclusion.hpp"
#include "results-parser/render/formats.hpp"
#include "results-parser/render/html/page.hpp"
#include "results-parser/render/phrases.hpp"
#include "results-parser/render/table.hpp"

namespace odc {
namespace {

constexpr double width = 720;
constexpr double margin = 20;
constexpr double right_edge = width - margin;

struct Style {
    double size;
    const char* colour;
    const char* weight = "normal";

    /// SVG does not wrap text, and does not tell its width. This many fit in the widest common sans-serif.
    std::size_t letters_in(double room) const { return static_cast<std::size_t>(room / (0.56 * size)); }
};

constexpr const char* ink = "#1b2230";
constexpr const char* soft = "#5a6474";
constexpr Style headline{16, ink, "bold"};
constexpr Style strong{13, ink, "bold"};
constexpr Style plain{13, ink};
constexpr Style small{11, soft};
constexpr std::array column_colours{"#8a97ab", "#3b82d6", "#d99a1e", "#a070d0",
                                    "#22a5a5", "#d9679b", "#7fa632", "#a9765a"};

const char* colour_of(bool is_gain) {
    return is_gain ? "#0b7a5a" : "#c2410c";
}

/// Draws from top to bottom. `y` is the top of the line that is being drawn.
class Canvas {
public:
    double y = margin - 4;

    void text(double x, std::string_view words, const Style& style, const char* anchor = "start") {
        body_ += html(
            "<text x='{}' y='{:.1f}' font-size='{}' fill='{}' font-weight='{}' text-anchor='{}'>{}</text>\n",
            x, y + style.size, style.size, style.colour, style.weight, anchor, words);
    }

    void paragraph(std::string_view words, const Style& style, double room = right_edge - margin) {
        for (const std::string& line : split(wrapped(words, 0, style.letters_in(room)), "\n")) {
            text(margin, line, style);
            y += 1.4 * style.size;
        }
    }

    /// From here on, a Stretch is a share of this part of the width.
    void plot_between(double from, double to) { plot_ = {from, to - from}; }
    double x_of(double share) const { return plot_.left + share / 100 * plot_.width; }

    void box(const Stretch& stretch, const char* fill, const char* outline = "none",
             const char* dashes = "none") {
        body_ += html(
            "<rect x='{:.1f}' y='{:.1f}' width='{:.1f}' height='{}' fill='{}' stroke='{}' "
            "stroke-dasharray='{}'/>\n",
            x_of(stretch.left), y + 1, std::max(1.0, stretch.width / 100 * plot_.width), bar_height, fill,
            outline, dashes);
    }

    void whisker(const Stretch& stretch, bool is_open_left = false, bool is_open_right = false) {
        constexpr std::string_view cap = "m0 -4v8m0 -4";
        body_ += html("<path d='M{:.1f} {:.1f}{}H{:.1f}{}' stroke='{}' fill='none'/>\n", x_of(stretch.left),
                      y + 1 + bar_height / 2, is_open_left ? "" : cap, x_of(stretch.left + stretch.width),
                      is_open_right ? "" : cap, ink);
    }

    void axis(double share, double top) {
        body_ += html("<path d='M{:.1f} {:.1f}V{:.1f}' stroke='{}'/>\n", x_of(share), top, y, soft);
    }

    std::string svg(std::string_view title) const {
        return html(
                   "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1:.0f}' viewBox='0 0 {0} "
                   "{1:.0f}' "
                   "font-family='Helvetica, Arial, sans-serif' role='img'>\n<title>{2}</title>\n"
                   "<rect width='100%' height='100%' fill='#fff'/>\n{3}</svg>\n",
                   width, y + margin - 4, title, body_)
            .markup;
    }

private:
    static constexpr double bar_height = 14;

    Html body_;
    Stretch plot_;
};

void draw_gaps(Canvas& canvas, const Comparison& comparison, std::size_t column) {
    constexpr double names_width = 200;
    canvas.y += 12;
    canvas.paragraph(
        formatted("{} against {}", comparison.label(column), comparison.label(comparison.criteria.baseline)),
        strong);
    const GapChart chart = gaps_of(comparison, column);
    if (chart.gaps.empty()) {
        canvas.paragraph(no_gaps_text(comparison, column), plain);
        return;
    }
    canvas.plot_between(margin + names_width + 10, right_edge - 115);
    const double top = canvas.y += 4;
    for (const Gap& gap : chart.gaps) {
        const char* const colour = colour_of(gap.is_gain);
        canvas.box(gap.bar, gap.is_decided ? (gap.is_gain ? "#79b6a4" : "#dd9679") : "none",
                   gap.is_decided ? "none" : colour);
        if (gap.interval) {
            canvas.whisker(*gap.interval, gap.runs_off_left, gap.runs_off_right);
        }
        canvas.text(right_edge, brief_verdict(*gap.row, column),
                    {plain.size, colour, gap.is_decided ? "bold" : "normal"}, "end");
        canvas.paragraph(title_of(*gap.row), plain, names_width);
        canvas.y += 3;
    }
    canvas.axis(chart.zero, top);
    canvas.y += 2;
    canvas.paragraph(caption_of(chart), small);
}

std::string summary_chart(const Comparison& comparison) {
    Canvas canvas;
    canvas.paragraph(page_title(comparison), headline);
    canvas.paragraph(page_subtitle(comparison), small);
    for (const std::string& sentence : conclusion(comparison)) {
        canvas.y += 5;
        canvas.paragraph(sentence, plain);
    }
    for (const std::size_t column : comparison.challengers()) {
        draw_gaps(canvas, comparison, column);
    }
    // A chart is passed on without its page.
    canvas.y += 6;
    for (const std::string& caveat : caveats(comparison)) {
        canvas.paragraph(caveat, small);
    }
    return canvas.svg(page_title(comparison));
}

std::string result_chart(const Comparison& comparison, const ComparedRow& row) {
    Canvas canvas;
    canvas.paragraph(title_of(row), headline);
    canvas.paragraph(scale_text(row.metric()), small);
    canvas.plot_between(margin, right_edge);
    const std::vector<Bar> bars = bars_of(row);
    for (std::size_t column = 0; column < bars.size(); ++column) {
        const Cell& cell = row.cells[column];
        const Bar& bar = bars[column];
        canvas.y += 8;
        canvas.text(right_edge, cell.shown.mean, strong, "end");
        canvas.paragraph(comparison.label(column), plain, right_edge - margin - 120);
        if (!cell.is_measured()) {
            canvas.paragraph(absence_text(*cell.entry),
                             {small.size, is_broken(cell.entry->outcome) ? colour_of(false) : soft});
            continue;
        }
        if (bar.limit) {
            canvas.box({0, *bar.limit}, "none", soft, "3 3");
        }
        canvas.box({0, bar.length}, column_colours.at(column % column_colours.size()));
        if (bar.whisker) {
            canvas.whisker(*bar.whisker);
        }
        canvas.y += 19;
        std::string details = precision_text(cell);
        append_once(details, full_verdict(comparison, row, column));
        append_once(details, notes_text(comparison, row, column));
        canvas.paragraph(details, small);
    }
    return canvas.svg(title_of(row));
}

}  // namespace

std::vector<ChartFile> to_svgs(const Comparison& comparison) {
    std::vector<ChartFile> files;
    if (!comparison.challengers().empty()) {
        files.push_back({"summary.svg", summary_chart(comparison)});
    }
    std::set<std::string> stems{"summary"};
    for (const ComparedRow& row : comparison.rows) {
        const std::string wanted = boost::algorithm::to_lower_copy(file_name_from(row.name));
        std::string stem = wanted;
        for (int number = 2; !stems.insert(stem).second; ++number) {
            stem = formatted("{}-{}", wanted, number);
        }
        files.push_back({stem + ".svg", result_chart(comparison, row)});
    }
    return files;
}

}  // namespace odc
