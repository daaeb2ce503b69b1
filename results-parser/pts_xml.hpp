#pragma once

#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "results-parser/result_file.hpp"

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
    /// In UTF-8, whatever it was read from.
    std::string to_xml() const;

private:
    [[noreturn]] void refuse(std::ptrdiff_t offset, std::string_view cause) const;

    std::string_view xml_;
    std::string name_;
    pugi::xml_document document_;
    pugi::xml_encoding encoding_ = pugi::encoding_utf8;
};

/// Keys of an entry's JSON. Those without our prefix are PTS's own.
namespace entry_key {
constexpr const char* error = "error";
constexpr const char* footnote = "install-footnote";
constexpr const char* language = "compiler-options/compiler-type";
constexpr const char* command = "compiler-options/compiler";
constexpr const char* options = "compiler-options/compiler-options";
constexpr const char* earlier_trials = "odc-earlier-trials";
constexpr const char* limit = "odc-limit";
constexpr const char* limit_basis = "odc-limit-basis";
}  // namespace entry_key

}  // namespace odc
