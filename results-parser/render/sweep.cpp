#include "results-parser/render/sweep.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "results-parser/record/text.hpp"
#include "results-parser/render/table.hpp"

namespace odc {
namespace {

constexpr std::string_view bytes = "bytes";

std::string seconds_text(double seconds) {
    return seconds < 1e-3 ? decimal(seconds * 1e6, 3) + " us" : decimal(seconds * 1e3, 3) + " ms";
}

std::string quantity_text(double amount, std::string_view unit) {
    return unit == bytes ? amount_text(amount, unit) : formatted("{} {}", amount_text(amount, unit), unit);
}

/// "2 M evaluations (125 k work-items)".
std::string work_text(const Curve& curve, double x) {
    const std::string work = quantity_text(x * curve.work_per_x, curve.work_unit);
    return curve.work_unit == curve.x_unit
               ? work
               : formatted("{} ({})", work, quantity_text(std::ceil(x), curve.x_unit));
}

}  // namespace

std::optional<Overhead> overhead_of(const Curve& curve) {
    const std::vector<CurvePoint>& points = curve.points;
    if (curve.work_per_x <= 0 || points.empty()) {
        return std::nullopt;
    }
    Overhead overhead{points.front().seconds};
    for (const CurvePoint& point : points) {
        overhead.seconds = std::min(overhead.seconds, point.seconds);
    }
    // From the far end, so that one slow launch among the small ones is not taken for the crossing.
    const double enough = 10 * overhead.seconds;
    const auto below = std::ranges::find_if(std::views::reverse(points),
                                            [&](const CurvePoint& point) { return point.seconds < enough; });
    if (below != points.rbegin() && below != points.rend()) {
        const CurvePoint& above = *std::prev(below);
        overhead.negligible_from =
            below->x + (above.x - below->x) * (enough - below->seconds) / (above.seconds - below->seconds);
    }
    return overhead;
}

std::string overhead_text(const Curve& curve) {
    const std::optional<Overhead> overhead = overhead_of(curve);
    if (!overhead) {
        return "";
    }
    if (!overhead->negligible_from) {
        return formatted("The overhead of {} a launch never falls under 10% in this sweep, which ends at {}.",
                         seconds_text(overhead->seconds), work_text(curve, curve.points.back().x));
    }
    return formatted("A launch needs {} for its overhead of {} to fall under 10%.",
                     work_text(curve, *overhead->negligible_from), seconds_text(overhead->seconds));
}

std::string amount_text(double amount, std::string_view unit) {
    constexpr std::array binary{" B", " KiB", " MiB", " GiB", " TiB"};
    constexpr std::array metric{"", " k", " M", " G", " T"};
    const double step = unit == bytes ? 1024 : 1000;
    std::size_t power = 0;
    for (; amount >= step && power + 1 < metric.size(); ++power) {
        amount /= step;
    }
    const std::string number = amount >= 100 ? formatted("{:.0f}", amount) : formatted("{:.3g}", amount);
    return number + (unit == bytes ? binary : metric).at(power);
}

std::string to_text(const std::vector<Sweep>& sweeps) {
    std::string text;
    for (const Sweep& sweep : sweeps) {
        text += formatted("{}, on {}\n", sweep.label, sweep.device);
        for (const Curve& curve : sweep.curves) {
            if (const std::string sentence = overhead_text(curve); !sentence.empty()) {
                text += wrapped(formatted("  {}: {}", curve.title, sentence), 4);
            }
        }
        for (const std::string& note : sweep.notes) {
            text += wrapped("  " + note, 4);
        }
    }
    return text;
}

std::string to_csv(const std::vector<Sweep>& sweeps) {
    Table table{{"driver", "device", "curve", "x", "x_unit", "value", "unit", "seconds_per_launch"}};
    for (const Sweep& sweep : sweeps) {
        for (const Curve& curve : sweep.curves) {
            for (const CurvePoint& point : curve.points) {
                table.push_back({sweep.label, sweep.device, curve.title, formatted("{:.15g}", point.x),
                                 curve.x_unit, decimal(point.value), curve.unit,
                                 point.seconds > 0 ? decimal(point.seconds) : ""});
            }
        }
    }
    return csv_table(table, "lllrlrlr");
}

}  // namespace odc
