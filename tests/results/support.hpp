#pragma once

#include <functional>
#include <string>
#include <vector>

#include "catch.hpp"
#include "core/catalogue.hpp"
#include "results-parser/pts/composite.hpp"
#include "results-parser/pts/files.hpp"
#include "results-parser/pts/identity.hpp"
#include "results-parser/statistics/comparison.hpp"

namespace odc::test {

inline std::string stored(const char* name) {
    return read_file(std::filesystem::path(ODC_SOURCE_DIR "/tests/results/files") / name);
}

inline Entry measured(const std::vector<double>& trials) {
    Entry entry;
    for (const double trial : trials) {
        add_trial(entry, {trial});
    }
    return entry;
}

inline Row row_of(std::string_view metric, std::vector<Entry> entries) {
    Row row = empty_row(descriptor_of(*find_metric(metric)), 0);
    row.entries = std::move(entries);
    return row;
}

inline ResultFile two_columns(std::vector<Row> rows) {
    return {"title", {{"old"}, {"new"}}, std::move(rows)};
}

inline Row steady_row() {
    return row_of("fp64", {measured({100, 100.1, 100.2}), measured({100.1, 100, 100.2})});
}

inline ResultFile parsed(std::string_view xml, std::string_view name = "test") {
    return parse_pts(xml, name, descriptors());
}

inline const ComparedRow& row_named(const Comparison& comparison, std::string_view name) {
    for (const ComparedRow& row : comparison.rows) {
        if (row.name == name) {
            return row;
        }
    }
    throw std::runtime_error(formatted("no row is named {}", name));
}

/// Exit::done, with no text, where `action` throws nothing.
inline Failure failure_from(const std::function<void()>& action) {
    try {
        action();
    } catch (const Failure& failure) {
        return failure;
    }
    return {Exit::done, ""};
}

inline std::string refusal_of(const std::string& xml) {
    const Failure failure = failure_from([&] { parsed(xml, "my.xml"); });
    CHECK(failure.code() == Exit::usage);
    return failure.what();
}

inline std::size_t occurrences(std::string_view text, std::string_view part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

}  // namespace odc::test
