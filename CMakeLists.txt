cmake_minimum_required(VERSION 4.4)
project(opencl-driver-compare VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Compare OpenCL drivers, and tell which differences are real")

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "GCC 16 or later is needed, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
                        "Name the newer one in the environment variable CXX, and delete ${PROJECT_BINARY_DIR}.")
endif()

option(ODC_TESTS "Build the tests" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)  # there are none, and the scan reads every file once more
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # a static library need not wait for those that it uses
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Host references replay device arithmetic bit for bit, so the compiler must not fuse a*b+c on its own.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-missing-field-initializers
                    -ffp-contract=off -ffunction-sections -fdata-sections)
# A driver may bring a newer libstdc++ than the system's, and can't load once the older one is in the process.
add_link_options(-static-libstdc++ -static-libgcc LINKER:--gc-sections LINKER:--exclude-libs,ALL)
# A toolchain's libstdc++ may carry debug information, which would be 13 MB in each program.
add_link_options($<$<CONFIG:Release>:LINKER:--strip-debug>)

include(bench/dependencies.cmake)
add_subdirectory(bench)

if(ODC_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
