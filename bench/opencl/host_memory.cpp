#include "opencl/host_memory.hpp"

#include <sys/mman.h>

#include <cstring>

#include "core/failure.hpp"
#include "core/text.hpp"

namespace odc {

std::shared_ptr<std::uint32_t> host_words(std::size_t count) {
    const std::size_t bytes = count * sizeof(std::uint32_t);
    void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) {
        throw Failure(Exit::failed, formatted("mmap of {} bytes: {}", bytes, std::strerror(errno)));
    }
    madvise(pages, bytes, MADV_HUGEPAGE);
    return {static_cast<std::uint32_t*>(pages), [bytes](std::uint32_t* words) { munmap(words, bytes); }};
}

}  // namespace odc
