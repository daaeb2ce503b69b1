#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace odc {

/// Zeroed, page-aligned, pageable memory, in huge pages where the system grants them. The pages are not
/// yet touched.
std::shared_ptr<std::uint32_t> host_words(std::size_t count);

}  // namespace odc
