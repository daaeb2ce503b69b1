#include <unordered_map>

#include "results-parser/pts/composite.hpp"
#include "results-parser/pts/extras.hpp"
#include "results-parser/pts/files.hpp"
#include "results-parser/pts/identity.hpp"
#include "results-parser/pts/xml.hpp"
#include "results-parser/record/version.hpp"

namespace odc {
namespace {

void add(pugi::xml_node parent, const char* name, const std::string& text) {
    parent.append_child(name).text().set(text.c_str());
}

pugi::xml_node child_or_new(pugi::xml_node parent, const char* name) {
    const pugi::xml_node child = parent.child(name);
    return child.empty() ? parent.append_child(name) : child;
}

pugi::xml_node child_labelled(const PtsDocument& document, pugi::xml_node parent, const char* name,
                              const std::string& label) {
    return parent.find_child([&](pugi::xml_node child) {
        return std::string_view(child.name()) == name && document.text(child, "Identifier") == label;
    });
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
    const char* const proportion = row.metric.direction == Direction::more_is_better ? "HIB" : "LIB";
    add(result, "Proportion", row.metric.direction == Direction::unknown ? "" : proportion);
    add(result, "DisplayFormat", "BAR_GRAPH");
    return result;
}

void set_entry(const PtsDocument& document, pugi::xml_node result, const std::string& column,
               const Entry& entry) {
    pugi::xml_node data = child_or_new(result, "Data");
    const pugi::xml_node earlier = child_labelled(document, data, "Entry", column);
    const pugi::xml_node node =
        earlier.empty() ? data.append_child("Entry") : data.insert_child_after("Entry", earlier);
    data.remove_child(earlier);
    const bool is_measured = entry.outcome == Outcome::measured;
    add(node, "Identifier", column);
    add(node, "Value", is_measured ? entry.value.text() : "");
    add(node, "RawString", is_measured && entry.trials.size() > 1 ? raw_string(entry.trials) : "");
    add(node, "JSON", to_json(extras_of(entry)));
}

}  // namespace

std::string with_results(std::string_view xml, const ResultFile& results) {
    const PtsDocument document(xml.empty() ? "<PhoronixTestSuite/>" : xml, result_file_name);
    const pugi::xml_node root = document.root();
    if (root.child("Generated").empty()) {
        add_heading(root, results);
    }
    for (const Column& column : results.columns) {
        if (const pugi::xml_node system = child_labelled(document, root, "System", column.label);
            system.empty()) {
            add_system(root, column);
        } else {
            child_or_new(system, "JSON").text().set(to_json(column.details).c_str());
        }
    }

    // A row keeps the name that the file has for it, so that PTS shows old and new entries together too.
    std::unordered_map<std::string, pugi::xml_node> nodes;
    for (const pugi::xml_node result : root.children("Result")) {
        const RowIdentity identity = document.identity(result);
        nodes.try_emplace(line_up_key({descriptor_of(identity, Direction::unknown, {}), identity}), result);
    }
    for (const Row& row : results.rows) {
        pugi::xml_node& result = nodes[line_up_key(row)];
        for (std::size_t column = 0; column < results.columns.size(); ++column) {
            if (row.entries[column].outcome != Outcome::absent) {
                result = result.empty() ? add_result(root, row) : result;
                set_entry(document, result, results.columns[column].label, row.entries[column]);
            }
        }
    }
    return document.to_xml(most_file_bytes);
}

}  // namespace odc
