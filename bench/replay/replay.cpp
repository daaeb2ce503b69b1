#include "replay/replay.hpp"

#include <algorithm>
#include <fstream>
#include <list>
#include <ranges>
#include <regex>

#include "replay/bound_launch.hpp"

namespace odc::replay {
namespace {

namespace fs = std::filesystem;

/// 12 for "OpenCL C 1.2 PoCL".
unsigned version_in(const std::string& text) {
    std::smatch digits;
    return std::regex_search(text, digits, std::regex(R"((\d)\.(\d))"))
               ? static_cast<unsigned>(std::stoul(digits.str(1) + digits.str(2)))
               : 10;
}

/// Returns the build options.
std::string require_needs(const Device& device, const KernelFile& file) {
    const Needs& needs = file.needs;
    const auto require = [](bool is_met, const std::string& need) {
        if (!is_met) {
            throw Failure(Exit::unsupported, "the file asks for " + need);
        }
    };
    unsigned version = version_in(device.handle.getInfo<CL_DEVICE_OPENCL_C_VERSION>());
    version = needs.most_c_version > 0 ? std::min(version, needs.most_c_version) : version;
    require(version >= needs.least_c_version,
            formatted("OpenCL C {}.{}", needs.least_c_version / 10, needs.least_c_version % 10));
    require(!needs.images || device.handle.getInfo<CL_DEVICE_IMAGE_SUPPORT>() == CL_TRUE, "images");
    for (const std::string& extension : needs.extensions) {
        require(device.has_extension(extension), extension);
    }
    const std::string platform =
        cl::Platform(device.handle.getInfo<CL_DEVICE_PLATFORM>()).getInfo<CL_PLATFORM_NAME>();
    require(std::regex_search(device.info.name, std::regex(needs.device_pattern)),
            "a device that matches " + needs.device_pattern);
    require(std::regex_search(platform, std::regex(needs.platform_pattern)),
            "a platform that matches " + needs.platform_pattern);
    if (needs.long_integers) {
        device.require_64_bit_integers();
    }
    const bool names_version =
        needs.takes_newest_c && version > 10 && !file.build_options.contains("-cl-std");
    return file.build_options +
           (names_version ? formatted(" -cl-std=CL{}.{}", version / 10, version % 10) : "");
}

/// What one buffer or image must hold after every launch.
struct Check {
    const BoundLaunch* launch;
    std::size_t argument;
    std::string_view expected;
    std::string source;  // of the expectation, unless that is the file's author
};

class Replay {
public:
    Replay(Session& session, const KernelFile& file, const ReplayOptions& options)
        : session_(session), file_(file), options_(options) {
        const std::string build_options = require_needs(session.device, file);
        for (const Launch& launch : file.launches) {
            launches_.emplace_back(session.device, kernel_named(launch.kernel, build_options), launch);
            if (launch.is_specified) {
                expect_as_specified(launches_.back());
            } else {
                expect_as_observed(launches_.back());
            }
        }
    }

    Job job(const std::shared_ptr<Replay>& self) const {
        const auto for_all = [self](void (BoundLaunch::*step)() const) {
            std::ranges::for_each(self->launches_, step);
        };
        const std::vector kernels(std::from_range, std::views::transform(launches_, &BoundLaunch::kernel));
        return {.work = static_cast<double>(launches_.size()),
                .prepare = [=](Run) { for_all(&BoundLaunch::restore); },
                .launch = [=](Run) { for_all(&BoundLaunch::run); },
                .touch_output = [=] { for_all(&BoundLaunch::touch); },
                .check = [self](Run) { self->check(); },
                .facts = session_.device.facts_of(kernels)};
    }

private:
    cl::Kernel kernel_named(const std::string& name, const std::string& build_options) const {
        try {
            return session_.device.kernel(file_.source, name.c_str(), {}, build_options);
        } catch (const cl::Error& error) {
            if (error.err() == CL_INVALID_KERNEL_NAME) {
                throw Failure(Exit::usage, formatted("the source has no kernel '{}'", shortened(name, 80)));
            }
            throw;
        }
    }

    void expect_as_specified(const BoundLaunch& launch) {
        const std::vector<Argument>& arguments = launch.description().arguments;
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            if (const std::optional<std::string>& expected = arguments[index].expected) {
                checks_.push_back({&launch, index, *expected});
            }
        }
        session_.note("output held to what the file expects");
    }

    /// Nobody has said what is right. So a buffer is held to another driver's only if it comes out alike
    /// twice.
    void expect_as_observed(const BoundLaunch& launch) {
        const std::vector<Argument>& arguments = launch.description().arguments;
        std::map<std::size_t, std::string> first;
        launch.restore();
        launch.run();
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            if (arguments[index].is_memory()) {
                first[index] = launch.contents(index);
            }
        }
        launch.restore();
        launch.run();
        bool shows_work = false;
        bool has_unsteady = false;
        for (auto& [index, output] : first) {
            const Argument& argument = arguments[index];
            if (first_difference(launch.contents(index), output, argument.type, argument.tolerance)) {
                session_.note(
                    formatted("argument {} changes from launch to launch, and is not checked", index));
                has_unsteady = true;
                continue;
            }
            shows_work |= output != argument.bytes;
            checks_.push_back(observed_check(launch, index, std::move(output)));
            session_.note("output held to " + checks_.back().source);
        }
        if (!shows_work && (has_unsteady || first.empty())) {
            throw Failure(
                Exit::unsupported,
                "the kernel has no output that is the same in every launch, so its work can't be checked");
        }
        if (!shows_work) {
            session_.note(
                "the launch leaves its buffers as they were, so one that was skipped would not show");
        }
    }

    Check observed_check(const BoundLaunch& launch, std::size_t index, std::string output) {
        const std::string name = formatted("{}-{}", launches_.size(), index);
        if (!options_.save_outputs.empty() &&
            !std::ofstream(fs::path(options_.save_outputs) / name, std::ios::binary)
                 .write(output.data(), std::ssize(output))
                 .flush()) {
            throw Failure(Exit::failed, "can't write to " + options_.save_outputs);
        }
        const std::optional<std::string>& captured = launch.description().arguments[index].expected;
        if (captured && !file_.may_differ) {
            return {&launch, index, *captured, "the captured one"};
        }
        if (const fs::path saved = fs::path(options_.expect_outputs) / name;
            !options_.expect_outputs.empty() && !file_.may_differ && fs::exists(saved)) {
            if (fs::file_size(saved) != output.size()) {
                throw Failure(Exit::usage, saved.string() + ": this is another kernel's output");
            }
            return {&launch, index, outputs_.emplace_back(bytes_in(saved, most_data_bytes)),
                    "that of " + options_.outputs_label};
        }
        return {&launch, index, outputs_.emplace_back(std::move(output)), "the same driver's first one"};
    }

    void check() const {
        for (const auto& [launch, index, expected, source] : checks_) {
            const Launch& described = launch->description();
            const Argument& argument = described.arguments[index];
            if (const auto fault =
                    first_difference(launch->contents(index), expected, argument.type, argument.tolerance)) {
                const std::string place =
                    formatted("in argument {} of '{}', {}", index,
                              described.name.empty() ? described.kernel : described.name, *fault);
                throw Failure(Exit::wrong,
                              source.empty() ? place
                                             : formatted("the output differs from {}: {}. Either may be the "
                                                         "wrong one, or OpenCL may leave the result open",
                                                         source, place));
            }
        }
    }

    Session& session_;
    const KernelFile& file_;
    const ReplayOptions& options_;
    std::list<BoundLaunch> launches_;
    std::list<std::string> outputs_;
    std::vector<Check> checks_;
};

}  // namespace

Plan replay_plan(Session& session, const KernelFile& file, const ReplayOptions& options) {
    if (file.launches.size() > 1) {
        session.note(formatted("the mean of the file's {} launches", file.launches.size()));
    }
    const auto build = [&] {
        const auto replay = std::make_shared<Replay>(session, file, options);
        return replay->job(replay);
    };
    return {.shapes = {{"launch", build}}};
}

}  // namespace odc::replay
