#pragma once

// A user's kernel with its launches, whichever format it came in.

#include <CL/cl.h>

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/catalogue.hpp"
#include "replay/elements.hpp"

namespace odc::replay {

constexpr std::size_t most_text_bytes = 16'000'000;
/// Of all inputs and expected outputs together.
constexpr std::size_t most_data_bytes = std::size_t{4} << 30U;
constexpr std::size_t most_arguments = 1024;

struct ImageLayout {
    cl_mem_object_type type = CL_MEM_OBJECT_IMAGE2D;
    cl_image_format format{};
    std::array<std::size_t, 3> size{1, 1, 1};

    /// Nothing for a format that OpenCL 1.2 lacks, or past the limit on data.
    std::optional<std::size_t> bytes() const;
};

struct SamplerState {
    bool is_normalized = false;
    cl_addressing_mode addressing = CL_ADDRESS_NONE;
    cl_filter_mode filter = CL_FILTER_NEAREST;
};

struct Argument {
    enum class Kind { missing, value, local, null, buffer, image, sampler, alias };

    Kind kind = Kind::missing;
    std::string bytes;         // a value, or what a buffer or an image holds before the launch
    std::size_t size = 0;      // of local memory
    std::size_t alias_of = 0;  // an earlier argument
    ImageLayout image;
    SamplerState sampler;

    /// What it holds after the launch, and how that is compared.
    std::optional<std::string> expected;
    ElementType type;
    Tolerance tolerance{Tolerance::Kind::other_driver};

    bool is_memory() const { return kind == Kind::buffer || kind == Kind::image; }
};

struct Launch {
    std::string name;
    std::string kernel;
    std::vector<std::size_t> global;  // for each dimension
    std::vector<std::size_t> local;   // may be empty, as may the offset
    std::vector<std::size_t> offset;
    std::vector<Argument> arguments;
    /// The file's author has written the expected outputs, where a capture has only one driver's.
    bool is_specified = false;
};

/// What a device must have. Versions are 12 for 1.2.
struct Needs {
    unsigned least_c_version = 0;
    unsigned most_c_version = 0;  // 0 for any
    bool takes_newest_c = false;
    bool images = false;
    bool long_integers = false;
    std::vector<std::string> extensions;
    std::string device_pattern;
    std::string platform_pattern;
};

struct KernelFile {
    std::string source;
    std::string build_options;
    Needs needs;
    std::vector<Launch> launches;
    /// Sound drivers need not agree on the outputs.
    bool may_differ = false;
};

/// Each throws a Failure that names the place and the cause.
KernelFile parse_piglit(std::string text, const std::string& name);
KernelFile read_capture(const std::filesystem::path& folder);

/// Throws a Failure where the file is unreadable or longer than `most`.
std::string bytes_in(const std::filesystem::path& file, std::size_t most);

/// A whole word as a count. Nothing for any other word.
std::optional<std::size_t> count_in(std::string_view word);

/// A piglit test or a capture, and the metric that it is.
class UserKernel {
public:
    explicit UserKernel(const std::filesystem::path& path);
    UserKernel(const UserKernel&) = delete;
    UserKernel& operator=(const UserKernel&) = delete;

    /// Its version is a hash of all that the launches depend on.
    const Metric& metric() const { return metric_; }
    const KernelFile& file() const { return file_; }
    /// Frees its data, for a caller that needs only the metric.
    void forget_file() { file_ = {}; }

private:
    std::string path_;
    std::string id_;
    KernelFile file_;
    Metric metric_;
};

}  // namespace odc::replay
