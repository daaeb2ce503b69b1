#pragma once

#include <sys/mman.h>

#include <memory>
#include <new>

namespace odc {

/// A value that this process shares with the children that it forks from now on. It must hold no pointers.
template <typename Value>
std::shared_ptr<Value> shared_with_children() {
    void* page = mmap(nullptr, sizeof(Value), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (page == MAP_FAILED) {
        throw std::bad_alloc();
    }
    return {new (page) Value(), [](Value* value) { munmap(value, sizeof(Value)); }};
}

}  // namespace odc
