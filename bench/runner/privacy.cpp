#include "runner/privacy.hpp"

#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "results-parser/record/text.hpp"

namespace odc {
namespace {

bool is_alphanumeric(char character) {
    return std::isalnum(static_cast<unsigned char>(character)) != 0;
}

/// A path, or a word such as "GB/s", as it may be published.
std::string public_path(const std::string& path) {
    for (const char* system :
         {"/usr/", "/lib/", "/lib64/", "/etc/", "/opt/", "/dev/", "/sys/", "/proc/", "/nix/store/"}) {
        if (path.starts_with(system) && !path.contains("/../") && !path.contains("/home/")) {
            return path;
        }
    }
    const auto slashes = std::ranges::count(path, '/');
    if (slashes < 2) {
        return path;
    }
    // The last part of "/home/alice" is a user's name.
    const std::size_t last = path.rfind('/');
    return path.substr(0, last).ends_with("/home") ? "..." : "..." + path.substr(last);
}

std::string with_public_paths(const std::string& text) {
    std::string result;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(" '\"`()[]<>,;:=", start), text.size());
        result += public_path(text.substr(start, end - start)) + text.substr(end, 1);
        start = end + 1;
    }
    return result;
}

void replace_word(std::string& text, const std::string& word, std::string_view replacement) {
    for (std::size_t at = text.find(word); !word.empty() && at != std::string::npos;
         at = text.find(word, at + 1)) {
        if ((at == 0 || !is_alphanumeric(text[at - 1])) && !is_alphanumeric(text[at + word.size()])) {
            text.replace(at, word.size(), replacement);
            at += replacement.size() - 1;
        }
    }
}

}  // namespace

PrivateNames PrivateNames::of_this_process() {
    const passwd* const user = getuid() == 0 ? nullptr : getpwuid(getuid());
    std::array<char, 256> host{};
    gethostname(host.data(), host.size() - 1);
    return {user != nullptr ? user->pw_name : "", host.data()};
}

std::string publishable(std::string_view text, const PrivateNames& names) {
    constexpr std::size_t longest = 1000;
    std::string line = with_public_paths(storable(text));
    replace_word(line, names.host, "HOST");
    replace_word(line, names.host.substr(0, names.host.find('.')), "HOST");
    replace_word(line, names.user, "USER");
    return shortened(line, longest);
}

Result publishable(Result result) {
    const PrivateNames names = PrivateNames::of_this_process();
    result.cause = publishable(result.cause, names);
    for (std::string& note : result.notes) {
        note = publishable(note, names);
    }
    for (ShapeOutcome& shape : result.measurement.shapes) {
        shape.cause = publishable(shape.cause, names);
    }
    return result;
}

}  // namespace odc
