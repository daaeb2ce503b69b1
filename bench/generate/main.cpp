// Writes or checks every committed file that derives from the catalogue of metrics.

#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <vector>

#include "generate/generate.hpp"
#include "results-parser/record/text.hpp"

namespace odc::generate {
namespace {

namespace fs = std::filesystem;

/// Empty for a file that is not there.
std::string read(const fs::path& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

void write(const fs::path& path, const std::string& text) {
    fs::create_directories(path.parent_path());
    if (!(std::ofstream(path) << text << std::flush)) {
        throw std::runtime_error(formatted("can't write {}", path.string()));
    }
}

/// The file's text with `section` between its two marker lines.
std::string with_section(const fs::path& path, const std::string& section) {
    const std::string text = read(path);
    const std::size_t begin = text.find('\n', text.find("BEGIN GENERATED"));
    const std::size_t end_marker = text.find("END GENERATED", begin);
    if (end_marker == std::string::npos) {
        throw std::runtime_error(
            formatted("{} lacks the lines BEGIN GENERATED and END GENERATED", path.string()));
    }
    return text.substr(0, begin + 1) + section + text.substr(text.rfind('\n', end_marker) + 1);
}

/// What each out-of-date file should hold: nothing, for one left over from an earlier catalogue.
Texts stale_files() {
    Texts files = profile_files();
    for (const auto& [path, section] : manual_sections()) {
        files[path] = with_section(path, section);
    }
    for (const char* folder : {profile_folder, suite_folder}) {
        std::error_code absent;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, absent)) {
            if (!entry.is_directory()) {
                files.try_emplace(entry.path());
            }
        }
    }
    std::erase_if(files,
                  [](const auto& file) { return !file.second.empty() && read(file.first) == file.second; });
    return files;
}

void run(const std::vector<std::string_view>& arguments) {
    if (arguments.size() != 2 || (arguments[0] != "write" && arguments[0] != "check")) {
        throw std::runtime_error("usage: generate-files write|check SOURCE_FOLDER");
    }
    fs::current_path(arguments[1]);
    const Texts stale = stale_files();
    for (const auto& [path, text] : stale) {
        std::cout << path.string() << '\n';
        if (arguments[0] == "check") {
            continue;
        }
        if (text.empty()) {
            std::error_code not_empty;
            fs::remove(path);
            fs::remove(path.parent_path(), not_empty);
        } else {
            write(path, text);
        }
    }
    if (arguments[0] == "check" && !stale.empty()) {
        throw std::runtime_error("these files are stale. Run: cmake --build build --target regenerate");
    }
}

}  // namespace
}  // namespace odc::generate

int main(int argc, char** argv) {
    try {
        odc::generate::run({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "generate-files: " << error.what() << '\n';
        return 1;
    }
}
