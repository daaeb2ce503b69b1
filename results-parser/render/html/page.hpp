#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "results-parser/record/text.hpp"

namespace odc {

/// Markup. Text becomes markup only through html(), which escapes it.
struct Html {
    std::string markup;

    Html& operator+=(const Html& more) {
        markup += more.markup;
        return *this;
    }
};

std::string escaped(std::string_view text);

template <typename Argument>
auto as_markup(const Argument& argument) {
    if constexpr (std::is_same_v<Argument, Html>) {
        return std::string_view(argument.markup);
    } else if constexpr (std::is_arithmetic_v<Argument>) {
        return argument;
    } else {
        return escaped(argument);
    }
}

/// Like formatted(), with every argument escaped that is not Html already.
template <typename... Arguments>
Html html(std::format_string<decltype(as_markup(std::declval<Arguments>()))...> pattern,
          const Arguments&... arguments) {
    return {[&](const auto&... parts) {
        return vformatted(pattern.get(), std::make_format_args(parts...));
    }(as_markup(arguments)...)};
}

/// The class that gives a column its colour.
std::string colour_class(std::size_t column);
/// A column's label behind a patch of its colour.
Html column_name(std::size_t column, std::string_view label);
/// A box with what the reader must know first. Nothing where the list is empty.
Html notice(const std::vector<std::string>& sentences);

std::string page(std::string_view title, std::string_view subtitle, Html body);

}  // namespace odc
