#include "results-parser/pts/footnote.hpp"

#include <algorithm>

namespace odc {
namespace {

constexpr std::string_view device_start = "device: ";
constexpr std::string_view driver_start = ", driver ";
constexpr std::string_view note = "note";

/// A semicolon would end the part.
std::string as_part(std::string_view text) {
    std::string part = storable(text);
    std::ranges::replace(part, ';', ',');
    return part;
}

std::string text_with_remarks_of(std::size_t most_bytes, const Footnote& footnote) {
    std::vector<std::string> parts;
    if (!footnote.device.empty()) {
        parts.push_back(
            as_part(formatted("{}{}{}{}", device_start, footnote.device, driver_start, footnote.driver)));
    }
    for (const Footnote::Remark& remark : footnote.remarks) {
        std::vector<std::string> names;
        for (const Footnote::Metric& metric : remark.metrics) {
            names.push_back(metric.version == "1" ? metric.id
                                                  : formatted("{} v{}", metric.id, metric.version));
        }
        parts.push_back(formatted("{}: {}: {}", joined(names, ", "),
                                  remark.outcome == Outcome::measured ? note : label(remark.outcome),
                                  shortened(remark.text, most_bytes)));
    }
    return joined(parts, "; ");
}

}  // namespace

void Footnote::add(const Metric& metric, Outcome outcome, std::string_view text) {
    const auto same = std::ranges::find_if(remarks, [&](const Remark& remark) {
        return remark.outcome == outcome && remark.text == as_part(text);
    });
    if (same == remarks.end()) {
        remarks.push_back({{metric}, outcome, as_part(text)});
    } else {
        same->metrics.push_back(metric);
    }
}

std::string to_text(const Footnote& footnote, std::size_t most_bytes) {
    constexpr std::size_t shortest_remark = 8;
    std::size_t room = most_bytes;
    while (room > shortest_remark && text_with_remarks_of(room, footnote).size() > most_bytes) {
        room = room * 9 / 10;
    }
    if (std::string text = text_with_remarks_of(room, footnote); text.size() <= most_bytes) {
        return text;
    }
    // A large family has room only for its outcomes.
    Footnote outcomes{footnote.device, footnote.driver};
    for (const Footnote::Remark& remark : footnote.remarks) {
        for (const Footnote::Metric& metric : remark.metrics) {
            outcomes.add(metric, remark.outcome, "...");
        }
    }
    return text_with_remarks_of(room, outcomes);
}

Footnote parse_footnote(std::string_view text) {
    Footnote footnote;
    for (const std::string& part : split(text, "; ")) {
        const std::size_t colon = std::min(part.find(": "), part.size());
        if (part.starts_with(device_start)) {
            // Where the driver changed between trials, the first release named each.
            const std::size_t middle = std::min(part.rfind(driver_start), part.size());
            append_once(footnote.device, part.substr(device_start.size(), middle - device_start.size()),
                        " and ");
            append_once(footnote.driver, part.substr(std::min(middle + driver_start.size(), part.size())),
                        " and ");
        } else if (std::optional<Footnote::Remark> remark =
                       parse_remark(part.substr(std::min(colon + 2, part.size())))) {
            for (const std::string& name : split(part.substr(0, colon), ", ")) {
                const std::size_t mark = name.find(" v");
                remark->metrics.push_back(
                    {name.substr(0, mark), mark == std::string::npos ? "1" : name.substr(mark + 2)});
            }
            footnote.remarks.push_back(*remark);
        } else {
            footnote.remarks.push_back({.text = part});
        }
    }
    return footnote;
}

std::optional<Footnote::Remark> parse_remark(std::string_view text) {
    const std::string_view kind = text.substr(0, text.find(':'));
    for (const Exit code : {Exit::done, Exit::unsupported, Exit::failed, Exit::wrong, Exit::usage}) {
        if (kind == (code == Exit::done ? note : label(code)) && kind.size() < text.size()) {
            return Footnote::Remark{.outcome = outcome_of(code),
                                    .text = one_line(text.substr(kind.size() + 1))};
        }
    }
    return std::nullopt;
}

}  // namespace odc
