// How the faulty driver gets in front of the real one, and how it is told its faults.

#include <dlfcn.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "driver.hpp"

namespace faulty {

cl_icd_dispatch real;
bool is_context_lost = false;

bool has(const std::string& fault) {
    const char* setting = std::getenv("ODC_FAULT");
    const std::string faults = "," + std::string(setting != nullptr ? setting : "") + ",";
    return faults.contains("," + fault + ",") ||
           faults.contains("," + fault + "@" + program_invocation_short_name + ",");
}

bool strikes(const std::string& fault, bool is_touched) {
    const bool does = is_touched && has(fault);
    static bool has_told = false;
    if (does && !std::exchange(has_told, true)) {
        std::fputs("fault struck\n", stderr);
    }
    return does;
}

void crash_or_hang(const std::string& suffix) {
    if (strikes("crash" + suffix)) {
        std::signal(SIGSEGV, SIG_DFL);
        std::raise(SIGSEGV);
    }
    while (strikes("hang" + suffix)) {
        // Like a compiler's daemon, it leaves the process group.
        if (has("with-helper") && fork() == 0) {
            setsid();
        }
        pause();
    }
}

namespace {

void* real_function(const char* name) {
    const char* library = std::getenv("ODC_REAL_DRIVER");
    void* const handle = library != nullptr ? dlopen(library, RTLD_LAZY) : nullptr;
    void* const lookup = handle != nullptr ? dlsym(handle, "clGetExtensionFunctionAddress") : nullptr;
    return lookup != nullptr ? reinterpret_cast<void* (*)(const char*)>(lookup)(name) : nullptr;
}

/// Every object of a driver starts with a pointer to its one table of functions, so editing that table saves
/// wrapping them all.
void plant_faults(cl_platform_id platform) {
    cl_icd_dispatch& table = **reinterpret_cast<cl_icd_dispatch**>(platform);
    if (real.clFinish != nullptr) {
        return;
    }
    real = table;
    const std::size_t into_page =
        reinterpret_cast<std::uintptr_t>(&table) % static_cast<std::size_t>(getpagesize());
    mprotect(reinterpret_cast<char*>(&table) - into_page, into_page + sizeof table, PROT_READ | PROT_WRITE);
    plant_in_answers(table);
    plant_in_compiler(table);
    plant_in_commands(table);
    plant_in_copies(table);
    plant_slowdowns(table);
}

cl_int get_platforms(cl_uint room, cl_platform_id* platforms, cl_uint* count) {
    const auto get = reinterpret_cast<decltype(&get_platforms)>(real_function("clIcdGetPlatformIDsKHR"));
    const cl_int status = get != nullptr ? get(room, platforms, count) : CL_PLATFORM_NOT_FOUND_KHR;
    if (status == CL_SUCCESS && platforms != nullptr) {
        plant_faults(platforms[0]);
    }
    return status;
}

}  // namespace
}  // namespace faulty

extern "C" void* clGetExtensionFunctionAddress(const char* func_name) {
    return std::strcmp(func_name, "clIcdGetPlatformIDsKHR") == 0
               ? reinterpret_cast<void*>(faulty::get_platforms)
               : faulty::real_function(func_name);
}
