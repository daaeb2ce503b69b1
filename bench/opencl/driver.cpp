#include "opencl/driver.hpp"

#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "core/text.hpp"
#include "opencl/errors.hpp"

namespace odc {
namespace {

namespace fs = std::filesystem;

std::string environment(const char* name, const std::string& fallback = "") {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : fallback;
}

/// An .icd file is one line that names a library.
std::string library_in(const fs::path& icd_file) {
    std::array<char, 4096> text{};
    std::ifstream(icd_file).getline(text.data(), text.size());
    std::string_view line = text.data();
    if (constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF"; line.starts_with(byte_order_mark)) {
        line.remove_prefix(byte_order_mark.size());
    }
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    return std::string(line.substr(0, line.find_last_not_of(" \t\r") + 1));
}

/// ocl-icd takes a folder, an .icd file or a library in OCL_ICD_VENDORS.
std::vector<std::string> vendor_libraries() {
    const fs::path folder = environment("OPENCL_VENDOR_PATH", "/etc/OpenCL/vendors");
    const fs::path vendors = environment("OCL_ICD_VENDORS", folder);
    std::error_code ignored;
    if (vendors.extension() == ".icd") {
        return {library_in(fs::exists(vendors, ignored) ? vendors : folder / vendors)};
    }
    if (!fs::is_directory(vendors, ignored) && vendors.filename().string().find(".so") != std::string::npos) {
        return {vendors};
    }
    const std::set<fs::path> files(fs::directory_iterator(vendors, ignored), fs::directory_iterator{});
    std::vector<std::string> libraries;
    for (const fs::path& file : files) {
        if (file.extension() == ".icd") {
            libraries.push_back(library_in(file));
        }
    }
    return libraries;
}

std::string pci_address(const cl::Device& device) {
    constexpr cl_device_info pci_bus_info_khr = 0x410F;
    std::array<cl_uint, 4> address{};
    if (device.getInfo<CL_DEVICE_EXTENSIONS>().find("cl_khr_pci_bus_info") == std::string::npos ||
        clGetDeviceInfo(device(), pci_bus_info_khr, sizeof address, address.data(), nullptr) != CL_SUCCESS) {
        return "";
    }
    return formatted("{:04x}:{:02x}:{:02x}.{:x}", address[0], address[1], address[2], address[3]);
}

DeviceInfo describe_device(const cl::Device& device, std::size_t index) {
    const cl_device_type type = device.getInfo<CL_DEVICE_TYPE>();
    return {.index = index,
            .name = one_line(device.getInfo<CL_DEVICE_NAME>()),
            .type = (type & CL_DEVICE_TYPE_GPU) != 0 ? "gpu"
                                                     : ((type & CL_DEVICE_TYPE_CPU) != 0 ? "cpu" : "other"),
            .vendor = one_line(device.getInfo<CL_DEVICE_VENDOR>()),
            .version = one_line(device.getInfo<CL_DEVICE_VERSION>()),
            .driver_version = one_line(device.getInfo<CL_DRIVER_VERSION>()),
            .pci_address = pci_address(device),
            .vendor_id = device.getInfo<CL_DEVICE_VENDOR_ID>(),
            .compute_units = device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>(),
            .clock_mhz = device.getInfo<CL_DEVICE_MAX_CLOCK_FREQUENCY>(),
            .memory_bytes = device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>(),
            .shares_host_memory = device.getInfo<CL_DEVICE_HOST_UNIFIED_MEMORY>() != 0};
}

void list_devices(LoadedDriver& driver) {
    DriverInfo& info = driver.info;
    std::vector<cl::Platform> platforms;
    cl::Platform::get(&platforms);
    for (const cl::Platform& platform : platforms) {
        info.platform = one_line(platform.getInfo<CL_PLATFORM_NAME>());
        info.platform_version = one_line(platform.getInfo<CL_PLATFORM_VERSION>());
        info.name = info.platform == "Portable Computing Language" ? "PoCL" : info.platform;
        std::vector<cl::Device> devices;
        platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
        for (const cl::Device& device : devices) {
            info.devices.push_back(describe_device(device, driver.devices.size()));
            driver.devices.push_back(device);
        }
    }
    if (!info.devices.empty()) {
        info.name += " " + info.devices.front().driver_version;
    } else {
        info.problem =
            info.platform == "rusticl"
                ? "lists no device; RUSTICL_ENABLE names those to offer, such as radeonsi or llvmpipe"
                : "lists no device";
    }
}

}  // namespace

std::vector<std::string> installed_libraries() {
    std::vector<std::string> listed;
    std::istringstream filenames(environment("OCL_ICD_FILENAMES"));
    for (std::string library; std::getline(filenames, library, ':');) {
        listed.push_back(library);
    }
    const std::vector<std::string> vendors = vendor_libraries();
    listed.insert(listed.end(), vendors.begin(), vendors.end());
    std::set<std::string> seen{""};
    std::erase_if(listed, [&](const std::string& library) { return !seen.insert(library).second; });
    return listed;
}

std::optional<std::string> library_at(const std::string& driver) {
    const bool is_icd = driver.ends_with(".icd");
    if (!is_icd && driver.find('/') == std::string::npos && driver.find(".so") == std::string::npos) {
        return std::nullopt;
    }
    if (std::error_code ignored; !fs::is_regular_file(driver, ignored)) {
        return std::nullopt;
    }
    const std::string library = is_icd ? library_in(driver) : fs::absolute(driver).string();
    if (library.empty()) {
        throw Failure(Exit::usage,
                      formatted("{} is unreadable or empty. Its first line must name a driver library",
                                one_line(driver)));
    }
    return library;
}

LoadedDriver load_driver(const std::string& library) {
    // ocl-icd follows the first. Khronos's loader finds no folder there, and adds what the second lists.
    setenv("OCL_ICD_VENDORS", library.c_str(), 1);
    setenv("OCL_ICD_FILENAMES", library.c_str(), 1);

    LoadedDriver driver{.info = {.name = library, .library = library}};
    // The loader would hide why a library does not load.
    void* handle = dlopen(library.c_str(), RTLD_LAZY | RTLD_LOCAL);
    link_map* loaded = nullptr;
    if (handle == nullptr || dlinfo(handle, RTLD_DI_LINKMAP, &loaded) != 0) {
        driver.info.problem = "does not load: " + one_line(dlerror());
        return driver;
    }
    driver.info.library = loaded->l_name;
    try {
        list_devices(driver);
    } catch (const cl::Error& error) {
        constexpr cl_int platform_not_found_khr = -1001;
        driver.info.devices.clear();
        driver.info.problem = error.err() == platform_not_found_khr
                                  ? "offers no OpenCL platform with a device"
                                  : failure_from(error).what();
    }
    return driver;
}

}  // namespace odc
