#include <algorithm>
#include <array>
#include <cmath>

#include "results-parser/render/html/page.hpp"
#include "results-parser/render/sweep.hpp"

namespace odc {
namespace {

constexpr double chart_width = 560;
constexpr double chart_height = 330;
constexpr double left = 62;
constexpr double right = chart_width - 30;
constexpr double top = 12;
constexpr double bottom = chart_height - 48;

struct DrawnCurve {
    std::size_t driver;
    Curve curve;
};

/// A logarithmic axis from `start` to `end` in the picture.
class Axis {
public:
    Axis(std::vector<double> values, std::string_view unit, double start, double end)
        : is_binary_(unit == "bytes"), start_(start), end_(end) {
        std::ranges::sort(values);
        constexpr double air = 1.25;
        low_ = values.front() / air;
        high_ = values.back() * air;
    }

    double place(double value) const {
        return start_ + (end_ - start_) * std::log(value / low_) / std::log(high_ / low_);
    }

    /// Round values, as finely spaced as there is room for.
    std::vector<double> ticks() const {
        constexpr std::size_t most = 7;
        const double base = is_binary_ ? 2 : 10;
        std::vector<double> found = multiples(base, 1, {1, 1.5, 2, 3, 4, 5, 7});
        if (found.size() > most && !is_binary_) {
            found = multiples(base, 1, {1, 2, 5});
        }
        for (int stride = 1; found.size() > most || (is_binary_ && stride == 1); ++stride) {
            found = multiples(base, stride, {1});
        }
        return found;
    }

private:
    std::vector<double> multiples(double base, int stride, std::initializer_list<double> factors) const {
        std::vector<double> found;
        const auto first = static_cast<int>(std::floor(std::log(low_) / std::log(base) / stride)) * stride;
        for (int power = first; std::pow(base, power) <= high_; power += stride) {
            for (const double factor : factors) {
                found.push_back(factor * std::pow(base, power));
            }
        }
        std::erase_if(found, [&](double tick) { return tick < low_ || tick > high_; });
        return found;
    }

    bool is_binary_;
    double start_;
    double end_;
    double low_;
    double high_;
};

/// Dashes and marks tell the drivers apart where colour can't.
Html polyline(std::size_t driver, const std::string& points) {
    constexpr std::array dashes{"none", "7 3", "2 3", "9 3 2 3", "13 4"};
    return html("<polyline points='{}' stroke-dasharray='{}'/>", points, dashes.at(driver % dashes.size()));
}

Html mark(std::size_t driver, double x, double y, std::string_view tip) {
    constexpr std::array outlines{"m-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0", "m-2.3-2.3h4.6v4.6h-4.6z",
                                  "m0-3.2l3 5.4h-6z", "m0-3.2l3.2 3.2l-3.2 3.2l-3.2-3.2z"};
    return html("<path d='M{:.1f} {:.1f}{}'><title>{}</title></path>", x, y,
                outlines.at(driver % outlines.size()), tip);
}

Html grid(const Axis& across, const Axis& up, const Curve& curve) {
    Html lines;
    for (const double tick : across.ticks()) {
        lines += html(
            "<line x1='{0:.1f}' x2='{0:.1f}' y1='{1}' y2='{2}'/><text x='{0:.1f}' y='{3}' "
            "text-anchor='middle'>{4}</text>",
            across.place(tick), top, bottom, bottom + 18, amount_text(tick, curve.x_unit));
    }
    for (const double tick : up.ticks()) {
        lines += html(
            "<line y1='{0:.1f}' y2='{0:.1f}' x1='{1}' x2='{2}'/><text y='{0:.1f}' x='{3}' dy='.35em' "
            "text-anchor='end'>{4}</text>",
            up.place(tick), left, right, left - 7, amount_text(tick, curve.unit));
    }
    return html("{}<text x='{}' y='{}' text-anchor='middle'>{}</text>\n", lines, (left + right) / 2,
                chart_height - 8, curve.x_unit);
}

/// A ring on the line, where overhead falls under 10%.
Html knee(const Curve& curve, const Axis& across, const Axis& up) {
    const std::optional<double> x = overhead_of(curve).value_or(Overhead()).negligible_from;
    const auto after =
        std::ranges::find_if(curve.points, [&](const CurvePoint& point) { return x && point.x >= *x; });
    if (after == curve.points.begin() || after == curve.points.end()) {
        return {};
    }
    const CurvePoint& before = *std::prev(after);
    const double part = std::log(*x / before.x) / std::log(after->x / before.x);
    return html("<circle class='knee' cx='{:.1f}' cy='{:.1f}' r='6'/>", across.place(*x),
                std::lerp(up.place(before.value), up.place(after->value), part));
}

Html chart(const std::vector<DrawnCurve>& curves, const std::vector<Sweep>& sweeps) {
    std::vector<double> xs;
    std::vector<double> values;
    for (const DrawnCurve& drawn : curves) {
        for (const CurvePoint& point : drawn.curve.points) {
            xs.push_back(point.x);
            values.push_back(point.value);
        }
    }
    const Curve& first = curves.front().curve;
    const Axis across(xs, first.x_unit, left, right);
    const Axis up(values, first.unit, bottom, top);

    Html lines;
    Html legend;
    Html sentences;
    for (const auto& [driver, curve] : curves) {
        const std::string& label = sweeps[driver].label;
        std::string path;
        Html marks;
        for (const CurvePoint& point : curve.points) {
            path += formatted("{:.1f},{:.1f} ", across.place(point.x), up.place(point.value));
            marks += mark(driver, across.place(point.x), up.place(point.value),
                          formatted("{}: {} {} at {}", label, decimal(point.value), curve.unit,
                                    amount_text(point.x, curve.x_unit)));
        }
        lines += html("<g class='curve {}'>{}{}{}</g>\n", colour_class(driver), polyline(driver, path), marks,
                      knee(curve, across, up));
        legend += html("<span><svg viewBox='0 0 39 13' class='curve {}'>{}{}</svg>{}</span>",
                       colour_class(driver), polyline(driver, "0,7 39,7"), mark(driver, 19, 7, label), label);
        if (const std::string sentence = overhead_text(curve); !sentence.empty()) {
            sentences += html("<p><b>{}:</b> {}</p>", label, sentence);
        }
    }
    return html(
        "<section class='card'><div class='heading'><h3>{0}</h3><span>{1}</span></div>\n"
        "<svg class='chart' viewBox='0 0 {2} {3}' role='img' aria-label='{0}'>{4}{5}</svg>\n"
        "<div class='legend'>{6}</div>{7}</section>\n",
        first.title, first.unit, chart_width, chart_height, grid(across, up, first), lines, legend,
        sentences);
}

std::vector<std::vector<DrawnCurve>> grouped_by_title(const std::vector<Sweep>& sweeps) {
    std::vector<std::vector<DrawnCurve>> groups;
    for (std::size_t driver = 0; driver < sweeps.size(); ++driver) {
        for (Curve curve : sweeps[driver].curves) {
            std::erase_if(curve.points,
                          [](const CurvePoint& point) { return point.x <= 0 || point.value <= 0; });
            if (curve.points.empty()) {
                continue;
            }
            const auto group = std::ranges::find_if(
                groups, [&](const auto& each) { return each.front().curve.title == curve.title; });
            (group == groups.end() ? groups.emplace_back() : *group).push_back({driver, curve});
        }
    }
    return groups;
}

}  // namespace

std::string to_html(const Descriptor& metric, const std::vector<Sweep>& sweeps) {
    Html charts;
    bool has_overhead = false;
    for (const std::vector<DrawnCurve>& curves : grouped_by_title(sweeps)) {
        charts += chart(curves, sweeps);
        has_overhead = has_overhead || overhead_of(curves.front().curve);
    }
    Html drivers;
    std::vector<std::string> missing;
    for (std::size_t driver = 0; driver < sweeps.size(); ++driver) {
        const Sweep& sweep = sweeps[driver];
        if (sweep.curves.empty()) {
            missing.push_back(formatted("No curves for {}: {}", sweep.label, joined(sweep.notes, "; ")));
        }
        drivers += html("<tr><td>{}</td><td>{}</td><td>{}</td></tr>\n", column_name(driver, sweep.label),
                        sweep.device, joined(sweep.notes, "; "));
    }
    return page(formatted("{}: sweep", metric.title), metric.definition,
                html("{}<div class='cards'>\n{}</div>\n<p><small>Both axes are "
                     "logarithmic.{}</small></p>\n<h2>Drivers</h2>\n"
                     "<div class='card "
                     "scroll'><table><thead><tr><th>Driver</th><th>Device</th><th>Notes</th></tr></thead>"
                     "<tbody>\n{}</tbody></table></div>\n",
                     notice(missing), charts,
                     has_overhead
                         ? " The overhead is the time of a curve's shortest launch, and a ring marks where a "
                           "launch takes ten times that."
                         : "",
                     drivers));
}

}  // namespace odc
