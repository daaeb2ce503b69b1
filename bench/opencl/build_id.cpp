#include "opencl/build_id.hpp"

#include <algorithm>
#include <cstring>
#include <span>
#include <string_view>

#include "results-parser/record/text.hpp"

namespace odc {
namespace {

using Segments = std::span<const ElfW(Phdr)>;

Segments segments_of(const link_map& library) {
    struct Search {
        ElfW(Addr) base;
        Segments found;
    } search{library.l_addr};
    dl_iterate_phdr(
        [](dl_phdr_info* object, std::size_t /*size*/, void* state) {
            auto& wanted = *static_cast<Search*>(state);
            if (object->dlpi_addr == wanted.base) {
                wanted.found = {object->dlpi_phdr, object->dlpi_phnum};
            }
            return 0;
        },
        &search);
    return search.found;
}

std::string_view bytes_of(const link_map& library, const ElfW(Phdr) & segment) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as integers
    return {reinterpret_cast<const char*>(library.l_addr + segment.p_vaddr), segment.p_filesz};
}

std::string build_id_in(std::string_view notes) {
    const auto padded = [](std::size_t size) { return (size + 3) / 4 * 4; };
    for (ElfW(Nhdr) note{}; notes.size() >= sizeof note;) {
        std::memcpy(&note, notes.data(), sizeof note);
        const std::size_t start = std::min(sizeof note + padded(note.n_namesz), notes.size());
        if (note.n_type == NT_GNU_BUILD_ID) {
            return hexadecimal(notes.substr(start, note.n_descsz));
        }
        notes.remove_prefix(std::min(start + padded(note.n_descsz), notes.size()));
    }
    return "";
}

}  // namespace

std::string build_id_of(const link_map& library) {
    const Segments segments = segments_of(library);
    for (const ElfW(Phdr) & segment : segments) {
        if (std::string id = segment.p_type == PT_NOTE ? build_id_in(bytes_of(library, segment)) : "";
            !id.empty()) {
            return id;
        }
    }
    std::string hashes;
    for (const ElfW(Phdr) & segment : segments) {
        if (segment.p_type == PT_LOAD && (segment.p_flags & (PF_R | PF_W)) == PF_R) {
            hashes += std::to_string(std::hash<std::string_view>()(bytes_of(library, segment)));
        }
    }
    return formatted("code-{:016x}", std::hash<std::string>()(hashes));
}

}  // namespace odc
