#include "opencl/host_memory.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <new>

#include "core/host.hpp"

namespace odc {

std::size_t host_memory_for_data() {
    constexpr std::size_t for_the_compiler = 192U << 20U;
    constexpr std::size_t for_a_smoke_run = 64U << 20U;
    return std::max(available_memory(), for_the_compiler + for_a_smoke_run) - for_the_compiler;
}

bool is_memory_scarce() {
    constexpr std::size_t enough_for_any_metric = std::size_t{2} << 30U;
    static const bool is_scarce = available_memory() < enough_for_any_metric;
    return is_scarce;
}

std::shared_ptr<std::uint32_t> untouched_words(std::size_t count) {
    const std::size_t bytes = count * sizeof(std::uint32_t);
    void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) {
        throw std::bad_alloc();
    }
    return {static_cast<std::uint32_t*>(pages), [bytes](std::uint32_t* words) { munmap(words, bytes); }};
}

std::shared_ptr<std::uint32_t> host_words(std::size_t count) {
    std::shared_ptr<std::uint32_t> words = untouched_words(count);
    madvise(words.get(), count * sizeof(std::uint32_t), MADV_HUGEPAGE);
    return words;
}

}  // namespace odc
