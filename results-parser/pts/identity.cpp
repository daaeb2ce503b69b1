#include "results-parser/pts/identity.hpp"

#include <algorithm>

namespace odc {
namespace {

constexpr std::string_view smoke_arguments = "--smoke";
constexpr std::string_view metric_start = "Metric: ";
constexpr std::string_view version_start = "Version: ";

/// PTS tells a test by its profile less the patch number, and by the version of the program that it runs.
Descriptor foreign_descriptor(const RowIdentity& identity) {
    const std::string& profile = identity.profile;
    const std::size_t dash = profile.find_last_not_of("0123456789.");
    const bool has_version = dash != std::string::npos && profile[dash] == '-';
    const std::string version = has_version ? profile.substr(dash + 1, profile.rfind('.') - dash - 1) : "";
    const std::string family = identity.title.empty() ? profile : identity.title;
    return {.id = profile.empty() ? identity.title : profile.substr(0, has_version ? dash : profile.size()),
            .version =
                identity.app_version.empty() ? version : formatted("{} of {}", version, identity.app_version),
            .is_ours = false,
            .family = family,
            .title = identity.description.empty() ? family : family + ": " + identity.description,
            .definition = profile + " " + identity.app_version};
}

/// The first release wrote "Family: compute - Metric: fp32 - FP32 Compute". Its metrics are all at version 1.
Descriptor our_descriptor(const RowIdentity& identity) {
    Descriptor metric{.version = "1",
                      .is_smoke = identity.arguments == smoke_arguments,
                      .family = identity.title,
                      .suite = identity.profile.substr(identity.profile.rfind('/') + 1),
                      .is_error = identity.scale == "ULP" || identity.scale == "epsilons"};
    for (const std::string& part : split(identity.description, " - ")) {
        if (part.starts_with(metric_start)) {
            metric.id = metric.title = part.substr(metric_start.size());
        } else if (part.starts_with(version_start)) {
            metric.version = part.substr(version_start.size());
        }
    }
    return metric;
}

}  // namespace

std::string description_of(const Descriptor& metric) {
    return formatted("{}{}{}{}", metric.is_smoke ? "Smoke Test - " : "", metric_start, metric.id,
                     metric.version == "1" ? "" : formatted(" - {}{}", version_start, metric.version));
}

Row empty_row(const Descriptor& metric, std::size_t columns) {
    return {.metric = metric,
            .identity = {.profile = "local/" + metric.suite,
                         .title = metric.family,
                         .app_version = std::string(app_version),
                         .arguments = std::string(metric.is_smoke ? smoke_arguments : ""),
                         .description = description_of(metric),
                         .scale = metric.unit},
            .entries = std::vector<Entry>(columns)};
}

Descriptor descriptor_of(const RowIdentity& identity, Direction direction,
                         std::span<const Descriptor> known) {
    Descriptor metric = is_our_profile(identity.profile) ? our_descriptor(identity) : Descriptor();
    if (metric.id.empty()) {
        metric = foreign_descriptor(identity);
    }
    metric.unit = identity.scale;
    metric.direction = direction;

    const auto match = std::ranges::find_if(
        known, [&](const Descriptor& each) { return metric.is_ours && each.id == metric.id; });
    if (match != known.end() && match->version == metric.version) {
        const bool is_smoke = metric.is_smoke;
        metric = *match;
        metric.is_smoke = is_smoke;
    } else if (match != known.end()) {
        // Of another version, the definition and the unit may have been others.
        metric.title = match->title;
        metric.rank = match->rank;
    }
    return metric;
}

bool is_our_profile(std::string_view profile) {
    return profile.substr(profile.rfind('/') + 1).starts_with(profile_prefix);
}

}  // namespace odc
