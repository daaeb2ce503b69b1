#pragma once

#include <string>
#include <string_view>

#include "core/catalogue.hpp"
#include "core/text.hpp"

namespace odc {

/// The fields by which PTS tells one row of a result file from another. The profiles and `odc run` both take
/// them from here, so that their rows line up.
struct RowIdentity {
    std::string profile;  // "local/odc-compute-1.0.0"; the patch number does not count
    std::string title;    // counts only where there is no profile
    std::string app_version;
    std::string arguments;
    std::string description;
    std::string scale;

    bool operator==(const RowIdentity&) const = default;
};

constexpr std::string_view profile_prefix = "odc-";
constexpr std::string_view smoke_arguments = "--smoke";

/// The profile's folder: "odc-compute-1.0.0".
inline std::string profile_name(const Family& family) {
    return formatted("{}{}-{}", profile_prefix, family.id, family.version);
}

/// The profile's AppVersion: the family's version without its patch number.
inline std::string app_version(const Family& family) {
    return std::string(family.version.substr(0, family.version.rfind('.')));
}

/// The profile's SubTitle and the suite's Description, to which PTS appends " - " and metric_description().
inline std::string family_description(const Family& family, bool smoke = false) {
    return formatted("Family: {}{}", family.id, smoke ? " - Smoke Test" : "");
}

/// A parser's AppendToArgumentsDescription. None may begin with another: PTS removes them as substrings.
inline std::string metric_description(const Metric& metric) {
    return formatted("Metric: {} - {}", metric.id, metric.title);
}

inline RowIdentity row_identity(const Metric& metric, bool smoke = false) {
    return {"local/" + profile_name(metric.family),
            std::string(metric.family.title),
            app_version(metric.family),
            std::string(smoke ? smoke_arguments : ""),
            family_description(metric.family, smoke) + " - " + metric_description(metric),
            std::string(metric.unit.symbol)};
}

}  // namespace odc
