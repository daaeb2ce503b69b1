#include "results-parser/pts/xml.hpp"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>

#include "results-parser/pts/composite.hpp"
#include "results-parser/record/text.hpp"

namespace odc {
namespace {

std::string valid_utf8(std::string_view text) {
    return boost::locale::conv::utf_to_utf<char>(text.data(), text.data() + text.size());
}

/// Why a text that is not XML is refused.
std::string advice_on(std::string_view text) {
    const std::string_view start =
        text.substr(std::min(text.find_first_not_of("\xEF\xBB\xBF \t\r\n"), text.size()), 200);
    if (start.starts_with("PK")) {
        return formatted("it is a zip archive; unpack it, and give the {} in it", result_file_name);
    }
    const char* const kind = start.starts_with('{') ? "JSON" : "CSV";
    return start.find_first_of("{,") == std::string_view::npos
               ? "it is not XML"
               : formatted(
                     "it looks like a {} export; give the result's {}, its folder, or the name that PTS "
                     "saved it under",
                     kind, result_file_name);
}

/// Writing indents each level further, so deep nesting would multiply a file's size.
struct DepthCheck : pugi::xml_tree_walker {
    static constexpr int deepest = 32;
    pugi::xml_node too_deep;

    bool for_each(pugi::xml_node& node) override {
        too_deep = depth() > deepest ? node : too_deep;
        return too_deep.empty();
    }
};

/// Keeps nothing from its limit on.
struct BoundedText : pugi::xml_writer {
    std::size_t room = 0;
    std::string text;
    bool is_too_long = false;

    void write(const void* data, std::size_t size) override {
        is_too_long = is_too_long || text.size() + size > room;
        text.append(static_cast<const char*>(data), is_too_long ? 0 : size);
    }
};

}  // namespace

PtsDocument::PtsDocument(std::string_view xml, std::string_view name) : xml_(xml), name_(name) {
    if (xml.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        refuse(0, "the file is empty");
    }
    const pugi::xml_parse_result parsed = document_.load_buffer(
        xml.data(), xml.size(),
        pugi::parse_default | pugi::parse_comments | pugi::parse_pi | pugi::parse_doctype);
    encoding_ = parsed.encoding;
    if (parsed.status == pugi::status_out_of_memory) {
        throw std::bad_alloc();
    }
    if (root().empty() || xml.starts_with("PK") || xml.starts_with('{')) {
        refuse(0, "not a Phoronix Test Suite result file: " + advice_on(xml));
    }
    if (std::string_view(root().name()) != "PhoronixTestSuite") {
        refuse(root(),
               formatted("not a Phoronix Test Suite result file: it starts with <{:.40}>", root().name()));
    }
    if (!parsed) {
        const bool is_cut_short =
            encoding_ == pugi::encoding_utf8 && xml.rfind("</PhoronixTestSuite>") == std::string_view::npos;
        refuse(parsed.offset, is_cut_short
                                  ? "the file is cut short: </PhoronixTestSuite> is missing"
                                  : formatted("damaged or truncated XML ({})", parsed.description()));
    }
    if (const pugi::xml_node second = root().next_sibling(root().name()); !second.empty()) {
        refuse(second, "a second result file starts here; give each as a file of its own");
    }
    if (DepthCheck check; !document_.traverse(check)) {
        refuse(check.too_deep, formatted("elements are nested more than {} deep", DepthCheck::deepest));
    }
}

std::string PtsDocument::text(pugi::xml_node parent, const char* child) const {
    std::string text;
    for (const pugi::xml_node part : parent.child(child)) {
        if (part.type() == pugi::node_pcdata || part.type() == pugi::node_cdata) {
            text += part.value();
        }
    }
    if (is_plain_line(text)) {
        return text;
    }
    if (valid_utf8(text).size() != text.size()) {
        refuse(parent.child(child), formatted("<{}> is not valid UTF-8; save the file as UTF-8", child));
    }
    return one_line(text);
}

RowIdentity PtsDocument::identity(pugi::xml_node result) const {
    return {text(result, "Identifier"), text(result, "Title"),       text(result, "AppVersion"),
            text(result, "Arguments"),  text(result, "Description"), text(result, "Scale")};
}

void PtsDocument::refuse(pugi::xml_node node, std::string_view cause) const {
    refuse(node.offset_debug(), cause);
}

void PtsDocument::refuse(std::ptrdiff_t offset, std::string_view cause) const {
    // The offset is into pugixml's UTF-8 copy, so it finds the line only in a file that was UTF-8 already.
    const std::string_view before = xml_.substr(0, static_cast<std::size_t>(offset));
    const std::string place = encoding_ == pugi::encoding_utf8
                                  ? formatted("line {}", std::ranges::count(before, '\n') + 1)
                                  : formatted("near character {}", offset);
    throw Failure(Exit::usage, formatted("{}, {}: {}", name_, place, cause));
}

std::string PtsDocument::to_xml(std::size_t most_bytes) const {
    BoundedText xml;
    xml.room = most_bytes;
    document_.save(xml, "  ", pugi::format_indent | pugi::format_no_empty_element_tags, pugi::encoding_utf8);
    if (xml.is_too_long) {
        throw Failure(Exit::failed, formatted("{} would grow past {} MB, the limit for a result file", name_,
                                              most_bytes / 1'000'000));
    }
    return std::move(xml.text);
}

}  // namespace odc
