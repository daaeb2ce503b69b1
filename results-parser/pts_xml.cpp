#include "results-parser/pts_xml.hpp"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <sstream>

#include "results-parser/parts.hpp"
#include "results-parser/pts_file.hpp"

namespace odc {
namespace {

std::string valid_utf8(std::string_view text) {
    return boost::locale::conv::utf_to_utf<char>(text.data(), text.data() + text.size());
}

}  // namespace

std::string storable(std::string_view text) {
    std::u32string characters =
        boost::locale::conv::utf_to_utf<char32_t>(text.data(), text.data() + text.size());
    std::erase_if(characters, [](char32_t each) { return each == U'\uFFFE' || each == U'\uFFFF'; });
    return one_line(boost::locale::conv::utf_to_utf<char>(characters));
}

PtsDocument::PtsDocument(std::string_view xml, std::string_view name) : xml_(xml), name_(name) {
    if (xml.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        refuse(0, "the file is empty");
    }
    const pugi::xml_parse_result parsed = document_.load_buffer(
        xml.data(), xml.size(),
        pugi::parse_default | pugi::parse_comments | pugi::parse_pi | pugi::parse_doctype);
    encoding_ = parsed.encoding;
    if (root().empty()) {
        refuse(0, "not a Phoronix Test Suite result file: it is not XML");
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
                                  ? formatted("line {}", std::count(before.begin(), before.end(), '\n') + 1)
                                  : formatted("near character {}", offset);
    throw Failure(Exit::usage, formatted("{}, {}: {}", name_, place, cause));
}

std::string PtsDocument::to_xml() const {
    std::ostringstream xml;
    document_.save(xml, "  ", pugi::format_indent | pugi::format_no_empty_element_tags, pugi::encoding_utf8);
    return xml.str();
}

}  // namespace odc
