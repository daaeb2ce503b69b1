#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace odc {

/// The bytes that the process may still use, less what a driver's compiler needs.
std::size_t host_memory_for_data();

/// Whether there is so little memory that running out of it is no fault of the driver's. The answer of the
/// first call stands, so that a driver can't earn it by leaking.
bool is_memory_scarce();

/// Zeroed, page-aligned, pageable memory, as a large malloc() gives it. The pages are not yet touched.
std::shared_ptr<std::uint32_t> untouched_words(std::size_t count);
/// The same, in huge pages where the system grants them.
std::shared_ptr<std::uint32_t> host_words(std::size_t count);

}  // namespace odc
