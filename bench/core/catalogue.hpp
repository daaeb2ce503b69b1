#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "results-parser/record/descriptor.hpp"

namespace odc {

/// Metrics that are packaged as one PTS profile.
struct Family {
    std::string_view id;
    std::string_view title;
    /// The profile's version. Only its patch number may change, or PTS would part its rows from their
    /// history.
    std::string_view version;
    std::string_view summary;
};

enum class Quantity {
    rate,      // work per second: more is better
    duration,  // seconds per piece of work: less is better
    amount,    // of something that the driver uses up: less is better
    speedup,   // one time over another: more is better
    error,     // distance from the exact answer: less is better
};

struct Unit {
    std::string_view symbol;
    Quantity quantity;
    double scale;           // one unit, in work per second or in seconds
    double negligible = 0;  // figures below this many units are all as good as each other
};

/// What a metric asks of a driver, as bits. The tests go by it in choosing the faults that must be caught.
enum Commands : unsigned {
    launches = 1U << 0U,    // of its own kernels
    batches = 1U << 1U,     // several launches without a wait between them
    uploads = 1U << 2U,     // of data, by clEnqueueWriteBuffer
    readbacks = 1U << 3U,   // of results that are more than counts
    waits = 1U << 4U,       // the figure is about clFinish
    builds = 1U << 5U,      // of programs that no later run can use
    sweeps = 1U << 6U,      // it can show how its figure depends on size
    copies = 1U << 7U,      // the driver's own copies, fills, maps and reads of images
    no_kernels = 1U << 8U,  // it needs none, not even to prepare or check
    routes = 1U << 9U,      // all of its shapes may be speculative
};

struct Metric {
    std::string_view id;
    const Family& family;
    std::string_view title;
    const Unit& unit;
    std::string_view definition;
    std::string_view counterpart;  // the older benchmark that it replaces, and how the two differ
    unsigned commands = launches | uploads | readbacks;
    /// Raise it when the figure changes its meaning. Rows of different versions are never compared.
    unsigned version = 1;
    /// Of a user's kernel, which odc-replay runs. Empty for the catalogue's metrics.
    std::string_view path;

    bool more_is_better() const {
        return unit.quantity == Quantity::rate || unit.quantity == Quantity::speedup;
    }
};

/// A user's kernel is a metric like this one, with its own id, version and path. It is not in the catalogue.
const Metric& replay_metric();
/// What the id of such a metric starts with.
constexpr std::string_view user_kernel_prefix = "kernel:";

std::span<const Family> families();
std::span<const Metric> metrics();
std::vector<const Metric*> metrics_of(const Family& family);

/// The folder of the family's profile: "odc-compute-1.0.0".
std::string profile_name(const Family& family);

/// A metric as the results half knows it, which never sees the catalogue.
Descriptor descriptor_of(const Metric& metric, bool is_smoke = false);
std::span<const Descriptor> descriptors();

/// Null when there is none of that id.
const Family* find_family(std::string_view id);
const Metric* find_metric(std::string_view id);

/// Throws a Failure that names the metrics that have a sweep, unless this is one.
void require_sweep(const Metric& metric);

}  // namespace odc
