// What makes odc-replay of the main() that all metric binaries share.

#include "program.hpp"

#include "replay/replay.hpp"

namespace odc {
namespace {

Subject user_kernel(const Options& options) {
    const auto kernel = std::make_shared<const replay::UserKernel>(options.replay.path);
    if (options.replay.hash.value_or(kernel->metric().version) != kernel->metric().version) {
        throw Failure(Exit::usage, formatted("{} has changed during the run", kernel->metric().id));
    }
    return {kernel->metric(), [kernel, own = options.replay](Session& session) {
                return replay::replay_plan(session, kernel->file(), own);
            }};
}

}  // namespace

const Program program{.metric = "replay", .subject = user_kernel};

}  // namespace odc
