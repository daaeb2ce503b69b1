#pragma once

#include "workloads/inference/network.hpp"

namespace odc::inference {

constexpr unsigned full_batch = 16;

// The defaults are the published sizes.
Network resnet50(unsigned image_size = 224, Precision precision = Precision::single);
Network mobilenet(unsigned image_size = 224);
Network inception_v3(unsigned image_size = 299);
Network imdb_lstm(unsigned words = 80);
Network chess_net(unsigned blocks = 20);

}  // namespace odc::inference
