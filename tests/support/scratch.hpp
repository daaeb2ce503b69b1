#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace odc::test {

/// What became of a command.
struct Ran {
    int exit = 0;
    std::string output;
    std::string errors;

    bool says(const std::string& text) const { return errors.contains(text); }
    /// Whether the faulty driver has announced a fault.
    bool has_struck() const { return says("fault struck"); }
    std::string tail() const {
        return errors.substr(errors.size() - std::min<std::size_t>(errors.size(), 1200));
    }
};

/// A temporary folder, which is removed with all it holds.
class Scratch {
public:
    explicit Scratch(std::string_view name = "odc-test");
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const std::filesystem::path& folder() const { return folder_; }
    /// Returns the file's path.
    std::string write(const std::filesystem::path& file, std::string_view text) const;
    std::string text(const std::filesystem::path& file) const;
    bool has(const std::filesystem::path& file) const { return std::filesystem::exists(folder_ / file); }

    /// Runs bash commands in the folder, without input and without our environment variables.
    Ran run(std::string_view commands) const;

    /// Ends the program with 77, which CTest shows as a skip.
    [[noreturn]] void skip(std::string_view reason) const;

private:
    std::filesystem::path folder_;
};

}  // namespace odc::test
