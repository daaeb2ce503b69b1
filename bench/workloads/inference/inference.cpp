#include <memory>

#include "workloads/common/limits.hpp"
#include "workloads/inference/architectures.hpp"
#include "workloads/inference/engine.hpp"

namespace odc::workloads {
namespace {

using inference::Engine;
using inference::Network;
using inference::Precision;
using inference::Route;
using inference::Tile;

/// A run is one pass, since a second would overwrite the evidence of the first.
Job forward_pass(const std::shared_ptr<Engine>& engine, unsigned batch) {
    return {.work = static_cast<double>(batch),
            .prepare = [engine](Run run) { engine->load_input(run.stamp); },
            .launch = [engine](Run) { engine->run(); },
            .touch_output = [engine] { engine->touch_outputs(); },
            .check = [engine](Run run) { engine->check(run.stamp); }};
}

std::optional<Limit> limit_of(const Device& device, const Network& network) {
    const std::size_t operations = 2 * network.multiply_adds();
    std::optional<Limit> limit =
        arithmetic_limit(device, pipe_of(network.precision()), static_cast<double>(operations));
    if (limit) {
        limit->basis += formatted(" / {} operations", operations);
    }
    return limit;
}

Plan plan_for(Session& session, const Network& network) {
    const unsigned batch = session.smoke ? 2 : inference::full_batch;
    // The routes share the weights and tensors of the first that works.
    const auto first = std::make_shared<std::optional<Engine>>();
    Plan plan{.limit = [&session, network] { return limit_of(session.device, network); }};
    for (const std::vector<Tile>& tiles : tiles_by_route(session.device, network.precision())) {
        Shape shape = shape_of(tiles.front(), [=, &session] {
            const bool is_first = !*first;
            const auto engine =
                std::make_shared<Engine>(is_first ? first->emplace(session, network, batch, tiles) : **first);
            if (!is_first) {
                engine->choose_among(session, {tiles.front()});  // one build shows that a route is missing
                engine->choose_among(session, tiles);
            }
            require_known_layout(session.device, tiles.front());
            return forward_pass(engine, batch);
        });
        shape.name = tiles.front().route == Route::plain ? "forward pass"
                                                         : "forward pass by " + tiles.front().route_name();
        plan.shapes.push_back(shape);
    }
    return plan;
}

}  // namespace

Plan resnet50_fp16(Session& session) {
    Network network = inference::resnet50(session.smoke ? 32 : 224, Precision::half);
    if (!session.device.is_cpu()) {
        network.lay_out_for_matrix_units();
    }
    return plan_for(session, network);
}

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
