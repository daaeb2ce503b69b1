#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

/// MD5 of messages that fit one block, after RFC 1321.
namespace odc::md5 {

using Block = std::array<std::uint32_t, 16>;
using State = std::array<std::uint32_t, 4>;

struct Step {
    std::size_t word;
    std::uint32_t constant;
    int shift;
};
const std::array<Step, 64>& steps();

/// A message of up to 55 bytes, padded.
Block block_of(std::string_view message);
/// The state after 64 steps.
State compress(const Block& block);
/// Adds the initial state, and spells the digest in hexadecimal.
std::string digest_of(const State& state);

struct TestVector {
    std::string_view message;
    std::string_view digest;
};
/// Those of RFC 1321 that fit one block.
constexpr std::array<TestVector, 5> test_vectors{{
    {"", "d41d8cd98f00b204e9800998ecf8427e"},
    {"a", "0cc175b9c0f1b6a831c399e269772661"},
    {"abc", "900150983cd24fb0d6963f7d28e17f72"},
    {"message digest", "f96b697d7cb7938d525a2f31aaf161d0"},
    {"abcdefghijklmnopqrstuvwxyz", "c3fcd3d76192e4007dfb496cca67e13b"},
}};

}  // namespace odc::md5
