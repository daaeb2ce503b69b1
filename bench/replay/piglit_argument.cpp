#include "replay/piglit_argument.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <random>
#include <span>

#include "results-parser/record/text.hpp"

namespace odc::replay {
namespace {

using boost::algorithm::iequals;
using Kind = Argument::Kind;
using Constants = std::initializer_list<std::pair<std::string_view, cl_uint>>;

#define ODC_CONSTANT(name) {#name, CL_##name}
const Constants channel_orders{ODC_CONSTANT(R),         ODC_CONSTANT(A),    ODC_CONSTANT(INTENSITY),
                               ODC_CONSTANT(LUMINANCE), ODC_CONSTANT(RG),   ODC_CONSTANT(RA),
                               ODC_CONSTANT(RGB),       ODC_CONSTANT(RGBA), ODC_CONSTANT(ARGB),
                               ODC_CONSTANT(BGRA)};
const Constants channel_types{
    ODC_CONSTANT(SNORM_INT8),       ODC_CONSTANT(SNORM_INT16),     ODC_CONSTANT(UNORM_INT8),
    ODC_CONSTANT(UNORM_INT16),      ODC_CONSTANT(UNORM_SHORT_565), ODC_CONSTANT(UNORM_SHORT_555),
    ODC_CONSTANT(UNORM_INT_101010), ODC_CONSTANT(SIGNED_INT8),     ODC_CONSTANT(SIGNED_INT16),
    ODC_CONSTANT(SIGNED_INT32),     ODC_CONSTANT(UNSIGNED_INT8),   ODC_CONSTANT(UNSIGNED_INT16),
    ODC_CONSTANT(UNSIGNED_INT32),   ODC_CONSTANT(HALF_FLOAT),      ODC_CONSTANT(FLOAT)};
#undef ODC_CONSTANT
const Constants addressing_modes{{"none", CL_ADDRESS_NONE},
                                 {"clamp_to_edge", CL_ADDRESS_CLAMP_TO_EDGE},
                                 {"clamp", CL_ADDRESS_CLAMP},
                                 {"repeat", CL_ADDRESS_REPEAT},
                                 {"mirrored_repeat", CL_ADDRESS_MIRRORED_REPEAT}};

/// The words that are still to be read.
class Words {
public:
    explicit Words(std::span<const std::string> words) : rest_(words) {}

    const std::string& next(std::string_view what) {
        if (rest_.empty()) {
            refuse(formatted("{} is missing", what));
        }
        return std::exchange(rest_, rest_.subspan(1)).front();
    }

    /// Takes the next word if it is that one.
    bool take(std::string_view word) {
        const bool is_it = !rest_.empty() && iequals(rest_.front(), word);
        rest_ = rest_.subspan(is_it ? 1 : 0);
        return is_it;
    }

    const std::string& after(std::string_view key) {
        if (!take(key)) {
            refuse(formatted("{} is missing", key));
        }
        return next(formatted("the value of {}", key));
    }

    cl_uint constant_after(std::string_view key, Constants known) {
        const std::string& word = after(key);
        const auto* const found =
            std::ranges::find_if(known, [&](const auto& each) { return iequals(each.first, word); });
        if (found == known.end()) {
            refuse(formatted("'{}' is no {} that we know", shortened(word, 40), key));
        }
        return found->second;
    }

    /// All up to the keyword that follows an argument's data.
    Words data() {
        const auto end = std::ranges::find_if(
            rest_, [](const std::string& word) { return word == "tolerance" || word == "image_type"; });
        const Words taken({rest_.begin(), end});
        rest_ = {end, rest_.end()};
        return taken;
    }

    std::span<const std::string> rest() const { return rest_; }

    void require_end() const {
        if (!rest_.empty()) {
            refuse(formatted("'{}' does not belong here", shortened(rest_.front(), 40)));
        }
    }

private:
    std::span<const std::string> rest_;
};

ElementType type_in(std::string_view word) {
    const std::optional<ElementType> type = type_named(word);
    if (!type) {
        refuse(formatted("'{}' is no type", shortened(word, 40)));
    }
    return *type;
}

std::size_t positive_count(std::string_view word) {
    const std::size_t count = count_in(word).value_or(0);
    if (count == 0) {
        refuse(formatted("'{}' is no count above 0", shortened(word, 40)));
    }
    return count;
}

/// piglit leaves such a buffer as malloc() gave it. Ours is the same in every run, and its floats are finite.
std::string random_elements(const ElementType& type, std::size_t count) {
    std::mt19937 engine;  // NOLINT(bugprone-random-generator-seed): all drivers must get the same inputs
    std::string bytes(count * type.bytes(), '\0');
    std::ranges::generate(bytes, [&] { return static_cast<char>(engine()); });
    if (type.kind == ElementType::Kind::floating) {
        // The last byte has the sign and the top of the exponent. These make a magnitude near 1.
        for (std::size_t last = type.scalar_bytes - 1; last < bytes.size(); last += type.scalar_bytes) {
            bytes[last] = static_cast<char>((bytes[last] & 0x80) | (type.scalar_bytes == 2 ? 0x3B : 0x3F));
            bytes[last - 1] = static_cast<char>(bytes[last - 1] | (type.scalar_bytes == 8 ? 0xE0 : 0));
        }
    }
    return bytes;
}

std::string elements_of(Words data, const ElementType& type, std::size_t count, bool is_output,
                        std::size_t& room) {
    // An output needs as much again for what its buffer starts with.
    const std::size_t copies = is_output ? 2 : 1;
    if (count > room / type.bytes() / copies) {
        refuse(formatted("the file's buffers pass the limit of {} bytes", most_data_bytes));
    }
    room -= copies * count * type.bytes();
    if (!is_output && data.take("random")) {
        data.require_end();
        return random_elements(type, count);
    }
    const bool repeats = data.take("repeat");
    std::string given;
    for (const std::string& word : data.rest()) {
        const std::optional<std::string> scalar = encoded(type, word);
        if (!scalar) {
            refuse(formatted("'{}' is no number of that type", shortened(word, 40)));
        }
        given += *scalar;
    }
    const std::size_t values = data.rest().size();
    if (repeats ? values == 0 : values != count * type.lanes) {
        refuse(formatted("{} values are given, where {} are needed", values, count * type.lanes));
    }
    std::string bytes(count * type.bytes(), '\0');
    for (std::size_t index = 0; index < count * type.lanes; ++index) {
        const std::size_t place = index / type.lanes * type.stride() + index % type.lanes;
        given.copy(&bytes[place * type.scalar_bytes], type.scalar_bytes, index % values * type.scalar_bytes);
    }
    return bytes;
}

Tolerance tolerance_in(Words& words, const ElementType& type) {
    if (!words.take("tolerance")) {
        return {};
    }
    const std::string& word = words.next("the tolerance");
    char* end = nullptr;
    const double amount = std::strtod(word.c_str(), &end);
    const bool is_in_ulp = words.take("ulp");
    if (*end != '\0' || !(amount >= 0) || (is_in_ulp && type.kind != ElementType::Kind::floating)) {
        refuse(formatted("'{}' is no tolerance for that type", shortened(word, 40)));
    }
    return {is_in_ulp ? Tolerance::Kind::ulp : Tolerance::Kind::absolute, amount};
}

Argument buffer_in(Words& words, bool is_output, std::size_t& room) {
    const std::string_view word = words.next("the buffer's type");
    const std::size_t bracket = word.find('[');
    if (bracket == std::string_view::npos || !word.ends_with(']')) {
        refuse(formatted("'{}' is no type with a length, such as float[4]", shortened(word, 40)));
    }
    const ElementType type = type_in(word.substr(0, bracket));
    const std::size_t count = positive_count(word.substr(bracket + 1, word.size() - bracket - 2));
    if (!is_output && words.take("null")) {
        return {.kind = Kind::null};
    }
    return {
        .kind = Kind::buffer, .bytes = elements_of(words.data(), type, count, is_output, room), .type = type};
}

Argument image_in(Words& words, bool is_output, std::size_t& room) {
    Argument image{.kind = Kind::image, .type = type_in(words.next("the image's type"))};
    const Words data = words.data();
    image.image = {.type = words.constant_after("image_type", {{"2d", CL_MEM_OBJECT_IMAGE2D}})};
    image.image.size = {positive_count(words.after("image_width")),
                        positive_count(words.after("image_height")), 1};
    image.image.format = {words.constant_after("image_channel_order", channel_orders),
                          words.constant_after("image_channel_data_type", channel_types)};
    const std::size_t pixels = image.image.size[0] * image.image.size[1];
    if (image.image.bytes() != pixels * image.type.bytes()) {
        refuse("the image is too large, or its type does not have the size of a pixel");
    }
    image.bytes = elements_of(data, image.type, pixels, is_output, room);
    return image;
}

Argument argument_in(Words& words, bool is_output, std::size_t& room) {
    if (words.take("buffer")) {
        return buffer_in(words, is_output, room);
    }
    if (words.take("image")) {
        return image_in(words, is_output, room);
    }
    if (is_output) {
        refuse("only a buffer or an image can be an output");
    }
    if (words.take("sampler")) {
        return {.kind = Kind::sampler,
                .sampler = {words.constant_after("normalized_coords",
                                                 {{"0", 0}, {"false", 0}, {"1", 1}, {"true", 1}}) == 1,
                            words.constant_after("addressing_mode", addressing_modes),
                            words.constant_after("filter_mode", {{"nearest", CL_FILTER_NEAREST},
                                                                 {"linear", CL_FILTER_LINEAR}})}};
    }
    const ElementType type = type_in(words.next("the type"));
    if (words.take("null")) {
        return {.kind = Kind::local, .size = type.bytes()};
    }
    return {.kind = Kind::value, .bytes = elements_of(words.data(), type, 1, false, room)};
}

}  // namespace

void add_piglit_argument(Launch& launch, const std::vector<std::string>& all_words, bool is_output,
                         std::size_t& room) {
    Words words(all_words);
    const std::size_t index = count_in(words.next("the argument's number")).value_or(most_arguments);
    if (index >= most_arguments) {
        refuse(formatted("an argument starts with its number, which is below {}", most_arguments));
    }
    Argument given = argument_in(words, is_output, room);
    given.tolerance = is_output ? tolerance_in(words, given.type) : given.tolerance;
    words.require_end();

    launch.arguments.resize(std::max(launch.arguments.size(), index + 1));
    Argument& argument = launch.arguments[index];
    if (is_output) {
        given.expected = std::exchange(given.bytes, "");
        launch.is_specified = true;
    }
    if (argument.kind == Kind::missing) {
        argument = std::move(given);
        return;
    }
    // One argument may be given as an input and as an output, in either order.
    Argument& input = is_output ? argument : given;
    Argument& output = is_output ? given : argument;
    if (input.expected || !output.expected || !output.bytes.empty()) {
        refuse(formatted("argument {} is given twice", index));
    }
    if (input.kind != output.kind || input.bytes.size() != output.expected->size()) {
        refuse(formatted("argument {} has one size as an input, and another as an output", index));
    }
    output.bytes = std::move(input.bytes);
    argument = Argument(std::move(output));
}

}  // namespace odc::replay
