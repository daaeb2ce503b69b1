#pragma once

#include <boost/program_options.hpp>
#include <cstdlib>
#include <string>
#include <vector>

#include "results-parser/record/names.hpp"
#include "results-parser/record/text.hpp"

namespace odc {

constexpr double default_timeout_seconds = 300;

struct CommandLine {
    boost::program_options::variables_map given;
    std::vector<std::string> operands;
};

/// With a full stop, if it ends without one or a question mark.
inline std::string as_sentence(const boost::program_options::error& error) {
    const std::string text = error.what();
    return text.ends_with('.') || text.ends_with('?') ? text : text + '.';
}

/// Stores `words` in the `known` options, over the defaults in ODC_DRIVER, ODC_DEVICE and ODC_TIMEOUT. A
/// variable that is empty counts as unset. Throws boost::program_options::error.
inline CommandLine parse_command_line(const std::vector<std::string>& words,
                                      const boost::program_options::options_description& known) {
    namespace po = boost::program_options;
    const auto option_for = [&](const std::string& variable) -> std::string {
        for (const auto& [name, option] :
             {std::pair{"ODC_DRIVER", "driver"}, {"ODC_DEVICE", "device"}, {"ODC_TIMEOUT", "timeout"}}) {
            if (variable == name && *std::getenv(name) != '\0' &&
                known.find_nothrow(option, false) != nullptr) {
                return option;
            }
        }
        return "";
    };
    const auto style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    po::parsed_options parsed(&known);
    try {
        parsed = po::command_line_parser(words).options(known).style(style).run();
    } catch (const po::unknown_option& error) {
        std::vector<std::string> names;
        for (const auto& option : known.options()) {
            names.push_back("--" + option->long_name());
        }
        const std::string typed = error.get_option_name();
        throw po::error(
            formatted("{}.{}", error.what(), suggestion(typed.substr(0, typed.find('=')), names)));
    }
    CommandLine line{.operands = po::collect_unrecognized(parsed.options, po::include_positional)};
    po::store(parsed, line.given);
    po::store(po::parse_environment(known, option_for), line.given);
    po::notify(line.given);
    if (line.given.contains("timeout") && !(line.given["timeout"].as<double>() > 0)) {
        throw po::error("--timeout takes a number of seconds above 0");
    }
    return line;
}

}  // namespace odc
