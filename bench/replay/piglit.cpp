// piglit's program tests: OpenCL C with a comment between /*! and !*/ that describes the launches.

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <regex>
#include <sstream>

#include "replay/piglit_argument.hpp"
#include "results-parser/record/failure.hpp"
#include "results-parser/record/names.hpp"
#include "results-parser/record/text.hpp"

namespace odc::replay {
namespace {

bool truth_in(const std::string& value) {
    if (value != "true" && value != "1" && value != "false" && value != "0") {
        refuse(formatted("'{}' is neither true nor false", shortened(value, 40)));
    }
    return value == "true" || value == "1";
}

std::vector<std::size_t> counts_in(const std::string& value, std::size_t most_counts, std::size_t largest) {
    std::vector<std::size_t> counts;
    for (const std::string& word :
         value == "NULL" || value == "null" ? std::vector<std::string>() : split(value, " ")) {
        const std::optional<std::size_t> count = count_in(word);
        if (!count || *count > largest || counts.size() == most_counts) {
            refuse(formatted("'{}' is not up to {} whole numbers of at most {}", shortened(value, 40),
                             most_counts, largest));
        }
        counts.push_back(*count);
    }
    return counts;
}

unsigned number_in(const std::string& value, unsigned largest) {
    const std::size_t number = count_in(value).value_or(0);
    if (number == 0 || number > largest) {
        refuse(formatted("'{}' is no whole number from 1 to {}", shortened(value, 40), largest));
    }
    return static_cast<unsigned>(number);
}

std::string pattern_in(const std::string& value) {
    constexpr std::size_t longest = 200;
    try {
        if (value.size() <= longest && std::regex(value).mark_count() <= longest) {
            return value;
        }
    } catch (const std::regex_error&) {  // NOLINT(bugprone-empty-catch): refused below
    }
    refuse(formatted("'{}' is no regular expression of up to {} characters", shortened(value, 40), longest));
}

class Parser {
public:
    KernelFile file{.needs = {.takes_newest_c = true}};
    std::size_t line = 0;  // of what is being read

    void read(const std::string& statement) {
        if (statement.starts_with('[')) {
            const std::string section = one_line(statement.substr(1, statement.size() - 2));
            if (!statement.ends_with(']') || section != (tests_ ? "test" : "config")) {
                refuse(formatted("'{}' stands where [{}] should", shortened(statement, 40),
                                 tests_ ? "test" : "config"));
            }
            tests_ = tests_ ? tests_ : std::make_optional<std::vector<Test>>();
            if (section == "test") {
                tests_->push_back(defaults_);
                tests_->back().line = line;
            }
            return;
        }
        const std::size_t colon = statement.find(':');
        if (colon == std::string::npos || !tests_) {
            refuse(tests_ ? "this is neither a [section] nor 'key: value'" : "[config] must come first");
        }
        const std::string key = one_line(statement.substr(0, colon));
        const std::string value = one_line(statement.substr(colon + 1));
        if (!read_launch_key(key, value) && !(tests_->empty() && read_config_key(key, value))) {
            refuse(formatted(
                "'{}' is no key that we read in this section.{}", shortened(key, 40),
                suggestion(shortened(key, 40), {"name", "kernel_name", "dimensions", "global_size",
                                                "local_size", "global_offset", "arg_in", "arg_out"})));
        }
    }

    void finish() {
        if (!tests_ || tests_->empty()) {
            refuse("there is no [test], and so no launch to time");
        }
        for (Test& test : *tests_) {
            line = test.line;
            file.launches.push_back(completed(std::move(test)));
        }
    }

private:
    struct Test {
        Launch launch{.global = {1, 1, 1}};
        std::size_t dimensions = 1;
        bool must_fail = false;
        std::size_t line = 0;
    };

    bool read_launch_key(const std::string& key, const std::string& value) {
        constexpr std::size_t largest_size = std::size_t{1} << 40U;
        Test& test = tests_->empty() ? defaults_ : tests_->back();
        if (key == "name") {
            test.launch.name = tests_->empty() ? "" : shortened(value, 100);
        } else if (key == "kernel_name") {
            test.launch.kernel = value;
        } else if (key == "dimensions") {
            test.dimensions = number_in(value, 3);
        } else if (key == "global_size" || key == "local_size" || key == "global_offset") {
            Launch& launch = test.launch;
            (key == "global_size" ? launch.global : (key == "local_size" ? launch.local : launch.offset)) =
                counts_in(value, 3, largest_size);
        } else if (key == "expect_test_fail") {
            test.must_fail = truth_in(value);
        } else if ((key == "arg_in" || key == "arg_out") && !tests_->empty()) {
            add_piglit_argument(test.launch, split(value, " "), key == "arg_out", room_);
        } else {
            return false;
        }
        return true;
    }

    bool read_config_key(const std::string& key, const std::string& value) {
        Needs& needs = file.needs;
        if (key == "clc_version_min" || key == "clc_version_max") {
            (key.ends_with("min") ? needs.least_c_version : needs.most_c_version) = number_in(value, 99);
        } else if (key == "build_options") {
            file.build_options = value;
        } else if (key == "need_image_support") {
            needs.images = truth_in(value);
        } else if (key == "require_device_extensions" || key == "require_platform_extensions") {
            // Every device of a platform lists the platform's extensions.
            needs.extensions.append_range(split(value, " "));
        } else if (key == "require_device_features" && value == "int64") {
            needs.long_integers = true;
        } else if (key == "device_regex" || key == "platform_regex") {
            (key.starts_with("device") ? needs.device_pattern : needs.platform_pattern) = pattern_in(value);
        } else if (key == "expect_build_fail") {
            if (truth_in(value)) {
                refuse("a program that must not build has no launch to time");
            }
        } else {
            return false;
        }
        return true;
    }

    static Launch completed(Test test) {
        Launch& launch = test.launch;
        if (launch.kernel.empty() || test.must_fail) {
            refuse(test.must_fail ? "a test with expect_test_fail has no right output to check"
                                  : "this test has no kernel_name");
        }
        for (std::vector<std::size_t>* const sizes : {&launch.global, &launch.local, &launch.offset}) {
            const bool is_given = !sizes->empty() || sizes == &launch.global;
            sizes->resize(is_given ? test.dimensions : 0);
            if (sizes != &launch.offset && std::ranges::contains(*sizes, 0)) {
                refuse(formatted("this test needs a size above 0 in each of its {} dimensions",
                                 test.dimensions));
            }
        }
        for (std::size_t index = 0; index < launch.arguments.size(); ++index) {
            Argument& argument = launch.arguments[index];
            if (argument.kind == Argument::Kind::missing) {
                refuse(formatted("this test lacks argument {}", index));
            }
            // What an output starts with must not pass for the answer.
            if (argument.expected && argument.bytes.empty()) {
                const bool expects_zeros = argument.expected->find_first_not_of('\0') == std::string::npos;
                argument.bytes.assign(argument.expected->size(), expects_zeros ? '\x55' : '\0');
            }
        }
        return std::move(launch);
    }

    Test defaults_;
    std::optional<std::vector<Test>> tests_;  // from [config] on
    std::size_t room_ = most_data_bytes;
};

}  // namespace

KernelFile parse_piglit(std::string text, const std::string& name) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    text.erase(0, text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    boost::replace_all(text, "\r\n", "\n");
    std::ranges::replace(text, '\r', '\n');
    if (text.contains('\0')) {
        refuse(formatted("{}: this is not text in UTF-8", name));
    }
    const std::size_t start = text.find("/*!");
    const std::size_t end = start == std::string::npos ? start : text.find("!*/", start + 3);
    if (end == std::string::npos) {
        refuse(formatted(
            "{}: there is no comment between /*! and !*/ that describes a launch. docs/kernels.md shows one.",
            name));
    }
    Parser parser;
    try {
        std::istringstream lines(text.substr(start + 3, end - start - 3));
        auto number = static_cast<std::size_t>(std::count(text.data(), text.data() + start, '\n'));
        std::string statement;
        for (std::string line; std::getline(lines, line) || !statement.empty(); line.clear()) {
            parser.line = statement.empty() ? number + 1 : parser.line;
            ++number;
            line = one_line(line.substr(0, line.find('#')));
            if (line.ends_with('\\')) {
                statement += line.substr(0, line.size() - 1) + ' ';
            } else if (const std::string whole = one_line(std::exchange(statement, "") + line);
                       !whole.empty()) {
                parser.read(whole);
            }
        }
        parser.finish();
    } catch (const Failure& failure) {
        refuse(formatted("{}:{}: {}", name, std::max<std::size_t>(parser.line, 1), failure.what()));
    }
    parser.file.source = std::move(text);
    return std::move(parser.file);
}

}  // namespace odc::replay
