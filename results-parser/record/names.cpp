#include "results-parser/record/names.hpp"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <numeric>

#include "results-parser/record/text.hpp"

namespace odc {
namespace {

/// Levenshtein's distance, but swapped letters are one slip.
std::size_t edits_between(std::string_view first, std::string_view second) {
    std::vector<std::size_t> edits(second.size() + 1);
    std::ranges::iota(edits, 0);
    for (const char letter : first) {
        std::size_t diagonal = edits[0]++;
        for (std::size_t at = 1; at < edits.size(); ++at) {
            const std::size_t by_replacing = diagonal + (letter == second[at - 1] ? 0 : 1);
            diagonal = edits[at];
            edits[at] = std::min({by_replacing, edits[at] + 1, edits[at - 1] + 1});
        }
    }
    return edits.back() == 2 && std::ranges::is_permutation(first, second) ? 1 : edits.back();
}

}  // namespace

std::vector<std::size_t> choices_matching(std::string_view wanted,
                                          const std::vector<std::vector<std::string>>& choices) {
    const auto those_with = [&](const auto& fits) {
        std::vector<std::size_t> found;
        for (std::size_t index = 0; index < choices.size(); ++index) {
            if (std::ranges::any_of(choices[index], fits)) {
                found.push_back(index);
            }
        }
        return found;
    };
    using boost::algorithm::icontains;
    using boost::algorithm::iequals;
    const std::vector<std::size_t> whole =
        those_with([&](const std::string& name) { return iequals(name, wanted); });
    return !whole.empty() ? whole
                          : those_with([&](const std::string& name) { return icontains(name, wanted); });
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& names) {
    using boost::algorithm::to_lower_copy;
    const std::string wanted = to_lower_copy(shortened(one_line(typed), 100));
    std::size_t fewest = wanted.size() > 3 ? 3 : 2;
    std::string closest;
    for (const std::string& name : names) {
        // A label or a driver is usually meant by its first word.
        for (const std::string& form : {name.substr(0, 100), name.substr(0, name.find(' '))}) {
            if (const std::size_t edits = edits_between(wanted, to_lower_copy(form)); edits < fewest) {
                fewest = edits;
                closest = name;
            }
        }
    }
    return closest.empty() ? "" : formatted(" Did you mean '{}'?", closest);
}

}  // namespace odc
