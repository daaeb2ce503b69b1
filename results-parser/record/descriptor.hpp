#pragma once

#include <cstddef>
#include <limits>
#include <string>

namespace odc {

enum class Direction { unknown, more_is_better, less_is_better };

/// What a row measures: one of our metrics, known to this release or not, or another tool's test.
struct Descriptor {
    std::string id;       // "fp32", or "pts/stream"
    std::string version;  // changes with the meaning of the figure, and with nothing else
    bool is_ours = true;
    bool is_smoke = false;

    std::string family;  // its title
    std::string suite;   // the package that runs the family: "odc-compute-1.0.0"
    std::string title;
    std::string definition;
    std::string unit;
    Direction direction = Direction::unknown;
    bool is_error = false;  // an error of accuracy, which has no noise
    double negligible = 0;  // figures below it are all as good as each other
    std::size_t rank = std::numeric_limits<std::size_t>::max();  // its place in a report

    bool operator==(const Descriptor&) const = default;
};

}  // namespace odc
