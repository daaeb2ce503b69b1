#include <algorithm>
#include <cmath>

#include "results-parser/render/html/sections.hpp"
#include "results-parser/render/phrases.hpp"

namespace odc {
namespace {

constexpr std::string_view times = "\u00D7";

bool is_difference(const Tally& tally) {
    return tally.label == label(Verdict::better) || tally.label == label(Verdict::worse);
}

/// The largest gains and the largest losses, from best to worst. Neither side crowds out the other.
std::vector<const ComparedRow*> largest_differences(const std::vector<Tally>& all, std::size_t most) {
    std::vector<const ComparedRow*> better;
    std::vector<const ComparedRow*> worse;
    for (const Tally& tally : all) {
        if (is_difference(tally)) {
            (tally.label == label(Verdict::better) ? better : worse) = tally.rows;
        }
    }
    while (better.size() + worse.size() > most) {
        (better.size() >= worse.size() ? better : worse).pop_back();
    }
    better.insert(better.end(), worse.rbegin(), worse.rend());
    return better;
}

/// A logarithmic scale of gains that takes in zero and all of a chart's bars. A long whisker may run off it.
struct Scale {
    double low = 0;
    double high = 0;

    void take_in(double middle, double margin) {
        const double end = middle + std::copysign(std::min(margin, std::abs(middle) / 2), middle);
        low = std::min(low, end);
        high = std::max(high, end);
    }
    double place(double log_ratio) const {
        return 100 * (std::clamp(log_ratio, low, high) - low) / (high - low);
    }
};

Html difference_line(const Comparison& comparison, const ComparedRow& row, std::size_t column,
                     const Scale& scale) {
    const Cell& cell = row.cells[column];
    const double middle = gain(row, *cell.change);
    const double margin = *cell.change->margin;
    const auto stretch = [&](double from, double to) {
        return formatted("left:{:.2f}%;width:{:.2f}%", scale.place(std::min(from, to)),
                         std::abs(scale.place(to) - scale.place(from)));
    };
    const std::string_view verdict = label(cell.verdict);
    const double size = std::abs(middle);
    return html(
        "<a href='#{}'>{}</a><div class='plot {}'><b style='{}'></b><i class='{}{}' style='{}'></i></div>"
        "<span><span class='{}'>{} {}</span> <small>{} to {}</small></span>\n",
        anchor_of(comparison, row), title_of(row), verdict, stretch(0, middle),
        middle - margin < scale.low ? "open-left" : "", middle + margin > scale.high ? "open-right" : "",
        stretch(middle - margin, middle + margin), verdict, factor_text(std::exp(size), times), verdict,
        factor_text(std::exp(size - margin), ""), factor_text(std::exp(size + margin), ""));
}

Html differences_chart(const Comparison& comparison, std::size_t column, const std::vector<Tally>& all) {
    const std::vector<const ComparedRow*> rows =
        largest_differences(all, comparison.file->columns.size() > 3 ? 8 : 14);
    if (rows.empty()) {
        return html("<p class='soft'>No difference is shown to be real.</p>");
    }
    Scale scale;
    for (const ComparedRow* const row : rows) {
        const Change& change = *row->cells[column].change;
        scale.take_in(gain(*row, change), *change.margin);
    }
    Html lines;
    for (const ComparedRow* const row : rows) {
        lines += difference_line(comparison, *row, column, scale);
    }
    std::size_t real = 0;
    for (const Tally& tally : all) {
        real += is_difference(tally) ? tally.rows.size() : 0;
    }
    return html(
        "<div class='forest' style='--zero:{:.2f}%'>\n{}<small>Logarithmic scale</small>"
        "<div class='ruler'><span>{}</span><span>{}</span></div><span><small>{}</small></span></div>",
        scale.place(0), lines, scale.low < 0 ? "\u2190 worse" : "", scale.high > 0 ? "better \u2192" : "",
        real > rows.size() ? formatted("{} of {} shown", rows.size(), real) : "");
}

/// Names the rows that a reader must not overlook.
Html troubles(const Comparison& comparison, const std::vector<Tally>& all) {
    Html paragraphs;
    for (const Tally& tally : all) {
        if (tally.label != label(Outcome::failed) && tally.label != label(Outcome::wrong)) {
            continue;
        }
        Html links;
        for (const ComparedRow* const row : tally.rows) {
            links += html("{}<a href='#{}'>{}</a>", links.markup.empty() ? "" : ", ",
                          anchor_of(comparison, *row), title_of(*row));
        }
        paragraphs += html("<p><b class='{}'>{}{}:</b> {}</p>", class_of(tally.label), sign_of(tally.label),
                           tally.label, links);
    }
    return paragraphs;
}

Html challenger_card(const Comparison& comparison, std::size_t column) {
    const std::vector<Tally> all = tallies(comparison, column);
    Html chips;
    for (const Tally& tally : all) {
        chips += html("<span class='{}'>{}{} {}</span>", class_of(tally.label), sign_of(tally.label),
                      tally.rows.size(), tally.label);
    }
    return html(
        "<section class='card answer'><h3>{} <span class='soft'>against</span> {}</h3>"
        "<p class='tally'>{}</p>{}{}</section>\n",
        column_name(column, comparison.label(column)), comparison.label(comparison.criteria.baseline), chips,
        troubles(comparison, all), differences_chart(comparison, column, all));
}

Html scores_table(const Comparison& comparison) {
    if (comparison.scores.empty()) {
        return {};
    }
    Html heading;
    for (const std::size_t column : comparison.challengers()) {
        heading += html("<th class='number'>{}</th>", column_name(column, comparison.label(column)));
    }
    Html lines;
    for (const Score& score : comparison.scores) {
        const bool is_overall = &score == &comparison.scores.back();
        Html cells;
        for (const std::size_t column : comparison.challengers()) {
            cells += html("<td class='number'>{}</td>", factor_text(score.columns[column], times));
        }
        lines += html("<tr class='{}'><th>{}</th><td class='number'>{}</td>{}</tr>\n",
                      is_overall ? "total" : "", is_overall ? "Overall" : score.family, score.rows, cells);
    }
    return html(
        "<h2>Geometric means</h2>\n<div class='card scroll'><table><thead><tr><th>Family</th>"
        "<th class='number'>Results</th>{}</tr></thead><tbody>\n{}</tbody></table>"
        "<p><small>Multiples of {}, above 1 being better, over the results that all columns have. "
        "They carry no verdict, and leave out errors of accuracy.</small></p></div>\n",
        heading, lines, comparison.label(comparison.criteria.baseline));
}

/// One column has nothing to differ from, so its answer is its figures.
Html figures_table(const Comparison& comparison) {
    const bool has_limits = std::any_of(comparison.rows.begin(), comparison.rows.end(),
                                        [](const ComparedRow& row) { return share_of_limit(row.cells[0]); });
    Html lines;
    for (const ComparedRow& row : comparison.rows) {
        const Cell& cell = row.cells[0];
        const std::string_view outcome = label(cell.entry->outcome);
        Html cells = html("<td colspan='{}' class='{}'>{}{}</td>", has_limits ? 5 : 4, class_of(outcome),
                          sign_of(outcome), absence_text(*cell.entry));
        if (cell.is_measured()) {
            cells = html(
                "<td class='number'><b>{}</b></td><td>{}</td><td class='number'>{}</td><td "
                "class='number'>{}</td>",
                cell.shown.mean, row.metric().unit, cell.shown.standard_error, cell.sample.trials.size());
            cells += has_limits ? html("<td class='number'>{}</td>", share_text(cell)) : Html();
        }
        lines += html("<tr><td><a href='#{}'>{}</a></td>{}</tr>\n", anchor_of(comparison, row), title_of(row),
                      cells);
    }
    return html(
        "<div class='card scroll'><table><thead><tr><th>Result</th><th class='number'>Mean</th><th>Unit</th>"
        "<th class='number'>SE</th><th "
        "class='number'>N</th>{}</tr></thead><tbody>\n{}</tbody></table></div>\n",
        has_limits ? html("<th class='number'>Of the hardware's limit</th>") : Html(), lines);
}

}  // namespace

Html answer_section(const Comparison& comparison) {
    if (comparison.challengers().empty()) {
        return figures_table(comparison);
    }
    Html cards;
    for (const std::size_t column : comparison.challengers()) {
        cards += challenger_card(comparison, column);
    }
    return html("<div class='cards fitted'>\n{}</div>\n<p><small>{}</small></p>\n{}", cards,
                method_text(comparison), scores_table(comparison));
}

}  // namespace odc
