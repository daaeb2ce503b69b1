#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "runner/binaries.hpp"

namespace odc {

namespace replay {
class UserKernel;
}

/// The kernel files and captured launches among a command's operands.
class UserKernels {
public:
    UserKernels();
    ~UserKernels();
    UserKernels(const UserKernels&) = delete;
    UserKernels& operator=(const UserKernels&) = delete;

    /// The catalogue's metrics that the operands mean, and then the users' kernels. All of the catalogue for
    /// no operand. Throws a Failure for an unknown name or a malformed file.
    std::vector<const Metric*> choose(const std::vector<std::string>& operands);

    /// The options with which a trial holds the metric's output to another driver's, where its file expects
    /// none. The first call has the drivers run it: the reference is the first that half of them agree with.
    std::vector<std::string> options_for(const Metric& metric,
                                         const std::vector<Configuration>& configurations,
                                         const Binaries& binaries);

private:
    struct Kernel {
        std::unique_ptr<replay::UserKernel> read;
        std::optional<std::vector<std::string>> options;
    };

    const Metric* open(const std::string& path);
    std::string new_folder();

    std::map<std::string, Kernel> kernels_;  // by absolute path
    std::vector<std::filesystem::path> folders_;
};

}  // namespace odc
