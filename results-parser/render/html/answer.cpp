#include <algorithm>

#include "results-parser/render/html/sections.hpp"
#include "results-parser/render/phrases.hpp"

namespace odc {
namespace {

Html gap_line(const Comparison& comparison, const Gap& gap, std::size_t column) {
    const ComparedRow& row = *gap.row;
    const std::string style = formatted("{}{}", label(gap.is_gain ? Verdict::better : Verdict::worse),
                                        gap.is_decided ? "" : " undecided");
    const Html whisker = gap.interval
                             ? html("<i class='{} {}' style='{}'></i>", gap.runs_off_left ? "open-left" : "",
                                    gap.runs_off_right ? "open-right" : "", style_of(*gap.interval))
                             : Html();
    return html(
        "<a href='#{}'>{}</a><div class='plot {}'><b style='{}'></b>{}</div>"
        "<span><span class='{}'>{}</span> <small>{}</small></span>\n",
        anchor_of(comparison, row), title_of(row), style, style_of(gap.bar), whisker, style,
        brief_verdict(row, column),
        gap.is_decided ? interval_text(row.metric(), *row.cells[column].change) : "undecided");
}

Html gaps_chart(const Comparison& comparison, std::size_t column) {
    const GapChart chart = gaps_of(comparison, column);
    if (chart.gaps.empty()) {
        return html("<p class='soft'>{}</p>", no_gaps_text(comparison, column));
    }
    Html lines;
    for (const Gap& gap : chart.gaps) {
        lines += gap_line(comparison, gap, column);
    }
    return html(
        "<div class='forest' style='--zero:{:.2f}%'>\n{}<span></span>"
        "<div class='ruler'><span>{}</span><span>{}</span></div></div><p><small>{}</small></p>",
        chart.zero, lines, chart.zero > 0 ? "\u2190 worse" : "", chart.zero < 100 ? "better \u2192" : "",
        caption_of(chart));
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
        troubles(comparison, all), gaps_chart(comparison, column));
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
            cells += html("<td class='number'>{}</td>", factor_text(score.columns[column]));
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
    const bool has_limits = std::ranges::any_of(
        comparison.rows, [](const ComparedRow& row) { return share_of_limit(row.cells[0]).has_value(); });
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
