#include <algorithm>
#include <initializer_list>
#include <pugixml.hpp>
#include <sstream>
#include <utility>

#include "core/catalogue.hpp"
#include "core/result.hpp"
#include "core/text.hpp"
#include "core/version.hpp"
#include "generate/generate.hpp"
#include "results-parser/row_identity.hpp"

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

    /// Leaves out the fields that are empty.
    Definition& add(const char* name, Fields fields) {
        pugi::xml_node section = root_.append_child(name);
        for (const auto& [field, value] : fields) {
            if (!value.empty()) {
                section.append_child(field).text() = std::string(value).c_str();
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

std::string script(std::string_view commands) {
    return formatted("#!/bin/sh\n# Generated from the catalogue of metrics.\n{}\n", commands);
}

/// PTS ignores the exit status of an install script, and reads a file instead.
std::string install_script(std::string_view commands) {
    return script(formatted("{}\necho $? >~/install-exit-status", commands));
}

std::string with_profile_section(Definition& definition, std::string_view profile_version,
                                 std::string_view extends) {
    return definition
        .add("TestProfile", {{"Version", profile_version},
                             {"SupportedPlatforms", "Linux"},
                             {"SoftwareType", "Benchmark"},
                             {"TestType", test_type},
                             {"License", "Free"},
                             {"Status", "Verified"},
                             // This makes PTS watch the compiler, for the footnote with its options.
                             {"ExternalDependencies", "build-utilities"},
                             {"Extends", extends},
                             {"InternalTags", "OpenCL"},
                             {"Maintainer", maintainer}})
        .text();
}

void add_build_profile(Texts& files) {
    const fs::path folder = fs::path(profile_folder) / build_profile;
    Definition definition;
    definition.add("TestInformation",
                   {{"Title", "OpenCL Driver Compare Build"},
                    {"Description", "Holds the build that the opencl-driver-compare profiles share."},
                    {"DisplayFormat", "NO_RESULT"}});
    files[folder / "test-definition.xml"] = with_profile_section(definition, version(), "");
    files[folder / "install.sh"] = install_script(
        "mkdir -p source && tar -xzf opencl-driver-compare-*.tar.gz -C source --strip-components=1 &&\n"
        "    source/profiles/prepare-build");
    // PTS runs this before each profile that extends this one, in that profile's folder.
    files[folder / "pre.sh"] = script("./run-family --reset");
}

/// PTS repeats a whole family, up to 15 times, while its first row varies by 2.5% or more. So where the first
/// metric hangs on the host's paging or on single launches, a steadier one goes ahead of it.
std::vector<const Metric*> steadiest_first(const Family& family) {
    std::vector<const Metric*> members = metrics_of(family);
    std::stable_partition(members.begin(), members.end(), [](const Metric* metric) {
        return metric->id == "bus-download" || metric->id == "round-trip";
    });
    return members;
}

std::string results_definition(const Family& family) {
    Definition definition;
    for (const Metric* metric : steadiest_first(family)) {
        constexpr std::string_view placeholder = "#_RESULT_#";
        const std::string line = result_line(*metric, placeholder);
        // With no ResultPrecision PTS keeps the digits that the binary printed. ArgumentsDescription makes
        // the row the same with and without a suite; appending to it keeps two equal values apart.
        definition.add("ResultsParser", {{"OutputTemplate", line},
                                         {"LineHint", line.substr(0, line.find(placeholder) - 1)},
                                         {"ResultScale", metric->unit.symbol},
                                         {"ResultProportion", proportion(*metric)},
                                         {"ArgumentsDescription", family_description(family)},
                                         {"AppendToArgumentsDescription", metric_description(*metric)},
                                         {"DeleteOutputAfter", "== Messages"}});
    }
    return definition.text();
}

void add_family_profile(Texts& files, const Family& family) {
    const fs::path folder = fs::path(profile_folder) / profile_name(family);
    const std::vector<const Metric*> members = metrics_of(family);
    std::vector<std::string> ids;
    ids.reserve(members.size());
    for (const Metric* metric : members) {
        ids.emplace_back(metric->id);
    }

    Definition definition;
    definition.add("TestInformation",
                   {{"Title", family.title},
                    {"AppVersion", app_version(family)},
                    {"Description", formatted("{} The host checks every result. The environment variables "
                                              "ODC_DRIVER and ODC_DEVICE choose what is measured.",
                                              family.summary)},
                    {"ResultScale", members.front()->unit.symbol},
                    {"Proportion", proportion(*members.front())},
                    {"DisplayFormat", "BAR_GRAPH"},  // or it would inherit NO_RESULT
                    {"SubTitle", family_description(family)},
                    {"Executable", "run-family"},
                    {"TimesToRun", "3"}});
    files[folder / "test-definition.xml"] =
        with_profile_section(definition, family.version, formatted("local/{}", build_profile));
    files[folder / "results-definition.xml"] = results_definition(family);
    files[folder / "install.sh"] = install_script(formatted(
        "\"$TEST_EXTENDS/source/profiles/install-family\" {} {}", profile_name(family), joined(ids, " ")));
}

void add_suite(Texts& files, std::string_view name, std::string_view title, std::string_view description,
               std::span<const Family> members) {
    Definition definition;
    definition.add("SuiteInformation", {{"Title", title},
                                        {"Version", version()},
                                        {"TestType", test_type},
                                        {"Description", description},
                                        {"Maintainer", maintainer}});
    for (const Family& family : members) {
        definition.add("Execute", {{"Test", "local/" + profile_name(family)},
                                   {"Description", family_description(family)}});
    }
    files[fs::path(suite_folder) / name / "suite-definition.xml"] = definition.text();
}

}  // namespace

Texts profile_files() {
    Texts files;
    add_build_profile(files);
    for (const Family& family : families()) {
        add_family_profile(files, family);
        // PTS finds a local profile only by its full name. A suite of one spares typing the version.
        add_suite(files, formatted("{}{}", profile_prefix, family.id), family.title, family.summary,
                  {&family, 1});
    }
    add_suite(files, "opencl-driver-compare", "OpenCL Driver Compare",
              "Every metric of opencl-driver-compare, each checked by the host.", families());
    return files;
}

}  // namespace odc::generate
