#include "options.hpp"

#include <unistd.h>

#include <filesystem>
#include <sstream>

#include "command_line.hpp"
#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"
#include "results-parser/record/version.hpp"

namespace odc {
namespace {

namespace po = boost::program_options;

bool is_replay(const Metric& metric) {
    return &metric == &replay_metric();
}

void add_replay_options(po::options_description& known, ReplayOptions& options) {
    // clang-format off
    known.add_options()
        ("save-outputs", po::value(&options.save_outputs)->value_name("DIR"), "save the outputs of which the file expects nothing")
        ("expect-outputs", po::value(&options.expect_outputs)->value_name("DIR"), "hold them to those that another driver saved")
        ("outputs-label", po::value(&options.outputs_label)->value_name("L"), "that driver's name in messages")
        ("hash", po::value<unsigned>()->notifier([&options](unsigned hash) { options.hash = hash; })->value_name("N"),
         "refuse a kernel with another hash");
    // clang-format on
}

/// A dump replaces nothing.
void make_dump_folder(const std::string& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error || !std::filesystem::is_empty(folder, error) || access(folder.c_str(), W_OK) != 0) {
        throw Failure(Exit::usage,
                      formatted("--dump takes a folder that is new or empty, and can be written: {} is not",
                                one_line(folder)));
    }
}

std::string help(const Metric& metric, const po::options_description& known) {
    std::ostringstream options;
    options << known;
    return formatted(
        "Usage: odc-{} {}[options]\n\n{}, in {}; {} is better.\n{}\nCounterpart: {}\n\n{}\n"
        "Exit status: 0 measured, 1 the driver or the system failed, 2 bad arguments,\n"
        "3 the driver computed a wrong result, 77 the device does not support this.",
        metric.id, is_replay(metric) ? "KERNEL.cl|FOLDER " : "", metric.title, metric.unit.symbol,
        metric.more_is_better() ? "more" : "less", metric.definition, metric.counterpart, options.str());
}

}  // namespace

Options parse_options(const Metric& metric, int argc, const char* const* argv) {
    Options options{.timeout = default_timeout_seconds};
    po::options_description known("Options", 100);
    // clang-format off
    known.add_options()
        ("driver", po::value(&options.driver)->value_name("D"),
         "part of a driver's name, or the path of an .icd file or a driver library [ODC_DRIVER]")
        ("device", po::value(&options.device)->value_name("S"),
         "part of a device's name, its index, gpu or cpu; by default a GPU [ODC_DEVICE]")
        ("smoke", po::bool_switch(&options.request.smoke), "run the same kernels and checks on small sizes")
        ("json", po::bool_switch(&options.json), "print one JSON object in place of the result line")
        ("verbose", po::bool_switch(&options.verbose), "print every run on stderr")
        ("timeout", po::value(&options.timeout)->value_name("SECONDS"),
         "give up on a build or a run that takes this long; by default 300 [ODC_TIMEOUT]")
        ("skip-shape", po::value(&options.request.skipped_shapes)->value_name("NAME"),
         "do not build or run this shape; once for each")
        ("shape", po::value(&options.request.shape)->value_name("NAME"), "run only the shape with this name, or this part of one")
        ("dump", po::value(&options.request.dump)->value_name("DIR"),
         "save the programs and the fastest shape's launch, which odc run can replay")
        ("sweep", po::bool_switch(&options.request.sweep), "print, as JSON, how the figure depends on size")
        ("picture", po::value(&options.request.picture)->value_name("FILE.ppm"),
         "save the picture, for a metric that makes one")
        ("devices", po::bool_switch(&options.list_devices), "list the drivers and their devices")
        ("version", "print the version")
        ("help,h", "print this text");
    // clang-format on
    if (is_replay(metric)) {
        add_replay_options(known, options.replay);
    }

    po::variables_map given;
    try {
        CommandLine line = parse_command_line({argv + 1, argv + argc}, known);
        if (is_replay(metric) && !line.operands.empty()) {
            options.replay.path = line.operands.front();
            line.operands.erase(line.operands.begin());
        }
        if (!line.operands.empty()) {
            throw po::error(formatted("'{}' is no option", one_line(line.operands.front())));
        }
        given = line.given;
    } catch (const po::error& error) {
        throw Failure(Exit::usage, formatted("{} See odc-{} --help.", as_sentence(error), metric.id));
    }
    if (given.contains("help")) {
        options.answer = help(metric, known);
    } else if (given.contains("version")) {
        options.answer = formatted("odc-{} {} ({} {}, metric version {})", metric.id, version(),
                                   metric.family.id, metric.family.version, metric.version);
    }
    if (options.answer) {
        return options;
    }
    if (options.request.sweep) {
        require_sweep(metric);
    }
    if (options.request.sweep && (given.contains("shape") || given.contains("dump"))) {
        throw Failure(Exit::usage, "a sweep takes neither --shape nor --dump");
    }
    if (is_replay(metric) && options.replay.path.empty()) {
        throw Failure(Exit::usage,
                      "give a kernel's file or a captured launch's folder. See odc-replay --help.");
    }
    if (given.contains("dump")) {
        make_dump_folder(options.request.dump);
    }
    options.request.shape = one_line(options.request.shape);
    options.device = one_line(options.device);
    return options;
}

}  // namespace odc
