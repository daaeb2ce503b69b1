cmake_minimum_required(VERSION 3.22)
project(opencl-driver-compare VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Compare OpenCL drivers, and tell which differences are real")

option(ODC_TESTS "Build the tests" OFF)
option(ODC_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Host references replay device arithmetic bit for bit, so the compiler must not fuse a*b+c on its own.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-missing-field-initializers
                    -ffp-contract=off -ffunction-sections -fdata-sections)
if(ODC_WERROR)
    add_compile_options(-Werror)
endif()
# A driver may bring a newer libstdc++ than the system's, and can't load once the older one is in the process.
add_link_options(-static-libstdc++ -static-libgcc LINKER:--gc-sections LINKER:--exclude-libs,ALL)

include(bench/dependencies.cmake)
add_subdirectory(bench)

if(ODC_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
