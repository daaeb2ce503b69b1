#include "runner/arguments.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <filesystem>
#include <sstream>

#include "command_line.hpp"
#include "results-parser/record/names.hpp"
#include "results-parser/record/text.hpp"
#include "results-parser/record/version.hpp"
#include "results-parser/render/table.hpp"

namespace odc {
namespace {

namespace po = boost::program_options;

struct Command {
    std::string_view name;
    std::string_view operands;
    std::string_view summary;
    std::string_view options;

    bool writes_page() const { return name == "report" || name == "history"; }
};

constexpr std::array commands{
    Command{"check", "", "Say whether any driver is broken.", "driver device env timeout"},
    Command{"run", "[METRIC|FAMILY|KERNEL ...]", "Measure drivers in turns and compare them.",
            "driver device env label trials budget baseline threshold fail-on-regression smoke timeout out "
            "resume"},
    Command{"compare", "FILE...", "Say which differences in results are real.",
            "baseline format threshold rows columns title fail-on-regression"},
    Command{"report", "FILE... --out PAGE.html", "Write results as one page, or as SVG charts.",
            "out charts baseline threshold rows columns title"},
    Command{"history", "FILE...", "List the steps in a series of builds.",
            "format out threshold title fail-on-regression"},
    Command{"bisect", "METRIC|KERNEL", "Find the commit that made it worse.",
            "good bad build driver device threshold timeout out"},
    Command{"sweep", "METRIC", "Show how a figure depends on size.", "driver device env smoke timeout out"},
    Command{"devices", "", "List the drivers and their devices.", "driver timeout json"},
    Command{"metrics", "", "List the metrics.", "json"},
};

template <typename Value>
po::typed_value<Value>* optional_value(std::optional<Value>& target) {
    return po::value<Value>()->notifier([&target](const Value& value) { target = value; });
}

po::options_description options_of(const Command& command, Arguments& arguments) {
    const bool is_bisect = command.name == "bisect";
    po::options_description all;
    // clang-format off
    all.add_options()
        ("good", po::value(&arguments.good)->value_name("REV"), "a commit from before the regression")
        ("bad", po::value(&arguments.bad)->value_name("REV"), "a commit that has it")
        ("build", po::value(&arguments.build)->value_name("COMMAND"),
         "a shell command that builds the checkout that it runs in, and installs into $ODC_PREFIX")
        ("driver", po::value(&arguments.drivers)->value_name(is_bisect ? "PATH" : "[LABEL=]D"),
         is_bisect ? "the driver's library or .icd file, relative to $ODC_PREFIX" :
         "part of a driver's name, or the path of an .icd file or a driver library; once for each driver. "
         "By default all that serve the device [ODC_DRIVER]")
        ("device", po::value(&arguments.devices)->value_name("[LABEL=]S"),
         "part of a device's name, its index, gpu or cpu; by default a GPU. With a label, for that driver "
         "alone [ODC_DEVICE]")
        ("env", po::value(&arguments.settings)->value_name("LABEL:NAME=VALUE"),
         "set an environment variable for the driver with that label alone")
        ("label", po::value(&arguments.label)->value_name("L"), "the column's name; by default the driver's")
        ("trials", optional_value(arguments.trials)->value_name("N"),
         "run exactly N trials; by default 3, and more while a verdict is open")
        ("budget", optional_value(arguments.budget)->value_name("SECONDS"),
         "the time for trials after the third; by default until the run has taken 3 s for each metric and driver, and at least 30")
        ("smoke", po::bool_switch(&arguments.smoke), "run the same kernels and checks on small sizes")
        ("timeout", po::value(&arguments.timeout)->value_name("SECONDS"),
         "give up on a build or a run that takes this long; by default 300 [ODC_TIMEOUT]")
        ("out", po::value(&arguments.out)->value_name(command.writes_page() ? "PAGE.html" : "DIR"),
         command.writes_page() ? "the page to write" :
         is_bisect ? "the folder for builds and results; by default one in .git/odc-bisect" :
         "the folder to write to; by default a new one in odc-results")
        ("resume", po::bool_switch(&arguments.resume),
         "go on with the columns in --out: finish their run, or add trials or metrics")
        ("baseline", optional_value(arguments.baseline)->value_name("LABEL"),
         "part of the label of the column to compare with; by default the first")
        ("rows", po::value(&arguments.rows)->value_name("METRIC|FAMILY,..."), "show only these; the verdicts stay those of all rows")
        ("columns", po::value(&arguments.columns)->value_name("LABEL[=NEW],..."), "show only these, in this order and under these labels")
        ("title", po::value(&arguments.title)->value_name("T"), "the heading")
        ("charts", po::value(&arguments.charts)->value_name("DIR"), "write an SVG for the summary and for each result to this folder")
        ("format", po::value(&arguments.format)->value_name("F"), command.name == "history" ? "text, markdown or json" : "text, markdown, csv or json")
        ("threshold", po::value(&arguments.threshold)->value_name("PERCENT"),
         "the largest change that counts as the same; by default 2")
        ("fail-on-regression", po::bool_switch(&arguments.fail_on_regression),
         "exit with 4 if a result is worse, broken or lost, with 5 if that can't be ruled out, and with 2 if nothing can be compared")
        ("json", po::bool_switch(&arguments.json), "print JSON");
    // clang-format on

    po::options_description own("Options", terminal_width);
    const std::vector<std::string> names = split(command.options, " ");
    for (const auto& option : all.options()) {
        if (std::ranges::contains(names, option->long_name())) {
            own.add(option);
        }
    }
    own.add_options()("help,h", "print this text");
    return own;
}

std::string overview() {
    Table table;
    for (const Command& command : commands) {
        table.push_back({formatted("  {} {}", command.name, command.operands), std::string(command.summary)});
    }
    return formatted("Usage: odc COMMAND [options]\n\n{}\n{}", aligned(table, "ll"),
                     wrapped("`odc help COMMAND` lists a command's options, and `odc --version` prints the "
                             "version. Exit status: 0 done, "
                             "1 a driver or the system failed, 2 bad arguments or an unreadable file, 3 a "
                             "wrong result in a check, "
                             "4 a regression, 5 can't tell, 77 nothing that was asked for is supported.",
                             0));
}

void parse_options(const Command& command, const std::vector<std::string>& words, Arguments& arguments) {
    const po::options_description known = options_of(command, arguments);
    const auto [given, operands] = parse_command_line(words, known);
    arguments.operands = operands;
    if (given.contains("help")) {
        std::ostringstream options;
        options << known;
        arguments.answer =
            formatted("{}\n\n{}\n\n{}",
                      one_line(formatted("Usage: odc {} {} [options]", command.name, command.operands)),
                      command.summary, options.str());
    }
}

void check(const Command& command, const Arguments& arguments) {
    const auto require = [](bool holds, const std::string& rule) {
        if (!holds) {
            throw po::error(rule);
        }
    };
    const std::size_t operands = arguments.operands.size();
    require(operands == 0 || !command.operands.empty(), formatted("{} takes only options", command.name));
    require(operands > 0 || !command.operands.starts_with("FILE"), "give a result file or its folder");
    require(operands == 1 || !command.operands.starts_with("METRIC"), "give one metric");
    if (command.name == "bisect") {
        require(!arguments.good.empty() && !arguments.bad.empty() && !arguments.build.empty() &&
                    arguments.drivers.size() == 1,
                "give --good, --bad, --build and one --driver");
        const std::filesystem::path driver =
            std::filesystem::path(arguments.drivers.front()).lexically_normal();
        require(!driver.empty() && driver.is_relative() && *driver.begin() != "..",
                "--driver takes a path below $ODC_PREFIX, such as lib/libpocl.so");
    }
    require(!arguments.out.empty() || !arguments.charts.empty() || command.name != "report",
            "give the page's path with --out, or a folder for charts with --charts");
    // As in `odc report --out *.xml`, which would replace the first file.
    const std::string extension =
        boost::algorithm::to_lower_copy(std::filesystem::path(arguments.out).extension().string());
    const std::vector<std::string> other_formats =
        split(".png .jpg .jpeg .gif .webp .svg .pdf .csv .json .md .txt .xml", " ");
    const bool names_other_format = std::ranges::contains(other_formats, extension);
    require(!command.writes_page() || !names_other_format,
            extension == ".xml"
                ? "--out would put the page in the place of results"
                : formatted("--out writes HTML, not {}. {}", extension,
                            command.name == "report" ? "--charts writes SVG, and odc compare other formats"
                                                     : "--format chooses what is printed"));
    std::error_code ignored;
    require(command.writes_page() || !(names_other_format || extension == ".html") ||
                std::filesystem::is_directory(arguments.out, ignored),
            formatted("--out takes a folder here, not a {} file", extension));
    require(arguments.trials.value_or(1) >= 1 && arguments.trials.value_or(1) <= Arguments::most_trials,
            "--trials takes a number from 1 to 1000");
    require(!arguments.trials || !arguments.budget,
            "--trials fixes the number of trials, so there is no --budget");
    require(arguments.budget.value_or(0) >= 0, "--budget takes a number of seconds, 0 or more");
    require(!arguments.resume || !arguments.out.empty(), "give the folder to resume with --out");
    require(arguments.threshold >= 0 && arguments.threshold < 100,
            "--threshold takes a percentage from 0 to below 100");
}

}  // namespace

std::vector<const Metric*> chosen_metrics(const std::vector<std::string>& names) {
    std::vector<std::string> known;
    std::vector<const Metric*> chosen;
    for (const Metric& metric : metrics()) {
        known.insert(known.end(), {std::string(metric.id), std::string(metric.family.id)});
        const auto is_meant = [&](const std::string& name) {
            return name == metric.id || name == metric.family.id;
        };
        if (names.empty() || std::ranges::any_of(names, is_meant)) {
            chosen.push_back(&metric);
        }
    }
    for (const std::string& name : names) {
        if (!std::ranges::contains(known, name)) {
            throw Failure(Exit::usage,
                          formatted("there is no metric or family '{}'.{} `odc metrics` lists them.",
                                    one_line(name), suggestion(name, known)));
        }
    }
    return chosen;
}

Arguments parse_arguments(int argc, const char* const* argv) {
    Arguments arguments{.command = argc > 1 ? argv[1] : "", .timeout = default_timeout_seconds};
    std::vector<std::string> words(argv + std::min(argc, 2), argv + argc);
    if (arguments.command == "--help" || arguments.command == "-h" || arguments.command == "help") {
        if (words.empty()) {
            return {.answer = overview()};
        }
        arguments.command = words.front();
        words = {"--help"};
    }
    if (arguments.command == "--version") {
        return {.answer = formatted("odc {}\n", version())};
    }
    const auto* const command = std::ranges::find(commands, arguments.command, &Command::name);
    if (command == commands.end()) {
        std::vector<std::string> names(commands.size());
        std::ranges::transform(commands, names.begin(), &Command::name);
        const std::string complaint = formatted("there is no command '{}'.{}", one_line(arguments.command),
                                                suggestion(arguments.command, names));
        throw Failure(Exit::usage, formatted("{}\n{}", argc > 1 ? complaint : "give a command", overview()));
    }
    try {
        parse_options(*command, words, arguments);
        if (!arguments.answer) {
            check(*command, arguments);
        }
    } catch (const po::error& error) {
        throw Failure(Exit::usage, formatted("{} See odc {} --help.", as_sentence(error), command->name));
    }
    return arguments;
}

}  // namespace odc
