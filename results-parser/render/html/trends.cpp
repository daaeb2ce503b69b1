// The page of odc history.

#include <algorithm>
#include <cmath>

#include "results-parser/render/history.hpp"
#include "results-parser/render/html/sections.hpp"
#include "results-parser/render/phrases.hpp"

namespace odc {
namespace {

std::string anchor_of(const History& history, const Trend& trend) {
    return formatted("row-{}", &trend - history.trends.data() + 1);
}

/// One row's builds from left to right, on a logarithmic scale.
class TrendChart {
public:
    TrendChart(const History& history, const Trend& trend) : history_(history), trend_(trend) {
        for (const Line& line : trend.lines) {
            low_ = std::min(low_, std::ranges::min(line.values));
            high_ = std::max(high_, std::ranges::max(line.values));
        }
        // A flat line must look flat.
        const double air = std::max(0.05 - (high_ - low_) / 2, 0.05 * (high_ - low_));
        low_ -= air;
        high_ += air;
    }

    Html svg() const {
        Html parts = axes();
        for (const Line& line : trend_.lines) {
            parts += drawn(line, static_cast<std::size_t>(&line - trend_.lines.data()) + 1);
        }
        for (const std::size_t build : history_.new_machines) {
            parts += marker("break", build, "", "other hardware from " + history_.column(build).label);
        }
        double free_from = 0;
        for (const Step& step : trend_.steps) {
            const std::string text =
                step.is_of_level() ? step_text(trend_, step) : std::string(label(step.to));
            constexpr double room_for_text = 90;
            const bool has_room = x_of(step.build) >= free_from;
            free_from =
                has_room ? std::max(x_of(step.build), left + room_for_text / 2) + room_for_text : free_from;
            parts +=
                marker(step.is_worse ? "worse" : "better", step.build, has_room ? text : "",
                       formatted("{} in {}", step_text(trend_, step), history_.column(step.build).label));
        }
        return html("<svg class='chart trend' viewBox='0 0 {} {}' role='img' aria-label='{}'>{}</svg>", width,
                    height, trend_.row.name, parts);
    }

private:
    static constexpr double width = 560;
    static constexpr double height = 170;
    static constexpr double left = 58;
    static constexpr double right = width - 10;
    static constexpr double top = 22;
    static constexpr double bottom = height - 26;

    double x_of(std::size_t build) const {
        return left + (right - left) * (static_cast<double>(build) + 0.5) /
                          static_cast<double>(history_.columns.size());
    }
    double y_of(double value) const { return bottom + (top - bottom) * (value - low_) / (high_ - low_); }

    Html axes() const {
        Html parts =
            html("<text x='{0}' y='{2}'>{3}</text><text x='{1}' y='{2}' text-anchor='end'>{4}</text>", left,
                 right, height - 8, shortened(history_.column(0).label, 36),
                 shortened(history_.column(history_.columns.size() - 1).label, 36));
        for (const double share : trend_.lines.empty() ? std::vector<double>() : std::vector{0.0, 0.5, 1.0}) {
            const double value = std::lerp(low_, high_, share);
            parts += html(
                "<line x1='{0}' x2='{1}' y1='{2:.1f}' y2='{2:.1f}'/><text x='{3}' y='{2:.1f}' dy='.35em' "
                "text-anchor='end'>{4}</text>",
                left, right, y_of(value), left - 6, decimal(std::exp(value), 3));
        }
        return parts;
    }

    Html drawn(const Line& line, std::size_t colour) const {
        std::string dots;
        for (std::size_t index = 0; index < line.builds.size(); ++index) {
            dots += formatted("M{:.1f} {:.1f}h0", x_of(line.builds[index]), y_of(line.values[index]));
        }
        std::string levels;
        for (const Level& level : line.levels) {
            levels += formatted("M{:.1f} {:.1f}H{:.1f}", x_of(line.builds[level.first]), y_of(level.value),
                                x_of(line.builds[level.end - 1]));
        }
        constexpr std::size_t many_builds = 100;
        return html("<path class='dots {}' stroke-width='{}' d='{}'/><path class='levels' d='{}'/>",
                    colour_class(colour), history_.columns.size() > many_builds ? 2.5 : 6.0, dots, levels);
    }

    Html marker(std::string_view kind, std::size_t build, const std::string& text,
                const std::string& tip) const {
        const double x = build > 0 ? (x_of(build - 1) + x_of(build)) / 2 : left;
        return html(
            "<g class='marker {0}'><title>{1}</title><path d='M{2:.1f} {3}V{4}'/><text x='{5:.1f}' y='{6}' "
            "text-anchor='middle'>{7}</text></g>",
            kind, tip, x, top - 4, bottom, std::clamp(x, left + 35, right - 35), top - 9, text);
    }

    const History& history_;
    const Trend& trend_;
    double low_ = HUGE_VAL;
    double high_ = -HUGE_VAL;
};

Html steps_section(const History& history) {
    const Table table = steps_table(history);
    const std::vector<RowStep> steps = all_steps(history);
    Html heading;
    for (const std::string& word : table.front()) {
        heading += html("<th>{}</th>", word);
    }
    Html lines;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const auto& [trend, step] = steps[index];
        const std::vector<std::string>& fields = table[index + 1];
        const char* const verdict = step->is_worse ? "worse" : "better";
        lines += html(
            "<tr><td><a href='#{}'>{}</a></td><td><span class='{}'>{}{}</span> "
            "<small>{}</small></td><td>{}</td><td>{}</td><td>{}</td></tr>\n",
            anchor_of(history, *trend), fields[0], verdict, sign_of(verdict), fields[1],
            history.entry(*trend, step->build).cause, fields[2], fields[3], fields[4]);
    }
    return steps.empty() ? Html()
                         : html(
                               "<div class='card "
                               "scroll'><table><thead><tr>{}</tr></thead><tbody>\n{}</tbody></table></div>\n",
                               heading, lines);
}

}  // namespace

std::string to_html(const History& history, const std::string& title) {
    Html sentences;
    for (const std::string& sentence : conclusion(history)) {
        sentences += html("<p>{}</p>", sentence);
    }
    Html body = html("<div class='conclusion'>{}</div>\n{}", sentences, steps_section(history));
    for (const bool have_steps : {true, false}) {
        Html cards;
        for (const Trend& trend : history.trends) {
            if (trend.steps.empty() != have_steps) {
                cards += html(
                    "<section class='card' id='{}'><div "
                    "class='heading'><h3>{}</h3><span>{}</span></div>{}</section>\n",
                    anchor_of(history, trend), trend.row.name, scale_text(trend.row.metric()),
                    TrendChart(history, trend).svg());
            }
        }
        body += cards.markup.empty() ? Html()
                                     : html("<h2>{}</h2>\n<div class='cards'>\n{}</div>\n",
                                            have_steps ? "Rows with steps" : "Rows without steps", cards);
    }
    body += html(
        "<p><small>A dot is a build's mean, and a line the level of its stretch. The scales are logarithmic, "
        "and do not start at zero. Steps of up to {}% are left out.</small></p>\n",
        history.threshold_percent);
    const auto day_of = [&](std::size_t build) { return history.column(build).timestamp.substr(0, 10); };
    const std::string last_day = day_of(history.columns.size() - 1);
    return page(title.empty() ? "History" : title,
                day_of(0) == last_day ? last_day : formatted("{} to {}", day_of(0), last_day),
                std::move(body));
}

}  // namespace odc
