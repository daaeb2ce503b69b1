#include "results-parser/render/conclusion.hpp"

#include <algorithm>
#include <cmath>

#include "results-parser/render/phrases.hpp"
#include "results-parser/statistics/shapes.hpp"

namespace odc {
namespace {

using Rows = std::vector<const ComparedRow*>;

constexpr std::size_t most_named = 2;

/// A column's rows against the baseline, the largest change first.
struct Standing {
    Rows better;
    Rows worse;
    Rows same;
    std::size_t undecided = 0;
    double net_gain = 0;  // over the rows that differ

    Standing(const Comparison& comparison, std::size_t column) {
        for (const ComparedRow* const row : by_size_of_change(comparison, column)) {
            const Change& change = *row->cells[column].change;
            if (change.is_difference()) {
                (change.verdict == Verdict::better ? better : worse).push_back(row);
                net_gain += gain(row->metric(), change.estimate);
            } else if (change.verdict == Verdict::same) {
                same.push_back(row);
            } else {
                ++undecided;
            }
        }
    }
};

/// "worse in 9 results, most in compile (2.01x) and loop-read (44.2%)".
std::string differences_text(Verdict verdict, const Rows& rows, std::size_t column) {
    std::vector<std::string> largest;
    for (std::size_t index = 0; index < std::min(rows.size(), most_named); ++index) {
        const ComparedRow& row = *rows[index];
        largest.push_back(formatted("{} ({})", row.name, size_text(row.cells[column].change->estimate)));
    }
    const std::string count = rows.size() > most_named ? counted(rows.size(), "result") + ", most in " : "";
    return formatted("{} in {}{}", label(verdict), count, rows.empty() ? "none" : listed(largest));
}

/// "fp32 looks 6.61x worse, but is undecided", for the largest such gap if it is over `least_factor`.
std::string open_gap(const Comparison& comparison, std::size_t column, double least_factor) {
    for (const ComparedRow* const row : by_size_of_change(comparison, column)) {
        const Change& change = *row->cells[column].change;
        if ((!change.margin || change.verdict == Verdict::inconclusive) &&
            std::abs(change.estimate) > std::log(least_factor)) {
            return formatted("{} looks {}, but is undecided", row->name,
                             change_text(row->metric(), change.estimate));
        }
    }
    return "";
}

/// "22 are the same and 5 are undecided".
std::string remainder_text(const Comparison& comparison, const Standing& standing, std::size_t column) {
    const std::size_t same = standing.same.size();
    std::string text = same == 0 ? "" : formatted("{} {} the same", same, same == 1 ? "is" : "are");
    if (standing.undecided > 0) {
        append_once(text,
                    formatted("{} {} undecided", standing.undecided, standing.undecided == 1 ? "is" : "are"),
                    " and ");
    }
    append_once(text, open_gap(comparison, column, 1.1));
    return text;
}

std::string standing_sentence(const Comparison& comparison, std::size_t column) {
    const Standing standing(comparison, column);
    const std::string& own = comparison.label(column);
    const std::string& baseline = comparison.label(comparison.criteria.baseline);
    const std::string remainder = remainder_text(comparison, standing, column);
    if (standing.better.empty() && standing.worse.empty()) {
        const std::size_t results = standing.same.size() + standing.undecided;
        if (standing.undecided > 0) {
            return formatted("{} is not shown to differ from {}: of {}, {}.", own, baseline,
                             counted(results, "result"), remainder);
        }
        return results == 0 ? formatted("{} and {} have no figures in common.", baseline, own)
                            : formatted("{} is level with {} in {} {}.", own, baseline,
                                        results == 1 ? "the" : "all", counted(results, "result"));
    }
    // One is ahead only if it wins more rows, and by more.
    const bool leads = standing.better.size() > standing.worse.size() && standing.net_gain > 0;
    const bool trails = standing.better.size() < standing.worse.size() && standing.net_gain < 0;
    std::array parts{differences_text(Verdict::better, standing.better, column),
                     differences_text(Verdict::worse, standing.worse, column)};
    std::string opening = formatted("Against {}, {} is", baseline, own);
    if (leads) {
        opening = formatted("{} is ahead of {}: it is", own, baseline);
    } else if (trails) {
        opening = formatted("{} is ahead of {}, which is", baseline, own);
        std::swap(parts[0], parts[1]);
    }
    // With several columns, the count of what is left over would bury the answer.
    const std::string rest =
        comparison.challengers().size() > 1 ? open_gap(comparison, column, 1.5) : remainder;
    return formatted("{} {}, and {}{}{}.", opening, parts[0], parts[1], rest.empty() ? "" : "; ", rest);
}

/// "computes sin wrongly and lacks fp16 and fp64". A feature counts as missing where another column has it.
std::string troubles_of(const Comparison& comparison, std::size_t column) {
    struct Trouble {
        Outcome outcome;
        std::string_view before;
        std::string_view after;
    };
    std::vector<std::string> troubles;
    for (const Trouble& trouble :
         {Trouble{Outcome::wrong, "computes ", " wrongly"}, Trouble{Outcome::failed, "fails ", ""},
          Trouble{Outcome::unsupported, "lacks ", ""}, Trouble{Outcome::absent, "did not run ", ""}}) {
        std::vector<std::string> names;
        for (const ComparedRow& row : comparison.rows) {
            if (row.cells[column].entry->outcome == trouble.outcome &&
                (is_broken(trouble.outcome) || row.cells.size() == 1 ||
                 std::ranges::any_of(row.cells, &Cell::is_measured))) {
                names.push_back(row.name);
            }
        }
        if (!names.empty()) {
            troubles.push_back(formatted("{}{}{}", trouble.before, listed(names, 3), trouble.after));
        }
    }
    std::vector<std::string> names;
    for (const ComparedRow& row : comparison.rows) {
        if (!slower_shapes(row.metric(), row.cells[comparison.criteria.baseline], row.cells[column])
                 .empty()) {
            names.push_back(row.name);
        }
    }
    if (!names.empty()) {
        troubles.push_back(formatted("is several times slower in some shapes of {}", listed(names, 3)));
    }
    return joined(troubles, ", and ");
}

std::string troubles_sentence(const Comparison& comparison) {
    constexpr std::size_t most_columns = 3;
    std::vector<std::string> parts;
    for (std::size_t column = 0; column < comparison.file->columns.size(); ++column) {
        if (const std::string troubles = troubles_of(comparison, column); !troubles.empty()) {
            parts.push_back(formatted("{} {}", comparison.label(column), troubles));
        }
    }
    if (const std::size_t all = parts.size(); all > most_columns) {
        parts.resize(most_columns - 1);
        parts.push_back(formatted("{} more columns have gaps", all - parts.size()));
    }
    if (std::ranges::any_of(comparison.file->columns, is_unfinished)) {
        parts.emplace_back(parts.empty() ? "The run is not finished" : "the run is not finished");
    }
    return parts.empty() ? "Nothing is broken or missing." : joined(parts, "; ") + ".";
}

}  // namespace

std::vector<std::string> conclusion(const Comparison& comparison) {
    std::vector<std::size_t> columns = comparison.challengers();
    std::vector<std::string> sentences;
    if (columns.empty()) {
        const auto measured = std::ranges::count_if(
            comparison.rows, [](const ComparedRow& row) { return row.cells[0].is_measured(); });
        sentences.push_back(formatted("{} has a figure for {} of {}, and nothing to be compared with.",
                                      comparison.label(0), measured,
                                      counted(comparison.rows.size(), "result")));
    } else if (columns.size() > 2) {
        std::vector<double> gains(comparison.file->columns.size());
        for (const std::size_t column : columns) {
            gains[column] = Standing(comparison, column).net_gain;
        }
        const auto [worst, best] =
            std::ranges::minmax_element(columns, {}, [&](std::size_t column) { return gains[column]; });
        columns = {*best, *worst};
    }
    for (const std::size_t column : columns) {
        sentences.push_back(standing_sentence(comparison, column));
    }
    if (const std::size_t all = comparison.challengers().size(); all > columns.size()) {
        sentences.front().insert(0, formatted("At best, of {} columns: ", all));
        sentences.back().insert(0, "At worst: ");
    }
    sentences.push_back(troubles_sentence(comparison));
    return sentences;
}

}  // namespace odc
