#include "workloads/common/spot_check.hpp"

#include <algorithm>

#include "core/failure.hpp"
#include "core/text.hpp"
#include "workloads/common/noise.hpp"

namespace odc {
namespace {

/// Rows of words at a fixed distance, which one rectangular read can fetch.
struct Rows {
    std::size_t first;
    std::size_t width;
    std::size_t pitch;
    std::size_t count;
};

std::vector<Rows> rows_to_test(std::size_t words, std::uint32_t stamp) {
    constexpr std::size_t width = 16;
    constexpr std::size_t count = 1024;
    if (words <= 4 * width * count) {
        return {{0, words, words, 1}};
    }
    // An odd pitch makes the rows fall on all places within a work-group's share.
    const std::size_t pitch = (words / count - 2) | 1;
    return {{scrambled(stamp) % (pitch - width), width, pitch, count},
            {0, width, width, 1},
            {words - 4 * count, 4 * count, 4 * count, 1}};
}

void test(const Rows& rows, const std::uint32_t* words, std::size_t pitch_in_words,
          const WordTest& is_right) {
    for (std::size_t row = 0; row < rows.count; ++row) {
        for (std::size_t column = 0; column < rows.width; ++column) {
            const std::size_t index = rows.first + row * rows.pitch + column;
            if (const std::uint32_t word = words[row * pitch_in_words + column]; !is_right(index, word)) {
                throw Failure(Exit::wrong,
                              formatted("word {} of the output is wrong ({:#010x})", index, word));
            }
        }
    }
}

}  // namespace

std::vector<std::size_t> spots(std::size_t count, std::size_t wanted, std::uint32_t stamp) {
    wanted = std::min(wanted, count);
    std::vector<std::size_t> indices(wanted);
    for (std::size_t spot = 1; spot < wanted; ++spot) {
        const std::size_t start = count * spot / wanted;
        const std::size_t length = count * (spot + 1) / wanted - start;
        indices[spot] = start + scrambled(scrambled(stamp) + static_cast<std::uint32_t>(spot)) % length;
    }
    indices.back() = count - 1;
    return indices;
}

void spot_check(const Device& device, const cl::Buffer& output, std::size_t count, std::uint32_t stamp,
                const WordTest& is_right) {
    constexpr std::size_t word = sizeof(cl_uint);
    for (const Rows& rows : rows_to_test(count, stamp)) {
        std::vector<cl_uint> words(rows.width * rows.count);
        if (rows.count == 1) {
            words = device.download<cl_uint>(output, rows.width, rows.first);
        } else {
            using Triple = std::array<std::size_t, 3>;
            device.queue.enqueueReadBufferRect(output, CL_TRUE, Triple{rows.first * word, 0, 0}, Triple{},
                                               Triple{rows.width * word, rows.count, 1}, rows.pitch * word, 0,
                                               rows.width * word, 0, words.data());
        }
        test(rows, words.data(), rows.width, is_right);
    }
}

void spot_check(const std::uint32_t* output, std::size_t count, std::uint32_t stamp,
                const WordTest& is_right) {
    for (const Rows& rows : rows_to_test(count, stamp)) {
        test(rows, output + rows.first, rows.pitch, is_right);
    }
}

}  // namespace odc
