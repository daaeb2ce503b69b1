#pragma once

#include "workloads/inference/network.hpp"

namespace odc::inference {

constexpr int full_batch = 16;

// The defaults are the published sizes.
Network resnet50(int image_size = 224);
Network mobilenet(int image_size = 224);
Network inception_v3(int image_size = 299);
Network imdb_lstm(int words = 80);
Network chess_net(int blocks = 20);

}  // namespace odc::inference
