#pragma once

#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "results-parser/record/result_file.hpp"

namespace odc {

/// The XML of a result file, as the reader and the writer share it.
class PtsDocument {
public:
    /// Throws a Failure unless `xml`, which must outlive this, is well-formed and has PTS's root element.
    PtsDocument(std::string_view xml, std::string_view name);

    pugi::xml_node root() const { return document_.document_element(); }
    /// The text of `parent`'s child of that name, as one line; empty where there is none.
    std::string text(pugi::xml_node parent, const char* child) const;
    RowIdentity identity(pugi::xml_node result) const;
    [[noreturn]] void refuse(pugi::xml_node node, std::string_view cause) const;
    /// In UTF-8, whatever it was read from. Throws a Failure if that takes more than `most_bytes`.
    std::string to_xml(std::size_t most_bytes) const;

private:
    [[noreturn]] void refuse(std::ptrdiff_t offset, std::string_view cause) const;

    std::string_view xml_;
    std::string name_;
    pugi::xml_document document_;
    pugi::xml_encoding encoding_ = pugi::encoding_utf8;
};

}  // namespace odc
