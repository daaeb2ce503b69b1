#pragma once

#include <filesystem>
#include <pugixml.hpp>
#include <string>

#include "core/catalogue.hpp"
#include "results-parser/pts/identity.hpp"
#include "results-parser/record/text.hpp"

namespace odc::test {

/// Commands that run `what` under PTS and save it as the column `column` of the result `saved`.
inline std::string benchmark(std::string_view what, std::string_view column, int trials) {
    return formatted(
        "TEST_RESULTS_NAME=saved TEST_RESULTS_IDENTIFIER={} TEST_RESULTS_DESCRIPTION=test "
        "FORCE_TIMES_TO_RUN={} "
        "phoronix-test-suite benchmark local/{}\n",
        column, trials, what);
}

/// A composite.xml just as PTS wrote it, without our own reader's interpretation.
class SavedResult {
public:
    explicit SavedResult(const std::filesystem::path& file) { document_.load_file(file.c_str()); }

    std::size_t row_count() const { return document_.select_nodes("/*/Result").size(); }

    /// Empty unless a row has just the identity that `odc run` gives the metric.
    pugi::xml_node row(std::string_view metric) const {
        for (const pugi::xml_node row : document_.document_element().children("Result")) {
            const RowIdentity identity{row.child_value("Identifier"),  row.child_value("Title"),
                                       row.child_value("AppVersion"),  one_line(row.child_value("Arguments")),
                                       row.child_value("Description"), row.child_value("Scale")};
            if (identity == empty_row(descriptor_of(*find_metric(metric)), 0).identity) {
                return row;
            }
        }
        return {};
    }

    /// `field` is Value, RawString or JSON.
    std::string entry(std::string_view metric, std::string_view column, std::string_view field) const {
        const std::string query = formatted("Data/Entry[Identifier='{}']/{}", column, field);
        return row(metric).select_node(query.c_str()).node().child_value();
    }

    std::string text_at(const char* xpath) const { return document_.select_node(xpath).node().child_value(); }

private:
    pugi::xml_document document_;
};

}  // namespace odc::test
