#pragma once

#include <filesystem>

namespace odc {

/// Gives PoCL a kernel cache that ends with this object. Unlike other drivers it never trims its own, which a
/// metric that builds new programs on every run would fill.
class ScratchCache {
public:
    ScratchCache();
    ~ScratchCache();
    ScratchCache(const ScratchCache&) = delete;
    ScratchCache& operator=(const ScratchCache&) = delete;

private:
    std::filesystem::path folder_;
};

}  // namespace odc
