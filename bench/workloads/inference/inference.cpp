#include <memory>

#include "workloads/common/limits.hpp"
#include "workloads/inference/architectures.hpp"
#include "workloads/inference/engine.hpp"

namespace odc::workloads {
namespace {

using inference::Network;

/// A run is one pass, since a second would overwrite the evidence of the first.
Job forward_pass(Session& session, const Network& network) {
    const unsigned batch = session.smoke ? 2 : inference::full_batch;
    const auto engine =
        std::make_shared<inference::Engine>(session, network, batch, inference::tiles_for(session.device));
    return {.work = static_cast<double>(batch),
            .prepare = [engine](Run run) { engine->load_input(run.stamp); },
            .launch = [engine](Run) { engine->run(); },
            .touch_output = [engine] { engine->touch_outputs(); },
            .check = [engine](Run run) { engine->check(run.stamp); }};
}

std::optional<Limit> limit_of(const Device& device, const Network& network) {
    std::optional<Limit> limit = arithmetic_limit(device, Pipe::fp32);
    if (limit) {
        const std::size_t operations = 2 * network.multiply_adds();
        limit->value *= 1e9 / static_cast<double>(operations);
        limit->basis += formatted(" / {} operations", operations);
    }
    return limit;
}

Plan plan_for(Session& session, const Network& network) {
    return {.shapes = {{"forward pass", [&session, network] { return forward_pass(session, network); }}},
            .limit = [&session, network] { return limit_of(session.device, network); }};
}

}  // namespace

Plan resnet50(Session& session) {
    return plan_for(session, session.smoke ? inference::resnet50(32) : inference::resnet50());
}

Plan mobilenet(Session& session) {
    return plan_for(session, session.smoke ? inference::mobilenet(64) : inference::mobilenet());
}

Plan inception_v3(Session& session) {
    return plan_for(session, session.smoke ? inference::inception_v3(75) : inference::inception_v3());
}

Plan lstm(Session& session) {
    return plan_for(session, inference::imdb_lstm());
}

Plan chess_net(Session& session) {
    return plan_for(session, session.smoke ? inference::chess_net(2) : inference::chess_net());
}

}  // namespace odc::workloads
