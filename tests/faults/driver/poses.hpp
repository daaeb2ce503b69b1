#pragma once

#include <CL/cl.h>

#include <map>
#include <string>
#include <type_traits>

namespace faulty {

/// The bytes that a query returns.
struct Answer {
    Answer(const char* text) : bytes(text, std::char_traits<char>::length(text) + 1) {}
    template <typename Value>
        requires std::is_trivially_copyable_v<Value>
    Answer(Value value) : bytes(reinterpret_cast<const char*>(&value), sizeof value) {}

    /// A query that the driver does not know.
    static Answer refusal() {
        Answer none("");
        none.bytes.clear();
        return none;
    }

    std::string bytes;
};

/// Answers by query, for the platform, the device and kernels alike, whose numbers do not overlap.
using Answers = std::map<cl_uint, Answer>;

/// What the faults that are on answer in the real driver's place, by the name of the fault.
const std::map<std::string, Answers>& poses();

}  // namespace faulty
