#include <unordered_map>

#include "core/version.hpp"
#include "results-parser/json.hpp"
#include "results-parser/pts_file.hpp"
#include "results-parser/pts_xml.hpp"

namespace odc {
namespace {

void add(pugi::xml_node parent, const char* name, const std::string& text) {
    parent.append_child(name).text().set(text.c_str());
}

pugi::xml_node child_or_new(pugi::xml_node parent, const char* name) {
    const pugi::xml_node child = parent.child(name);
    return child.empty() ? parent.append_child(name) : child;
}

void add_heading(pugi::xml_node root, const ResultFile& file) {
    const pugi::xml_node heading = root.prepend_child("Generated");
    add(heading, "Title", file.title);
    add(heading, "LastModified", "");
    add(heading, "TestClient", formatted("opencl-driver-compare {}", version()));
    add(heading, "Description", "OpenCL drivers, measured by opencl-driver-compare.");
}

void add_system(pugi::xml_node root, const Column& column) {
    const pugi::xml_node first_result = root.child("Result");
    const pugi::xml_node system =
        first_result.empty() ? root.append_child("System") : root.insert_child_before("System", first_result);
    add(system, "Identifier", column.label);
    add(system, "Hardware", column.hardware);
    add(system, "Software", column.software);
    add(system, "User", "");
    add(system, "TimeStamp", column.timestamp);
    add(system, "TestClientVersion", std::string(version()));
    add(system, "Notes", column.notes);
    add(system, "JSON", to_json(column.details));
    child_or_new(root.child("Generated"), "LastModified").text().set(column.timestamp.c_str());
}

pugi::xml_node add_result(pugi::xml_node root, const Row& row) {
    const pugi::xml_node result = root.append_child("Result");
    add(result, "Identifier", row.identity.profile);
    add(result, "Title", row.identity.title);
    add(result, "AppVersion", row.identity.app_version);
    add(result, "Arguments", row.identity.arguments);
    add(result, "Description", row.identity.description);
    add(result, "Scale", row.identity.scale);
    const char* const proportion = row.direction == Direction::more_is_better ? "HIB" : "LIB";
    add(result, "Proportion", row.direction == Direction::unknown ? "" : proportion);
    add(result, "DisplayFormat", "BAR_GRAPH");
    return result;
}

void add_entry(pugi::xml_node result, const std::string& column, const Entry& entry) {
    const bool is_measured = entry.outcome == Outcome::measured;
    const std::string trials = joined(entry.trials, ":");
    Fields extras{{entry_key::footnote, entry.footnote},
                  {entry_key::language, entry.compiler.language},
                  {entry_key::command, entry.compiler.command},
                  {entry_key::options, entry.compiler.options},
                  {entry_key::limit, entry.limit},
                  {entry_key::limit_basis, entry.limit_basis}};
    if (!is_measured) {
        extras[entry_key::error] = formatted("{}: {}", label(entry.outcome), entry.reason);
        extras[entry_key::earlier_trials] = trials;
    }
    const pugi::xml_node node = child_or_new(result, "Data").append_child("Entry");
    add(node, "Identifier", column);
    add(node, "Value", entry.value);
    add(node, "RawString", is_measured && trials != entry.value ? trials : "");
    add(node, "JSON", to_json(extras));
}

}  // namespace

std::string with_columns(std::string_view xml, const ResultFile& added) {
    const PtsDocument document(xml.empty() ? "<PhoronixTestSuite/>" : xml, result_file_name);
    const pugi::xml_node root = document.root();
    if (root.child("Generated").empty()) {
        add_heading(root, added);
    }
    for (const Column& column : added.columns) {
        add_system(root, column);
    }

    std::unordered_map<std::string, pugi::xml_node> results;
    for (const pugi::xml_node result : root.children("Result")) {
        results.try_emplace(line_up_key(document.identity(result)), result);
    }
    for (const Row& row : added.rows) {
        pugi::xml_node& result = results[line_up_key(row.identity)];
        for (std::size_t column = 0; column < added.columns.size(); ++column) {
            if (row.entries[column].outcome != Outcome::absent) {
                result = result.empty() ? add_result(root, row) : result;
                add_entry(result, added.columns[column].label, row.entries[column]);
            }
        }
    }
    return document.to_xml();
}

}  // namespace odc
