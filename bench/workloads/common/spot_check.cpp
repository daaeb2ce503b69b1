#include "workloads/common/spot_check.hpp"

#include <algorithm>
#include <workloads/common/support.cl.hpp>

#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"
#include "workloads/common/noise.hpp"

namespace odc {
namespace {

/// So few that reading them all takes less time than a kernel that picks among them.
constexpr std::size_t few_words = 16384;

/// Rows of words at a fixed distance.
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

std::vector<cl_uint> gathered(Device& device, const cl::Buffer& source, const Rows& rows) {
    const std::size_t count = rows.width * rows.count;
    const cl::Kernel kernel = device.kernel(support_cl, "gather");
    const cl::Buffer packed = device.buffer(count * sizeof(cl_uint));
    set_arguments(kernel, source, packed, static_cast<cl_uint>(count), static_cast<cl_uint>(rows.first),
                  static_cast<cl_uint>(rows.width), static_cast<cl_uint>(rows.pitch));
    const std::size_t group = device.group_size(kernel, 64);
    device.launch(kernel, (count + group - 1) / group * group, group);
    return device.download<cl_uint>(packed, count);
}

void test(Device& device, const cl::Buffer& output, const Rows& rows, const WordTest& is_right) {
    const std::vector<cl_uint> words = rows.count == 1
                                           ? device.download<cl_uint>(output, rows.width, rows.first)
                                           : gathered(device, output, rows);
    test(rows, words.data(), rows.width, is_right);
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

void sparse_check(Device& device, const cl::Buffer& output, std::size_t count, std::size_t wanted,
                  std::uint32_t stamp, const WordTest& is_right) {
    wanted = std::min(wanted, count);
    // One short of an even pitch makes the words fall on all places within a work-group.
    const std::size_t pitch = (count / wanted - 1) | 1;
    const std::size_t first = scrambled(stamp) % (count - (wanted - 1) * pitch);
    for (const Rows& rows : {Rows{first, 1, pitch, wanted}, Rows{0, 1, 1, 1}, Rows{count - 1, 1, 1, 1}}) {
        test(device, output, rows, is_right);
    }
}

std::vector<cl_uint> folded_words(Device& device, const cl::Buffer& source, std::size_t count,
                                  std::size_t period) {
    const std::size_t kept = period * 1024;
    if (count <= std::max(few_words, kept)) {
        return device.download<cl_uint>(source, count);
    }
    static std::uint32_t calls = 0;
    const cl_uint key = scrambled(++calls);
    const cl::Kernel kernel = device.kernel(support_cl, "fold");
    const cl::Buffer folded = device.buffer(kept * sizeof(cl_uint));
    set_arguments(kernel, source, folded, static_cast<cl_uint>(count), key);
    device.launch(kernel, kept, device.group_size(kernel, 64));
    std::vector<cl_uint> words = device.download<cl_uint>(folded, kept);
    for (cl_uint& word : words) {
        word -= key;
    }
    return words;
}

void spot_check(Device& device, const cl::Buffer& output, std::size_t count, std::uint32_t stamp,
                const WordTest& is_right) {
    for (const Rows& rows : rows_to_test(count, stamp)) {
        test(device, output, rows, is_right);
    }
}

void spot_check(const std::uint32_t* output, std::size_t count, std::uint32_t stamp,
                const WordTest& is_right) {
    for (const Rows& rows : rows_to_test(count, stamp)) {
        test(rows, output + rows.first, rows.pitch, is_right);
    }
}

}  // namespace odc
