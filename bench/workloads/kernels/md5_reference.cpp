#include "workloads/kernels/md5_reference.hpp"

#include <bit>
#include <cmath>

#include "results-parser/record/text.hpp"

namespace odc::md5 {
namespace {

constexpr State initial{0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476};

std::array<Step, 64> make_steps() {
    struct Round {
        std::size_t first_word;
        std::size_t word_stride;
        std::array<int, 4> shifts;
    };
    constexpr std::array<Round, 4> rounds{
        {{0, 1, {7, 12, 17, 22}}, {1, 5, {5, 9, 14, 20}}, {5, 3, {4, 11, 16, 23}}, {0, 7, {6, 10, 15, 21}}}};
    std::array<Step, 64> table{};
    for (std::size_t index = 0; index < table.size(); ++index) {
        const Round& round = rounds.at(index / 16);
        table.at(index) = {
            (round.first_word + round.word_stride * index) % 16,
            static_cast<std::uint32_t>(0x1p32 * std::abs(std::sin(static_cast<double>(index + 1)))),
            round.shifts.at(index % 4)};
    }
    return table;
}

}  // namespace

const std::array<Step, 64>& steps() {
    static const std::array<Step, 64> table = make_steps();
    return table;
}

Block block_of(std::string_view message) {
    Block block{};
    for (std::size_t index = 0; index <= message.size(); ++index) {
        const std::uint32_t byte =
            index < message.size() ? static_cast<unsigned char>(message[index]) : 0x80U;
        block.at(index / 4) |= byte << (8 * (index % 4));
    }
    block[14] = static_cast<std::uint32_t>(8 * message.size());
    return block;
}

State compress(const Block& block) {
    auto [a, b, c, d] = initial;
    const std::array<Step, 64>& table = steps();
    for (std::size_t index = 0; index < table.size(); ++index) {
        const std::uint32_t first_half = index < 16 ? (b & c) | (~b & d) : (b & d) | (c & ~d);
        const std::uint32_t second_half = index < 48 ? b ^ c ^ d : c ^ (b | ~d);
        const Step& step = table[index];
        const std::uint32_t sum =
            a + (index < 32 ? first_half : second_half) + block[step.word] + step.constant;
        a = d;
        d = c;
        c = b;
        b += std::rotl(sum, step.shift);
    }
    return {a, b, c, d};
}

std::string digest_of(const State& state) {
    std::string digest;
    for (std::size_t byte = 0; byte < 16; ++byte) {
        digest +=
            formatted("{:02x}", (state.at(byte / 4) + initial.at(byte / 4)) >> (8 * (byte % 4)) & 0xFFU);
    }
    return digest;
}

}  // namespace odc::md5
