#include <algorithm>
#include <initializer_list>
#include <pugixml.hpp>
#include <sstream>
#include <utility>

#include "core/catalogue.hpp"
#include "core/result.hpp"
#include "generate/generate.hpp"
#include "results-parser/pts/identity.hpp"
#include "results-parser/record/text.hpp"
#include "results-parser/record/version.hpp"
#include "runner/pts_trial.hpp"

namespace odc::generate {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view maintainer = "The opencl-driver-compare authors";
/// The profile that all others extend. It holds the build tree that they share.
constexpr std::string_view build_profile = "odc-build";
/// PTS skips Graphics tests where it finds no display, or a simple display driver beside the compute device.
constexpr std::string_view test_type = "System";

/// A PTS file: sections of plain fields, which must come in the order of PTS's schemas.
class Definition {
public:
    using Fields = std::initializer_list<std::pair<const char*, std::string_view>>;

    /// Leaves out the fields that are empty. "Default/Arguments" is a field within a field.
    Definition& add(const char* name, Fields fields) {
        pugi::xml_node section = root_.append_child(name);
        for (const auto& [field, value] : fields) {
            if (!value.empty()) {
                pugi::xml_node node = section;
                for (const std::string& step : split(field, "/")) {
                    node = node.child(step.c_str()).empty() ? node.append_child(step.c_str())
                                                            : node.child(step.c_str());
                }
                node.text() = std::string(value).c_str();
            }
        }
        return *this;
    }

    std::string text() const {
        std::ostringstream stream;
        document_.save(stream, "  ");
        return stream.str();
    }

private:
    pugi::xml_document document_;
    pugi::xml_node root_ = document_.append_child("PhoronixTestSuite");
};

std::string_view proportion(const Metric& metric) {
    return metric.more_is_better() ? "HIB" : "LIB";
}

/// The description of the row that PTS saves where a whole family gives no result.
std::string family_description(const Family& family) {
    return formatted("Family: {}", family.id);
}

std::string script(std::string_view commands) {
    return formatted("#!/bin/sh\n# Generated from the catalogue of metrics.\n{}\n", commands);
}

/// PTS ignores the exit status of an install script, and reads a file instead.
std::string install_script(std::string_view commands) {
    return script(formatted("{}\necho $? >~/install-exit-status", commands));
}

void add_profile_section(Definition& definition, std::string_view profile_version, std::string_view extends) {
    definition.add("TestProfile", {{"Version", profile_version},
                                   {"SupportedPlatforms", "Linux"},
                                   {"SoftwareType", "Benchmark"},
                                   {"TestType", test_type},
                                   {"License", "Free"},
                                   {"Status", "Verified"},
                                   // This makes PTS watch the compiler, for the footnote with its options.
                                   {"ExternalDependencies", "build-utilities"},
                                   {"Extends", extends},
                                   {"InternalTags", "OpenCL"},
                                   {"Maintainer", maintainer}});
}

void add_build_profile(Texts& files) {
    const fs::path folder = fs::path(profile_folder) / build_profile;
    Definition definition;
    definition.add("TestInformation",
                   {{"Title", "OpenCL Driver Compare Build"},
                    {"Description", "Holds the build that the opencl-driver-compare profiles share."},
                    {"DisplayFormat", "NO_RESULT"}});
    add_profile_section(definition, version(), "");
    files[folder / "test-definition.xml"] = definition.text();
    files[folder / "install.sh"] = install_script(
        "mkdir -p source && tar -xzf opencl-driver-compare-*.tar.gz -C source --strip-components=1 &&\n"
        "    source/profiles/prepare-build");
    // PTS runs this before each profile that extends this one, in that profile's folder.
    files[folder / "pre.sh"] = script("bin/odc-pts-trial --reset");
}

/// PTS adds trials, with 4 s of sleep in each, while a family's first row varies by 2.5% or more. So where
/// the first metric hangs on the host's paging or on single launches, a steadier one goes ahead of it.
std::vector<const Metric*> steadiest_first(const Family& family) {
    std::vector<const Metric*> members = metrics_of(family);
    std::ranges::stable_partition(members, [](const Metric* metric) {
        return metric->id == "bus-download" || metric->id == "round-trip" || metric->id == "footprint";
    });
    return members;
}

std::string results_definition(const Family& family) {
    Definition definition;
    for (const Metric* metric : steadiest_first(family)) {
        constexpr std::string_view placeholder = "#_RESULT_#";
        const std::string line = result_line(*metric, placeholder);
        // With no ResultPrecision PTS keeps the digits that the binary printed. ArgumentsDescription makes
        // the row the same with and without a suite.
        definition.add("ResultsParser", {{"OutputTemplate", line},
                                         {"LineHint", line.substr(0, line.find(placeholder) - 1)},
                                         {"ResultScale", metric->unit.symbol},
                                         {"ResultProportion", proportion(*metric)},
                                         {"ArgumentsDescription", description_of(descriptor_of(*metric))},
                                         {"DeleteOutputAfter", end_of_results}});
    }
    return definition.text();
}

void add_family_profile(Texts& files, const Family& family) {
    const fs::path folder = fs::path(profile_folder) / profile_name(family);
    const std::vector<const Metric*> members = steadiest_first(family);
    std::vector<std::string> ids;
    ids.reserve(members.size());
    for (const Metric* metric : members) {
        ids.emplace_back(metric->id);
    }

    Definition definition;
    definition.add("TestInformation",
                   {{"Title", family.title},
                    {"AppVersion", app_version},
                    {"Description", formatted("{} The host checks every result. The environment variables "
                                              "ODC_DRIVER and ODC_DEVICE choose what is measured.",
                                              family.summary)},
                    {"ResultScale", members.front()->unit.symbol},
                    {"Proportion", proportion(*members.front())},
                    {"DisplayFormat", "BAR_GRAPH"},  // or it would inherit NO_RESULT
                    {"SubTitle", family_description(family)},
                    {"Executable", "run-family"},
                    {"TimesToRun", std::to_string(trials_under_pts)}});
    add_profile_section(definition, family.version, formatted("local/{}", build_profile));
    // These quote a suite's arguments: see alone().
    definition.add("TestSettings", {{"Default/Arguments", "'"}, {"Default/PostArguments", "'"}});
    files[folder / "test-definition.xml"] = definition.text();
    files[folder / "results-definition.xml"] = results_definition(family);
    files[folder / "install.sh"] = install_script(formatted(
        "\"$TEST_EXTENDS/source/profiles/install-family\" {} {}", profile_name(family), joined(ids, " ")));
}

/// One run of a family's profile in a suite.
struct Execution {
    const Family* family;
    std::string arguments;
    std::string description;
};

Execution whole(const Family& family) {
    return {&family, "", family_description(family)};
}

/// Rows line up only if their arguments agree, but PTS trims those first. So a metric is chosen by a number
/// of spaces, which the quotes in the profile's default arguments carry through the shell to odc-pts-trial.
Execution alone(const Metric& metric) {
    const std::vector<const Metric*> members = steadiest_first(metric.family);
    const auto place = static_cast<std::size_t>(std::ranges::find(members, &metric) - members.begin());
    return {&metric.family, std::string(place + 1, ' '), description_of(descriptor_of(metric))};
}

void add_suite(Texts& files, std::string_view name, std::string_view title, std::string_view description,
               const std::vector<Execution>& executions) {
    Definition definition;
    definition.add("SuiteInformation", {{"Title", title},
                                        {"Version", version()},
                                        {"TestType", test_type},
                                        {"Description", description},
                                        {"Maintainer", maintainer}});
    for (const Execution& execution : executions) {
        definition.add("Execute", {{"Test", "local/" + profile_name(*execution.family)},
                                   {"Arguments", execution.arguments},
                                   {"Description", execution.description}});
    }
    files[fs::path(suite_folder) / name / "suite-definition.xml"] = definition.text();
}

}  // namespace

Texts profile_files() {
    Texts files;
    add_build_profile(files);
    std::vector<Execution> all;
    for (const Family& family : families()) {
        add_family_profile(files, family);
        // PTS finds a local profile only by its full name. A suite of one spares typing the version.
        add_suite(files, formatted("{}{}", profile_prefix, family.id), family.title, family.summary,
                  {whole(family)});
        all.push_back(whole(family));
    }
    for (const Metric& metric : metrics()) {
        add_suite(files, formatted("{}{}", profile_prefix, metric.id), metric.title, metric.definition,
                  {alone(metric)});
    }
    add_suite(files, "opencl-driver-compare", "OpenCL Driver Compare",
              "Every metric of opencl-driver-compare, each checked by the host.", all);
    return files;
}

}  // namespace odc::generate
