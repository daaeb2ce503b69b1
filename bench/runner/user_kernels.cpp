#include "runner/user_kernels.hpp"

#include <algorithm>
#include <cstring>

#include "replay/kernel_file.hpp"
#include "results-parser/record/text.hpp"
#include "runner/arguments.hpp"

namespace odc {
namespace {

namespace fs = std::filesystem;

/// A metric's name wins over a folder's.
bool is_path(const std::string& operand) {
    std::error_code ignored;
    return find_metric(operand) == nullptr && find_family(operand) == nullptr &&
           (fs::exists(operand, ignored) || operand.ends_with(".cl") || operand.contains('/'));
}

bool needs_other_driver(const replay::KernelFile& file) {
    return !file.may_differ && std::ranges::any_of(file.launches, [](const replay::Launch& launch) {
        return !launch.is_specified &&
               std::ranges::any_of(launch.arguments, [](const replay::Argument& argument) {
                   return argument.is_memory() && !argument.expected;
               });
    });
}

}  // namespace

UserKernels::UserKernels() = default;

UserKernels::~UserKernels() {
    std::error_code ignored;
    for (const fs::path& folder : folders_) {
        fs::remove_all(folder, ignored);
    }
}

std::vector<const Metric*> UserKernels::choose(const std::vector<std::string>& operands) {
    std::vector<std::string> names;
    std::vector<const Metric*> own;
    for (const std::string& operand : operands) {
        if (operand.starts_with(user_kernel_prefix) && !fs::exists(operand)) {
            throw Failure(Exit::usage,
                          formatted("give the path of {} in place of its row's name", one_line(operand)));
        }
        if (!is_path(operand)) {
            names.push_back(operand);
            continue;
        }
        const Metric* const metric = open(operand);
        if (std::ranges::none_of(own, [&](const Metric* other) {
                return other->id == metric->id && other->version == metric->version;
            })) {
            own.push_back(metric);
        }
    }
    std::vector<const Metric*> chosen =
        names.empty() && !own.empty() ? std::vector<const Metric*>() : chosen_metrics(names);
    chosen.append_range(own);
    return chosen;
}

const Metric* UserKernels::open(const std::string& path) {
    Kernel& kernel = kernels_[fs::absolute(path)];
    if (!kernel.read) {
        kernel.read = std::make_unique<replay::UserKernel>(path);
        if (!needs_other_driver(kernel.read->file())) {
            kernel.options.emplace();
        }
        kernel.read->forget_file();
    }
    return &kernel.read->metric();
}

std::string UserKernels::new_folder() {
    std::string name = fs::temp_directory_path() / "odc-outputs-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw Failure(Exit::failed, formatted("can't make {}: {}", name, std::strerror(errno)));
    }
    return folders_.emplace_back(name);
}

std::vector<std::string> UserKernels::options_for(const Metric& metric,
                                                  const std::vector<Configuration>& configurations,
                                                  const Binaries& binaries) {
    if (metric.path.empty() || configurations.size() < 2) {
        return {};
    }
    std::optional<std::vector<std::string>>& options = kernels_.at(std::string(metric.path)).options;
    if (options) {
        return *options;
    }
    options.emplace();
    for (const Configuration& reference : configurations) {
        const std::string folder = new_folder();
        if (binaries.measure(metric, {reference}, {"--save-outputs=" + folder}).front().result.outcome !=
            Exit::done) {
            continue;
        }
        const std::vector<std::string> own{"--expect-outputs=" + folder,
                                           "--outputs-label=" + reference.label};
        const auto disagrees = [](const Report& report) { return report.result.outcome == Exit::wrong; };
        const bool has_half =
            configurations.size() == 2 ||
            2 * std::ranges::count_if(binaries.measure(metric, configurations, own), disagrees) <=
                std::ssize(configurations);
        options = has_half || options->empty() ? own : *options;
        if (has_half) {
            break;
        }
    }
    return *options;
}

}  // namespace odc
