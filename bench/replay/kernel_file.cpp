#include "replay/kernel_file.hpp"

#include <boost/crc.hpp>
#include <charconv>
#include <fstream>

#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"

namespace odc::replay {
namespace {

namespace fs = std::filesystem;

std::size_t channels_of(cl_channel_order order) {
    switch (order) {
        case CL_R:
        case CL_A:
        case CL_INTENSITY:
        case CL_LUMINANCE:
            return 1;
        case CL_RG:
        case CL_RA:
            return 2;
        case CL_RGBA:
        case CL_BGRA:
        case CL_ARGB:
            return 4;
        default:
            return 0;
    }
}

std::size_t pixel_bytes(const cl_image_format& format) {
    const std::size_t channels = channels_of(format.image_channel_order);
    switch (format.image_channel_data_type) {
        case CL_SNORM_INT8:
        case CL_UNORM_INT8:
        case CL_SIGNED_INT8:
        case CL_UNSIGNED_INT8:
            return channels;
        case CL_SNORM_INT16:
        case CL_UNORM_INT16:
        case CL_SIGNED_INT16:
        case CL_UNSIGNED_INT16:
        case CL_HALF_FLOAT:
            return 2 * channels;
        case CL_SIGNED_INT32:
        case CL_UNSIGNED_INT32:
        case CL_FLOAT:
            return 4 * channels;
        case CL_UNORM_SHORT_565:
        case CL_UNORM_SHORT_555:
            return 2;
        case CL_UNORM_INT_101010:
            return 4;
        default:
            return 0;
    }
}

unsigned hash_of(const KernelFile& file) {
    boost::crc_32_type crc;
    const auto add = [&](std::string_view bytes) {
        const std::size_t size = bytes.size();
        crc.process_bytes(&size, sizeof size);
        crc.process_bytes(bytes.data(), size);
    };
    add(file.source);
    add(file.build_options);
    for (const Launch& launch : file.launches) {
        add(launch.kernel);
        for (const std::vector<std::size_t>& sizes : {launch.global, launch.local, launch.offset}) {
            add({reinterpret_cast<const char*>(sizes.data()), sizes.size() * sizeof(std::size_t)});
        }
        for (const Argument& each : launch.arguments) {
            add(each.bytes);
            add(formatted("{} {} {} {} {} {} {} {} {} {}", static_cast<int>(each.kind), each.size,
                          each.alias_of, each.image.size[0], each.image.size[1],
                          each.image.format.image_channel_order, each.image.format.image_channel_data_type,
                          each.sampler.is_normalized, each.sampler.addressing, each.sampler.filter));
        }
    }
    return crc.checksum();
}

/// The file's name alone, since results get published.
std::string id_of(const fs::path& path) {
    return formatted("{}{}", user_kernel_prefix,
                     file_name_from(fs::weakly_canonical(path).filename().string()));
}

}  // namespace

std::optional<std::size_t> ImageLayout::bytes() const {
    std::size_t total = pixel_bytes(format);
    for (const std::size_t extent : size) {
        if (total == 0 || extent == 0 || extent > most_data_bytes / total) {
            return std::nullopt;
        }
        total *= extent;
    }
    return total;
}

std::string bytes_in(const fs::path& file, std::size_t most) {
    std::error_code error;
    const std::size_t size = fs::file_size(file, error);
    if (error || size > most) {
        throw Failure(Exit::usage, formatted("{}: {}", file.string(),
                                             error ? error.message()
                                                   : formatted("larger than the limit of {} bytes", most)));
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
        throw Failure(Exit::usage, formatted("{}: can't be read", file.string()));
    }
    return bytes;
}

std::optional<std::size_t> count_in(std::string_view word) {
    std::size_t count = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), count);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(count) : std::nullopt;
}

UserKernel::UserKernel(const fs::path& path)
    : path_(fs::absolute(path)),
      id_(id_of(path_)),
      file_(fs::is_directory(path) ? read_capture(path)
                                   : parse_piglit(bytes_in(path, most_text_bytes), path.string())),
      metric_(replay_metric()) {
    metric_.id = metric_.title = id_;
    metric_.version = hash_of(file_);
    metric_.path = path_;
}

}  // namespace odc::replay
