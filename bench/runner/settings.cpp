#include "runner/settings.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "core/system_files.hpp"
#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"

namespace odc {
namespace {

constexpr std::string_view others = "others=";

constexpr std::array driver_prefixes{"POCL_", "RUSTICL_", "LP_",   "CL_CONFIG_", "GPU_",
                                     "HSA_",  "ROCR_",    "CUDA_", "IGC_"};

constexpr std::array harmless_names{"AMD_DEBUG",
                                    "CL_CONFIG_CPU_TARGET_ARCH",
                                    "CL_CONFIG_CPU_VECTORIZER_MODE",
                                    "CL_CONFIG_USE_VECTORIZER",
                                    "CUDA_CACHE_DISABLE",
                                    "CUDA_LAUNCH_BLOCKING",
                                    "CUDA_VISIBLE_DEVICES",
                                    "GALLIUM_DRIVER",
                                    "GPU_MAX_ALLOC_PERCENT",
                                    "GPU_MAX_HW_QUEUES",
                                    "HSA_ENABLE_SDMA",
                                    "HSA_OVERRIDE_GFX_VERSION",
                                    "HSA_XNACK",
                                    "LP_NATIVE_VECTOR_WIDTH",
                                    "LP_NUM_THREADS",
                                    "POCL_AFFINITY",
                                    "POCL_CPU_MAX_CU_COUNT",
                                    "POCL_DEVICES",
                                    "POCL_KERNEL_CACHE",
                                    "POCL_MAX_PTHREAD_COUNT",
                                    "POCL_MAX_WORK_GROUP_SIZE",
                                    "POCL_MEMORY_LIMIT",
                                    "POCL_WORK_GROUP_METHOD",
                                    "ROCR_VISIBLE_DEVICES",
                                    "RUSTICL_DEBUG",
                                    "RUSTICL_DEVICE_TYPE",
                                    "RUSTICL_ENABLE",
                                    "RUSTICL_FEATURES"};

bool consists_of(std::string_view text, std::string_view marks) {
    return std::ranges::all_of(text, [=](char each) {
        return std::isalnum(static_cast<unsigned char>(each)) != 0 || marks.contains(each);
    });
}

/// The value must be a number or a few keywords, and so no path and no device's serial number.
bool is_harmless(const std::string& name, const std::string& value) {
    constexpr std::size_t longest_value = 32;
    return std::ranges::contains(harmless_names, name) && value.size() <= longest_value &&
           consists_of(value, "_,.:-");
}

/// Keyed with a secret of the machine's, so that nobody can test a guess of the text against it.
std::string fingerprint(const std::string& text) {
    std::string key = value_in("/etc/machine-id");
    key = key.empty() ? value_in("/proc/sys/kernel/random/boot_id") : key;
    return formatted("#{:04x}", std::hash<std::string>()(key + text + key) & 0xFFFFU);
}

}  // namespace

std::map<std::string, Settings> parse_settings(const std::vector<std::string>& arguments) {
    std::map<std::string, Settings> settings;
    for (const std::string& argument : arguments) {
        const std::size_t sign = argument.find('=');
        const std::size_t colon = argument.rfind(':', sign);
        const bool is_whole = sign != std::string::npos && colon != std::string::npos;
        const std::string name = is_whole ? argument.substr(colon + 1, sign - colon - 1) : "";
        if (name.empty() || !consists_of(name, "_")) {
            throw Failure(Exit::usage,
                          "--env takes LABEL:NAME=VALUE, with the label that --driver LABEL=D gives");
        }
        settings[one_line(argument.substr(0, colon))][name] = argument.substr(sign + 1);
    }
    return settings;
}

std::string describe_settings(const Settings& own) {
    Settings all = own;
    for (char** variable = environ; *variable != nullptr; ++variable) {
        const std::string_view setting = *variable;
        const std::size_t sign = std::min(setting.find('='), setting.size() - 1);
        all.emplace(setting.substr(0, sign), setting.substr(sign + 1));
    }
    std::vector<std::string> shown;
    std::string hidden;
    for (const auto& [name, value] : all) {
        const auto starts_it = [&whole = name](const char* prefix) { return whole.starts_with(prefix); };
        if (is_harmless(name, value)) {
            shown.push_back(formatted("{}={}", name, value));
        } else if (own.contains(name)) {
            shown.push_back(formatted("{}={}", name, fingerprint(value)));
        } else if (std::ranges::any_of(driver_prefixes, starts_it)) {
            hidden += formatted("{}={}\n", name, value);
        }
    }
    if (!hidden.empty()) {
        shown.push_back(formatted("{}{}", others, fingerprint(hidden)));
    }
    return joined(shown, " ");
}

bool are_same_settings(const std::string& first, const std::string& second) {
    return one_line(first.substr(0, first.find(others))) == one_line(second.substr(0, second.find(others)));
}

}  // namespace odc
