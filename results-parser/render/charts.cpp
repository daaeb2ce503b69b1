#include "results-parser/render/charts.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "results-parser/render/phrases.hpp"

namespace odc {
namespace {

/// 0 where it is not known, or so far off that it would leave the bars too short to compare.
double limit_of(const Cell& cell, double longest_bar) {
    return share_of_limit(cell) && cell.entry->limit->value < 4 * longest_bar ? cell.entry->limit->value : 0;
}

}  // namespace

GapChart gaps_of(const Comparison& comparison, std::size_t column) {
    const auto change_of = [&](const ComparedRow* row) { return *row->cells[column].change; };
    const auto gain_of = [&](const ComparedRow* row) { return gain(row->metric(), change_of(row).estimate); };
    std::vector<const ComparedRow*> rows = by_size_of_change(comparison, column);
    std::erase_if(rows, [&](const ComparedRow* row) {
        const bool is_large =
            std::abs(gain_of(row)) > std::log(1.1) && change_of(row).verdict != Verdict::same;
        return row->metric().direction == Direction::unknown || !(is_large || change_of(row).is_difference());
    });

    GapChart chart;
    const std::size_t room = comparison.file->columns.size() > 3 ? 8 : 14;
    auto gains =
        static_cast<std::size_t>(std::ranges::count_if(rows, [&](auto* row) { return gain_of(row) > 0; }));
    // The side with more rows gives way, so that neither crowds out the other.
    for (; rows.size() > room; ++chart.left_out) {
        const bool drops_gain = 2 * gains >= rows.size();
        const auto is_of_side = [&](const ComparedRow* row) { return (gain_of(row) > 0) == drops_gain; };
        rows.erase(std::ranges::find_if(std::views::reverse(rows), is_of_side).base() - 1);
        gains -= drops_gain ? 1 : 0;
    }

    // The scale takes in zero and all bars. A long interval may run off it.
    double low = 0;
    double high = 0;
    for (const ComparedRow* const row : rows) {
        const double middle = gain_of(row);
        const double end =
            middle + std::copysign(std::min(change_of(row).margin.value_or(0), std::abs(middle) / 2), middle);
        low = std::min(low, end);
        high = std::max(high, end);
    }
    const auto place = [&](double value) {
        return 100 * (std::clamp(value, low, high) - low) / (high - low);
    };
    const auto stretch = [&](double from, double to) {
        return Stretch{place(from), place(to) - place(from)};
    };
    for (const ComparedRow* const row : rows) {
        const double middle = gain_of(row);
        const std::optional<double> margin = change_of(row).margin;
        Gap& gap = chart.gaps.emplace_back(Gap{row, change_of(row).is_difference(), middle > 0,
                                               stretch(std::min(middle, 0.0), std::max(middle, 0.0))});
        if (margin) {
            gap.interval = stretch(middle - *margin, middle + *margin);
            gap.runs_off_left = middle - *margin < low;
            gap.runs_off_right = middle + *margin > high;
        }
        chart.zero = place(0);
    }
    return chart;
}

std::string no_gaps_text(const Comparison& comparison, std::size_t column) {
    return by_size_of_change(comparison, column).empty()
               ? "There are no figures to compare."
               : "No result is shown to be better or worse, and none looks over 10% so.";
}

std::string caption_of(const GapChart& chart) {
    std::string caption = "Logarithmic scale; whiskers are intervals";
    if (!std::ranges::all_of(chart.gaps, &Gap::is_decided)) {
        caption += "; hollow and ? mean undecided";
    }
    const std::size_t shown = chart.gaps.size();
    return chart.left_out == 0 ? caption
                               : formatted("{}; {} of {} shown", caption, shown, shown + chart.left_out);
}

std::vector<Bar> bars_of(const ComparedRow& row) {
    double longest_bar = 0;
    for (const Cell& cell : row.cells) {
        longest_bar = std::max(longest_bar, cell.sample.mean + cell.sample.standard_error);
    }
    double longest = longest_bar;
    for (const Cell& cell : row.cells) {
        longest = std::max(longest, limit_of(cell, longest_bar));
    }
    const auto place = [&](double value) { return longest > 0 ? 100 * std::max(value, 0.0) / longest : 0.0; };
    std::vector<Bar> bars;
    bars.reserve(row.cells.size());
    for (const Cell& cell : row.cells) {
        const Sample& sample = cell.sample;
        Bar& bar = bars.emplace_back(Bar{place(sample.mean)});
        if (const double low = place(sample.mean - sample.standard_error); sample.trials.size() > 1) {
            bar.whisker = {low, place(sample.mean + sample.standard_error) - low};
        }
        if (const double limit = limit_of(cell, longest_bar); limit > 0) {
            bar.limit = place(limit);
        }
    }
    return bars;
}

}  // namespace odc
