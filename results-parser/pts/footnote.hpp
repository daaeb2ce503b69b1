#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "results-parser/record/result_file.hpp"

namespace odc {

/// PTS keeps one line of text from a run, and shows it under each graph. It is all that tells which driver
/// ran and why a row is missing.
struct Footnote {
    struct Metric {
        std::string id;
        std::string version = "1";

        bool operator==(const Metric&) const = default;
    };
    struct Remark {
        std::vector<Metric> metrics;          // none if it is about all
        Outcome outcome = Outcome::measured;  // with that one it is a note, and otherwise a cause
        std::string text;

        bool operator==(const Remark&) const = default;
    };

    std::string device;
    std::string driver;
    std::vector<Remark> remarks;

    /// Joins a remark that says the same of other metrics.
    void add(const Metric& metric, Outcome outcome, std::string_view text);
    bool operator==(const Footnote&) const = default;
};

/// "device: NAME, driver NAME; fp16, int8: unsupported: CAUSE; sin-error v2: note: TEXT". Where that would be
/// longer than `most_bytes`, the texts are shortened, so that no outcome is lost.
std::string to_text(const Footnote& footnote, std::size_t most_bytes);
Footnote parse_footnote(std::string_view text);

/// "unsupported: CAUSE" and the like, as an entry's error and a footnote have it. Nothing for any other text.
std::optional<Footnote::Remark> parse_remark(std::string_view text);

}  // namespace odc
