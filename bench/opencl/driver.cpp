#include "opencl/driver.hpp"

#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "core/system_files.hpp"
#include "opencl/build_id.hpp"
#include "opencl/errors.hpp"
#include "opencl/identity.hpp"
#include "results-parser/record/text.hpp"

namespace odc {
namespace {

namespace fs = std::filesystem;

bool is_icd_file(const fs::path& path) {
    return boost::algorithm::iequals(path.extension().string(), ".icd");
}

/// An .icd file names a library, on its first line that is not blank.
std::string library_in(const fs::path& icd_file) {
    std::string text(4096, '\0');
    std::ifstream(icd_file).read(text.data(), static_cast<std::streamsize>(text.size()));
    if (constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF"; text.starts_with(byte_order_mark)) {
        text.erase(0, byte_order_mark.size());
    } else if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        throw Failure(Exit::usage,
                      formatted("{} is saved as UTF-16. Save it as UTF-8", one_line(icd_file.string())));
    }
    boost::algorithm::trim_left(text);
    return boost::algorithm::trim_right_copy(
        text.substr(0, text.find_first_of(std::string_view("\r\n\0", 3))));
}

/// ocl-icd takes a folder, an .icd file or a library in OCL_ICD_VENDORS.
std::vector<std::string> vendor_libraries() {
    const fs::path folder = environment("OPENCL_VENDOR_PATH", "/etc/OpenCL/vendors");
    const fs::path vendors = environment("OCL_ICD_VENDORS", folder);
    std::error_code ignored;
    if (is_icd_file(vendors)) {
        return {library_in(fs::exists(vendors, ignored) ? vendors : folder / vendors)};
    }
    if (!fs::is_directory(vendors, ignored) && vendors.filename().string().contains(".so")) {
        return {vendors};
    }
    const std::set<fs::path> files(fs::directory_iterator(vendors, ignored), fs::directory_iterator{});
    std::vector<std::string> libraries;
    for (const fs::path& file : files) {
        if (is_icd_file(file)) {
            libraries.push_back(library_in(file));
        }
    }
    return libraries;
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
            .shares_host_memory = device.getInfo<CL_DEVICE_HOST_UNIFIED_MEMORY>() != 0,
            .board_name = board_name(device),
            .uuid = uuid(device)};
}

void list_devices(LoadedDriver& driver) {
    DriverInfo& info = driver.info;
    std::vector<cl::Platform> platforms;
    cl::Platform::get(&platforms);
    for (const cl::Platform& platform : platforms) {
        info.platform = one_line(platform.getInfo<CL_PLATFORM_NAME>());
        info.platform_version = one_line(platform.getInfo<CL_PLATFORM_VERSION>());
        info.name = info.platform == "Portable Computing Language" ? "PoCL" : info.platform;
    }
    driver.devices = all_devices();
    for (const cl::Device& device : driver.devices) {
        info.devices.push_back(describe_device(device, info.devices.size()));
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
    listed.append_range(vendors);
    std::set<std::string> seen{""};
    std::erase_if(listed, [&](const std::string& library) { return !seen.insert(library).second; });
    return listed;
}

std::optional<std::string> library_at(const std::string& driver) {
    const bool is_icd = is_icd_file(driver);
    if (!is_icd && !driver.contains('/') && !driver.contains(".so")) {
        return std::nullopt;
    }
    if (std::error_code ignored; !fs::is_regular_file(driver, ignored)) {
        return std::nullopt;
    }
    std::string library = is_icd ? library_in(driver) : fs::absolute(driver).string();
    if (library.empty()) {
        throw Failure(Exit::usage, formatted("{} is unreadable or empty. It must name a driver library",
                                             one_line(driver)));
    }
    return library;
}

std::vector<cl::Device> all_devices() {
    std::vector<cl::Platform> platforms;
    cl::Platform::get(&platforms);
    std::vector<cl::Device> all;
    for (const cl::Platform& platform : platforms) {
        std::vector<cl::Device> devices;
        platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
        all.append_range(devices);
    }
    return all;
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
        driver.info.is_broken = true;
        return driver;
    }
    driver.info.library = loaded->l_name;
    driver.info.build_id = build_id_of(*loaded);
    try {
        list_devices(driver);
    } catch (const cl::Error& error) {
        constexpr cl_int platform_not_found_khr = -1001;
        driver.info.devices.clear();
        // A library that is no driver at all gets the same answer from the loader as one without a device.
        const bool is_driver = dlsym(handle, "clGetExtensionFunctionAddress") != nullptr;
        driver.info.is_broken = !is_driver || error.err() != platform_not_found_khr;
        if (driver.info.is_broken) {
            driver.info.problem = formatted(
                "does not load: {}", is_driver ? failure_from(error).what() : "it is no OpenCL driver");
        } else {
            driver.info.problem = "offers no OpenCL platform with a device";
        }
    }
    return driver;
}

}  // namespace odc
